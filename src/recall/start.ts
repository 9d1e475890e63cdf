import type { Memory } from "../memory/types";
import { readFacts } from "../store/facts";
import { currentBranch } from "../store/git";
import { isNews } from "../store/notices";
import type { Project } from "../store/project";
import { readEvents, type Session } from "../store/session-log";
import { loadSettings } from "../store/settings";
import { digest } from "../text/hash";
import { oneLine, plural } from "../text/measure";
import { isCurrent } from "./catalog";
import { deliver, problemNotices, problemsIn, type Recall, readContext, toShow } from "./context";
import { KEYS } from "./document";
import { type MemoryIndex, withIndex } from "./memory-index";
import { QUICK_SWEEP } from "./refresh";
import { Block } from "./render";
import { topMemories } from "./top";

const START_TOKENS = 1_200;
const SUBAGENT_TOKENS = 700;
/** Kept free for the lines that say what was left out. */
const RESERVE_TOKENS = 70;
const SHORT_FACTS_CHARACTERS = 500;
/** More pins than this cannot fit any budget. */
const MAX_PINS = 80;
const MAX_TOPICS = 12;

/** The briefing for a new or emptied context. A subagent's has only the facts and the pins. */
export function recallAtStart(project: Project, session: Session, source = "startup"): Recall {
  const { settings, problems } = loadSettings(project);
  const continues =
    source === "resume" && readEvents(project, session.id).some(({ kind, off }) => kind !== "stop" && !off);
  const seen = continues ? readContext(project, session).seen : new Set<string>();
  const facts = settings.factsAlwaysInject ? readFacts(project) : { lines: [], problems: [] };
  const factsId = `facts ${digest(facts.lines.join("\n"))}`;

  const { block, unreadable } = withIndex(
    project,
    (index) => {
      const block = new Block(session.agent ? SUBAGENT_TOKENS : START_TOKENS);
      if (!seen.has(factsId)) addFacts(block, facts.lines);
      const pins = index
        .find(KEYS.pinned, MAX_PINS)
        .filter((pin) => isCurrent(index, pin))
        .map(({ memory }) => memory);
      const others =
        session.agent || continues ? [] : [...latestNote(index), ...topMemories(index, settings.timeDecayPerWeek)];
      const fresh = [...new Set([...pins, ...others])].filter(({ id }) => !seen.has(id));
      for (const entry of toShow(
        project,
        fresh.map((memory) => ({ memory })),
      ))
        block.addEntry(entry, RESERVE_TOKENS);
      if (!continues) addOmissions(block, index, Boolean(session.agent));
      if (settings.recite && !session.agent && block.tokens > 0)
        block.addText("The user asks you to begin your first reply with one line on what you recall from this block.");
      return { block, unreadable: problemsIn(index) };
    },
    session.agent ? {} : QUICK_SWEEP,
  );

  const { context, notices } = deliver(project, session, block, { kind: "start", reset: !continues, ids: [factsId] });
  if (session.agent) return { context, notices };
  const isLong = facts.lines.join("").length > SHORT_FACTS_CHARACTERS && isNews(project, "long facts");
  const advice = isLong
    ? [
        `Carryover: facts.md is over ${SHORT_FACTS_CHARACTERS} characters. Shorter works better: move details into memories.`,
      ]
    : [];
  return {
    context,
    notices: [...notices, ...advice, ...problemNotices(project, [...problems, ...facts.problems, ...unreadable])],
  };
}

function addFacts(block: Block, lines: readonly string[]): void {
  if (lines.length === 0) return;
  block.addText("Facts:");
  const cut = lines.findIndex((line) => !block.addText(line, RESERVE_TOKENS));
  if (cut >= 0) block.addText(`(${plural(lines.length - cut, "more line")} of facts.md omitted for length)`);
}

function addOmissions(block: Block, index: MemoryIndex, pinsOnly: boolean): void {
  const shown = block.entries.filter(({ memory }) => pinsOnly || memory.type !== "session").length;
  const omitted = index.count(pinsOnly ? KEYS.pinned : KEYS.lasting) - shown;
  if (omitted <= 0) return;
  const count = `${plural(omitted, "more memory", "more memories")} omitted; memory_search finds them.`;
  const topics = pinsOnly
    ? []
    : index
        .topics()
        .slice(0, MAX_TOPICS)
        .map((topic) => oneLine(topic, 24));
  if (topics.length === 0 || !block.addText(`${count} Topics on record: ${topics.join(", ")}.`, 25))
    block.addText(count);
}

/** Where work on this branch left off. A note written by hand names no branch, and serves for any. */
function latestNote(index: MemoryIndex): Memory[] {
  const notes = [...new Set([currentBranch(index.project), undefined])].flatMap((branch) =>
    index.find(KEYS.notes(branch), 1),
  );
  return notes
    .map(({ memory }) => memory)
    .sort((a, b) => b.date.localeCompare(a.date))
    .slice(0, 1);
}
