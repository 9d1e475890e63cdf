import { join } from "node:path";
import type { Command } from "commander";
import type { HookRun } from "../host/play";
import type { Io } from "./io";

export function addDemoCommand(program: Command, io: Io): void {
  program
    .command("demo")
    .description("play a short story through the hooks, in a temporary folder")
    .action(async () => {
      const { Stage } = await import("../host/play");
      const stage = new Stage(join(__dirname, ".."));
      const { bold, cyan, dim } = io.colors;
      const step = (label: string, text: string): void =>
        io.print(`  ${dim(label.padEnd(16))}${text.replaceAll("\n", `\n${" ".repeat(18)}`)}`);
      const typed = (text: string, run: (text: string) => HookRun): HookRun => {
        step("You type", cyan(text));
        return run(text);
      };
      try {
        io.print(bold("1. Decisions are made in passing"));
        const first = stage.conversation();
        first.start();
        for (const text of [
          "we've decided on Drizzle instead of Prisma, the schema file kept conflicting",
          "那就用 SQLite 吧，省得维护",
        ])
          typed(text, () => first.say(text));
        step("In the queue", String(JSON.parse(stage.cli("pending", "--json").stdout).length));

        io.print(bold("\n2. The next start asks you"));
        const second = stage.conversation();
        step("You see", second.start().message);
        step("You see", typed("/carryover:accept 1 2", () => second.slash("accept", "1 2")).message);

        io.print(bold("\n3. A later prompt gets what it needs, and no more"));
        for (const text of ["add a refunds table with drizzle", "continue"]) {
          step("Claude gets", typed(text, () => second.prompt(text)).context || "nothing");
        }
        stage.cli("flush");
      } finally {
        stage.remove();
      }
    });
}
