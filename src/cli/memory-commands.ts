import type { Command } from "commander";
import { admit } from "../capture/admit";
import { forget } from "../capture/forget";
import { describe } from "../capture/rules/extract";
import { DAY_MS, parseDay, toDay } from "../memory/dates";
import { readFields, readType } from "../memory/fields";
import { formatMemory } from "../memory/file";
import { MEMORY_TYPES, type MemoryType } from "../memory/types";
import { assist } from "../model/assist";
import { findMemory, memoriesIn } from "../recall/catalog";
import { problemsIn } from "../recall/context";
import { FULL_SWEEP, withIndex } from "../recall/memory-index";
import { MAX_RESULTS, searchMemories } from "../recall/search";
import { undoChange } from "../store/change";
import { initTeamShelf } from "../store/facts";
import { queue } from "../store/queue";
import { oneLine, printable } from "../text/measure";
import { redact } from "../text/redact";
import { listDoubts } from "../upkeep/doubts";
import { historyOf } from "../upkeep/history";
import { undoHint } from "./ask";
import { memoryRows } from "./format";
import { commandName, examples, type Io, report } from "./io";

export function addMemoryCommands(program: Command, io: Io): void {
  const list = program
    .command("list")
    .description("list the active memories, newest first")
    .option("--all", "include deprecated and done ones")
    .option("--since <age>", "only from the last 7d, 2w or 3m, or from a date on")
    .addHelpText("after", examples("list --since 7d", "list --all --json"));
  report(io, list, ({ all, since }: { all?: boolean; since?: string }) => {
    const from = since ? readSince(since) : "";
    const [memories, problems] = withIndex(
      io.project(),
      (index) => [memoriesIn(index), problemsIn(index)] as const,
      FULL_SWEEP,
    );
    for (const problem of problems) io.warn(`skipped ${oneLine(problem)}`);
    const shown = memories
      .filter(({ status, date }) => (all || status === "active") && date >= from)
      .sort((a, b) => (a.date === b.date ? (a.id < b.id ? -1 : 1) : a.date < b.date ? 1 : -1));
    return { data: shown, lines: shown.length > 0 ? memoryRows(io, shown) : nothing(io, "No memories.") };
  });

  const search = program
    .command("search <query...>")
    .description("find memories, best first")
    .option("--limit <count>", "how many at most", "10")
    .addHelpText("after", examples("search why not prisma", "search 登录 --limit 3"));
  report(io, search, async (words: string[], options: { limit: string }) => {
    const limit = Number(options.limit);
    if (!(Number.isInteger(limit) && limit >= 1 && limit <= MAX_RESULTS))
      throw new Error(`--limit takes a whole number from 1 to ${MAX_RESULTS}`);
    const query = words.join(" ");
    const { neighbours } = await assist(io.project(), query, { rewrites: false });
    const memories = searchMemories(io.project(), query, { limit, neighbours, depth: FULL_SWEEP }).map(
      ({ memory }) => memory,
    );
    return {
      data: memories,
      lines: memories.length > 0 ? memoryRows(io, memories) : nothing(io, "No memory matches."),
    };
  });

  report(
    io,
    program
      .command("show <id>")
      .description("print a memory whole, with its history")
      .addHelpText("after", examples("show k3f9")),
    (id: string) => {
      const candidate = queue.read(io.project()).pending.find((waiting) => waiting.id === id);
      if (candidate)
        return {
          data: candidate,
          lines: [io.colors.dim("Waiting for review"), printable(formatMemory(candidate)).trimEnd()],
        };
      const memory = withIndex(io.project(), (index) => findMemory(index, id));
      const history = historyOf(io.project(), memory);
      const doubt = listDoubts(io.project(), memory.id)[0]?.reason;
      const lines = [
        io.colors.dim(oneLine(memory.path)),
        printable(formatMemory(memory)).trimEnd(),
        ...(doubt ? ["", io.colors.yellow(`Needs a look: ${oneLine(doubt)}`)] : []),
        ...(history.length > 1 ? ["", "History, oldest first:", ...memoryRows(io, history)] : []),
      ];
      return { data: { ...memory, doubt, history }, lines };
    },
  );

  const add = program
    .command("add <text...>")
    .alias("remember")
    .description("save a memory now")
    .option("--global", "for every project")
    .option("--type <type>", MEMORY_TYPES.join(", "))
    .option("--tags <tags>", "comma-separated")
    .option("--paths <globs>", "the files that it concerns")
    .addHelpText(
      "after",
      examples('add "Prices are stored in cents" --paths "src/billing/**"', 'add "Answer in Chinese" --global'),
    );
  report(
    io,
    add,
    (
      words: string[],
      { global, type, tags, paths }: { global?: boolean; type?: string; tags?: string; paths?: string },
    ) => {
      const text = redact(words.join(" ")).trim();
      if (!text) throw new Error("there is no text to remember");
      const offer = {
        ...describe(text),
        ...readFields({ tags, paths }),
        ...(type && { type: requireType(type) }),
        text,
        confidence: "high" as const,
      };
      const [{ id = "", outcome, target } = {}] = admit(io.project(), [offer], { source: "add", global });
      const said =
        outcome === "added"
          ? `Saved ${id}: ${oneLine(text, 160)}\n${undoHint(io)}`
          : outcome === "duplicate"
            ? `Already remembered as ${oneLine(id)}, which now counts once more.`
            : `This differs from ${oneLine(target?.id ?? "")}: ${oneLine(target?.text ?? "", 160)}\nTo replace it: ${commandName(io, `accept ${id}`)}`;
      return { data: { id, outcome }, lines: [said] };
    },
  );

  report(
    io,
    program
      .command("forget <id...>")
      .description("erase a memory and its source turns, for good")
      .addHelpText("after", examples("forget k3f9qa")),
    (ids: string[]) => {
      const forgotten = forget(io.project(), ids);
      const caveat = forgotten.some(({ shelf }) => shelf === "team")
        ? "Commit the deletion. The text stays in git history, and in"
        : "If it was ever committed, it stays in git history. It also stays in";
      return {
        data: forgotten.map(({ id }) => ({ id })),
        lines: [...forgotten.map(({ id }) => `Forgot ${oneLine(id)}.`), `${caveat} Claude Code's own transcripts.`],
      };
    },
  );

  report(io, program.command("undo").description("take back the last change"), () => {
    const undone = undoChange(io.project());
    return { data: { undone }, lines: [`Undid ${oneLine(undone)}.`] };
  });

  report(io, program.command("init").description("create .claude-mem/, the team shelf that travels by git"), () => {
    const created = initTeamShelf(io.project());
    const path = io.project().shelves.team;
    return {
      data: { path, created },
      lines: [created ? `Created ${path}. Fill in its facts.md, then commit it.` : `${path} is already set up.`],
    };
  });
}

/** What was said but not yet confirmed is the likeliest thing to be missed. */
function nothing(io: Io, message: string): string[] {
  const { length } = queue.read(io.project()).pending;
  return length > 0 ? [message, `Not yet confirmed: ${length}, in ${commandName(io, "review")}`] : [message];
}

export function requireType(word: string): MemoryType {
  const type = readType(word);
  if (!type) throw new Error(`"${word}" is not one of ${MEMORY_TYPES.join(", ")}`);
  return type;
}

function readSince(since: string): string {
  const [, count, unit = "d"] = /^(\d{1,4})([hdwmy])?$/i.exec(since) ?? [];
  if (count)
    return toDay(Date.now() - Number(count) * ({ h: 1 / 24, w: 7, m: 30, y: 365 }[unit.toLowerCase()] ?? 1) * DAY_MS);
  if (!/\d/.test(since)) throw new Error("--since takes an age such as 7d, 2w or 3m, or a date");
  return parseDay(since);
}
