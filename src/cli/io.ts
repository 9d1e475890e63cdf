import type { Command } from "commander";
import picocolors from "picocolors";
import type { Project } from "../store/project";
import type { Session } from "../store/session-log";

/** Where a command runs: a shell, or a slash command inside Claude Code. The commands are the same code in both. */
export type Io = {
  project(): Project;
  /** Whose numbered list the numbers mean. */
  session: Session;
  /** What relative paths start from. */
  cwd: string;
  surface: "shell" | "slash";
  /** A person is at a terminal and can be asked. */
  interactive: boolean;
  colors: ReturnType<typeof picocolors.createColors>;
  print(text: string): void;
  /** For progress and warnings, which must stay out of `--json` output. */
  warn(text: string): void;
};

/** A command's result: `data` for `--json`, `lines` for a person. Stored text in `lines` has been through `oneLine` or `printable`. */
export type Report = {
  data: unknown;
  lines: string[];
  /** Printed after the report, which then exits non-zero. */
  failure?: string;
};

export const NO_COLORS = picocolors.createColors(false);

/** Gives a command its work and the `--json` flag. `run` gets the command's arguments, then its options. */
// biome-ignore lint/suspicious/noExplicitAny: each command types its own arguments
export function report(io: Io, command: Command, run: (...input: any[]) => Report | Promise<Report>): void {
  command.option("--json", "print JSON").action(async (...input) => {
    const { data, lines, failure } = await run(...input);
    if (command.opts().json) io.print(JSON.stringify(data, null, 2));
    else if (lines.length > 0) io.print(lines.join("\n"));
    if (failure) throw new Error(failure);
  });
}

/** How to type a command where the user is now. */
export function commandName(io: Io, command: string): string {
  return io.surface === "slash" ? `/carryover:${command}` : `carryover ${command}`;
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  carryover ${line}`).join("\n")}`;
}
