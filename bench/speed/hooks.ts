import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Conversation } from "../../src/host/play";
import { type Case, type Result, timeProcess } from "./measure";
import { growTranscript, type World } from "./world";

const RUNS = 31;
const LONG_TRANSCRIPT_MB = 50;

export async function* timeHooks(world: World, isWanted: (name: string) => boolean): AsyncGenerator<Result> {
  const fire = (event: string, payload: object) => {
    const conversation = world.conversation();
    return () => conversation.hook(event, payload);
  };
  const ask = (prompt: string) => fire("UserPromptSubmit", { prompt });
  const onTopic = (): string => {
    const { tags = [], cues = [] } = world.next(world.memories);
    return `${cues[0]} in ${tags.join(" ")}`;
  };
  const paths = world.memories.flatMap(({ paths = [] }) =>
    paths.map((path) => join(world.project, path.replace("**", "index.ts"))),
  );
  const huge = world.prompts
    .join("\n")
    .repeat(40)
    .slice(0, 2 ** 20);

  let long: Conversation | undefined;
  const afterTurn = (event: string, prompt: () => string) => () => {
    if (!long) {
      long = world.conversation();
      long.start();
      growTranscript(long, LONG_TRANSCRIPT_MB);
      world.cli("flush");
      world.cli("reject", "--all");
    }
    const conversation = long;
    conversation.write("user", prompt());
    conversation.write("assistant", [{ type: "tool_use", name: "Edit", input: { file_path: world.next(paths) } }]);
    return () => conversation.hook(event, { last_assistant_message: "Done. The tests pass." });
  };
  const ordinary = (): string => world.next(world.prompts);
  const slow = { spawns: true, runs: 11 };
  const cases: Case[] = [
    { name: "prompt hook, mixed prompts", runs: RUNS, prepare: () => ask(ordinary()) },
    { name: "prompt hook, a prompt that recalls", runs: RUNS, prepare: () => ask(onTopic()) },
    { name: 'prompt hook, "continue"', runs: RUNS, prepare: () => ask("continue") },
    { name: "prompt hook, 1 MB prompt", prepare: () => ask(huge) },
    {
      name: "tool hook, file read",
      runs: RUNS,
      prepare: () => fire("PostToolUse", { tool_name: "Read", tool_input: { file_path: world.next(paths) } }),
    },
    {
      name: "tool hook, failed command",
      runs: RUNS,
      prepare: () =>
        fire("PostToolUseFailure", {
          tool_name: "Bash",
          tool_input: { command: "npm test" },
          error: `Exit code 1\nError: ${ordinary()}`,
        }),
    },
    {
      name: "permission hook",
      prepare: () => fire("PreToolUse", { tool_name: "Bash", tool_input: { command: "carryover accept 1" } }),
    },
    { name: "subagent start hook", prepare: () => fire("SubagentStart", { agent_id: "a1" }) },
    { name: "start hook", ...slow, prepare: () => fire("SessionStart", { source: "startup" }) },
    { name: "Stop hook, 50 MB transcript", ...slow, prepare: afterTurn("Stop", ordinary) },
    {
      name: "Stop hook, queueing a candidate",
      ...slow,
      prepare: afterTurn("Stop", () => `We've decided that ${world.freshFact()}`),
    },
    { name: "PreCompact hook", spawns: true, prepare: afterTurn("PreCompact", ordinary) },
    { name: "SessionEnd hook", spawns: true, prepare: afterTurn("SessionEnd", ordinary) },
    {
      name: "slash command hook, status",
      prepare: () => fire("UserPromptExpansion", { command_name: "carryover:status" }),
    },
    {
      name: "prompt hook, after a new file",
      prepare() {
        world.put(
          `.claude-mem/decisions/${world.freshFact().split(" ")[1]}.md`,
          `---\ntags: [ledger]\n---\n${world.freshFact()}\n`,
        );
        return ask(ordinary());
      },
    },
    {
      name: "prompt hook, index missing",
      spawns: true,
      runs: 1,
      prepare() {
        const projects = join(world.home, ".claude-mem-global", "projects");
        for (const name of readdirSync(projects))
          rmSync(join(projects, name, ".private", "cache"), { recursive: true });
        return ask(onTopic());
      },
    },
  ];
  for (const wanted of cases.filter(({ name }) => isWanted(name))) yield timeProcess(world, wanted);
  world.cli("flush");
  if (isWanted("prompt hook, peak memory"))
    yield { name: "prompt hook, peak memory", value: await world.peakOf(ask(onTopic())), unit: "MB" };
}
