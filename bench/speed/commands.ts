import { join } from "node:path";
import { Stage } from "../../src/host/play";
import { PLUGIN } from "../eval/stage";
import { type Case, elapsed, type Result, timeProcess } from "./measure";
import { growTranscript, type World } from "./world";

const TRANSCRIPT_MB = 5;

export function* timeCommands(world: World, isWanted: (name: string) => boolean): Generator<Result> {
  const stored = (): string => world.next(world.memories).id;
  const added = (): string => JSON.parse(world.cli("add", world.freshFact(), "--json").stdout).id;
  const after = (...args: string[]): string[] => {
    world.cli(...args);
    return [];
  };
  const none = (): string[] => [];
  const everyday: Record<string, () => string[]> = {
    search: () => [world.next(world.prompts).replace(/^-+/, "")],
    add: () => [world.freshFact()],
    accept: () => [world.queueOne()],
    pending: none,
    show: () => [stored()],
    status: none,
  };
  const others: Record<string, () => string[]> = {
    reject: () => [world.queueOne()],
    review: none,
    undo: () => after("add", world.freshFact()),
    why: () => [world.next(world.prompts).replace(/^-+/, "")],
    list: none,
    edit: () => [stored(), "--tags", "edited"],
    verify: () => [stored()],
    retire: () => [added()],
    share: () => [added()],
    forget: () => [added()],
    health: none,
    prune: none,
    distill: none,
    import: () => [world.put("../one.jsonl", JSON.stringify({ content: world.freshFact() }))],
    export: none,
    flush: none,
    init: none,
    doctor: () => {
      world.conversation().start();
      return after("flush");
    },
    pause: () => after("resume"),
    resume: () => after("pause"),
    demo: none,
  };
  const cases = Object.entries({ ...everyday, ...others }).map(
    ([command, args]): Case => ({
      name: `carryover ${command}`,
      runs: command in everyday ? 9 : 3,
      prepare: () => {
        const given = args();
        return () => world.cli(command, ...given);
      },
    }),
  );
  for (const wanted of cases.filter(({ name }) => isWanted(name))) yield timeProcess(world, wanted);
  world.cli("resume");
}

/** With nothing cached but the index, as in a team's CI. */
export function timeFirstHealth(world: World): Result {
  const env = { CARRYOVER_HOME: join(world.folder, "other-home") };
  const run = (command: string) => world.node([join(PLUGIN, "bin", "carryover"), command], "", env);
  run("status");
  return { name: "carryover health, first run", value: elapsed(() => run("health")) / 1_000, unit: "s" };
}

/** A twentieth of a megabyte for each memory of the world, so 500 MB beside 10,000. */
export async function* timeImport(world: World): AsyncGenerator<Result> {
  const source = new Stage(PLUGIN);
  try {
    const conversations = Array.from({ length: world.size / 20 / TRANSCRIPT_MB }, () => source.conversation());
    for (const conversation of conversations) growTranscript(conversation, TRANSCRIPT_MB);
    let milliseconds = 0;
    const peak = await world.peakOf(() => {
      milliseconds = elapsed(() => world.cli("import", join(conversations[0]?.transcript ?? "", "..")));
    });
    yield { name: "import of 5, 50 or 500 MB of transcripts", value: milliseconds / 1_000, unit: "s" };
    yield { name: "the same, peak memory", value: peak, unit: "MB" };
  } finally {
    source.remove();
  }
}
