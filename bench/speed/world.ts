import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Conversation, Stage } from "../../src/host/play";
import { sleep } from "../../src/store/files";
import { type LabelledMemory, readRecallSet, readRows, writeShelf } from "../eval/sets";
import { PLUGIN } from "../eval/stage";
import { generateMemories, RECALL_SETS } from "../generate";

const HELD_OUT = join(RECALL_SETS, "..", "held-out", "recall");
const FILES_PER_MEMORY = 2;
const PEAK_PROBE = `process.on("exit", () => require("fs").writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS)));`;

/** A committed repository with a team shelf of generated memories, and twice as many source files. */
export class World extends Stage {
  readonly memories: LabelledMemory[];
  /** From projects that gave the store no word. Most need a memory, and the rest are small talk or chores. */
  readonly prompts = readdirSync(HELD_OUT).flatMap((name) =>
    readRecallSet(join(HELD_OUT, name)).queries.map(({ prompt }) => prompt),
  );
  #serial = 0;

  constructor(
    readonly size: number,
    seed: number,
  ) {
    super(PLUGIN);
    this.memories = generateMemories(size, seed);
    writeShelf(join(this.project, ".claude-mem"), this.memories, { cues: true });
    const named = this.memories.flatMap(({ paths = [] }) => paths.map((path) => path.replace("**", "index.ts")));
    const others = Array.from(
      { length: size * FILES_PER_MEMORY - named.length },
      (_, at) => `lib/part${at % 200}/file${at}.ts`,
    );
    for (const [at, file] of [...named, ...others].entries())
      this.put(file, `export function step${at}(input: number) {\n  return input + ${at};\n}\n`.repeat(10));
    this.put(".claude-mem/facts.md", "## Stack\nNode 20, Fastify and PostgreSQL 16\n");
    for (const args of [
      ["init", "-q"],
      ["add", "."],
      ["commit", "-qm", "Start"],
    ]) {
      execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0", ...args], {
        cwd: this.project,
        env: this.env,
      });
    }
    this.cli("flush");
  }

  put(file: string, content: string): string {
    const path = join(this.project, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** Another item each time, spread over the list. */
  next<Item>(items: readonly Item[]): Item {
    return items[(this.#serial++ * 7919) % items.length] as Item;
  }

  /** A fact that no memory states. */
  freshFact(): string {
    const serial = this.#serial++;
    return `Service quux${serial} keeps its ledger${serial} in bucket b${serial}, because auditors read it there`;
  }

  /** Queues one candidate, and returns its id. */
  queueOne(): string {
    const id = `fresh${this.#serial}`;
    this.cli("import", this.put("../one.jsonl", JSON.stringify({ id, type: "decision", content: this.freshFact() })));
    return id;
  }

  /** Waits for any worker, which would otherwise slow the next measurement. */
  settle(): void {
    const projects = join(this.home, ".claude-mem-global", "projects");
    const locks = readdirSync(projects).flatMap((name) =>
      ["worker", "indexer"].map((lock) => join(projects, name, ".private", lock)),
    );
    do sleep(120);
    while (locks.some((lock) => existsSync(lock)));
  }

  /** The peak memory, in MB, of the last Node process that `run` starts and ends. */
  async peakOf(run: () => unknown): Promise<number> {
    const peakFile = join(this.folder, "peak");
    Object.assign(this.env, {
      PEAK_FILE: peakFile,
      NODE_OPTIONS: `--require ${JSON.stringify(this.put("../probe.cjs", PEAK_PROBE))}`,
    });
    await run();
    this.env.NODE_OPTIONS = undefined;
    return Number(readFileSync(peakFile, "utf8")) / 1024;
  }
}

/** Adds turns with their tool output: about 25 KB a turn, of which little is conversation, as in real transcripts. */
export function growTranscript(conversation: Conversation, megabytes: number): void {
  const prompts = readRows<{ prompt: string }>(join(RECALL_SETS, "..", "idle-prompts.jsonl"));
  const output = [
    { type: "tool_result", tool_use_id: "t", content: "const total = price * count; // line of a file\n".repeat(250) },
  ];
  const bulk = `${JSON.stringify({ type: "user", message: { role: "user", content: output } })}\n`.repeat(2);
  for (let turn = 0; turn < (megabytes * 2 ** 20) / bulk.length; turn++) {
    conversation.write("user", prompts[turn % prompts.length]?.prompt);
    appendFileSync(conversation.transcript, bulk);
    conversation.write("assistant", [{ type: "text", text: "I changed the function and ran the tests. They pass." }]);
  }
}
