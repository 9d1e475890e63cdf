import type { Memory } from "../memory/types";
import { currentBranch } from "../store/git";
import { marks } from "../store/marks";
import type { Project } from "../store/project";
import type { Session } from "../store/session-log";
import { loadSettings, type Settings } from "../store/settings";
import { compareFacts } from "../text/compare";
import { isEveryday, isTelling } from "../text/concepts";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";
import {
  type Context,
  deliver,
  problemNotices,
  problemsIn,
  type Recall,
  readContext,
  recalledNotice,
  toShow,
} from "./context";
import { type Weights, weighQuery } from "./match";
import { type MemoryIndex, withIndex } from "./memory-index";
import { type Query, rewriteQuery } from "./query";
import { rerank } from "./rank";
import { Block } from "./render";
import { findHits, type Hit, hasAnyOf, type Neighbour } from "./search";

/** What the optional services made of a prompt, within their deadline. */
export type Assistance = { rewrite?: string; neighbours?: Neighbour[] };

export type Verdict =
  | "injected"
  | "below the gate"
  | "far behind the best"
  | "another conversation's task"
  | "the project says otherwise"
  | "already in context"
  | "over the limit";
export type Choice = { query: Query; weights: Weights; hits: (Hit & { verdict: Verdict })[]; block: Block };

const BUDGET_TOKENS = 500;
/** Beside a much better match, a memory is most likely on a neighbouring subject. */
export const MAX_GAP = 2;
/** What a note, or another branch's todo, needs beyond the gate, to count as the same topic. */
const OTHER_TASK_MARGIN = 1;
const SUBJECT_TERMS = 5;
const SUBJECT_WEIGHT = 0.5;

export function recallForPrompt(
  project: Project,
  session: Session,
  prompt: string,
  { rewrite, neighbours }: Assistance = {},
): Recall {
  const { settings, problems } = loadSettings(project);
  const context = readContext(project, session);
  const query = rewriteQuery(rewrite ? `${rewrite}\n${prompt}` : prompt, context.subject);
  const { block, weights, hits, unreadable } = withIndex(project, (index) => ({
    ...choose(index, query, { settings, session, context, neighbours }),
    unreadable: problemsIn(index),
  }));
  const telling = [...weights].filter(([key, weight]) => weight >= SUBJECT_WEIGHT && !key.startsWith("~"));
  const again = hits.filter(({ verdict }) => verdict === "already in context").map(({ memory }) => memory.id);
  const { context: text, notices } = deliver(project, session, block, {
    kind: "prompt",
    again: again.length > 0 ? again : undefined,
    subject: query.borrowed.length > 0 ? undefined : telling.slice(0, SUBJECT_TERMS).map(([key]) => key),
    about: block.entries.length > 0 ? oneLine(redact(prompt.slice(0, 1_000)), 120) : undefined,
  });
  return {
    context: text,
    notices: [...recalledNotice(block), ...notices, ...problemNotices(project, [...problems, ...unreadable])],
  };
}

/** The same choice as for the first prompt of a conversation, with nothing logged. */
export function explainPrompt(project: Project, prompt: string, { rewrite, neighbours }: Assistance = {}): Choice {
  const query = rewriteQuery(rewrite ? `${rewrite}\n${prompt}` : prompt);
  const setting = {
    settings: loadSettings(project).settings,
    session: { id: "" },
    context: { seen: new Set<string>(), subject: [] },
    neighbours,
  };
  return withIndex(project, (index) => choose(index, query, setting));
}

type Setting = { settings: Settings; session: Session; context: Context; neighbours?: Neighbour[] };

function choose(index: MemoryIndex, query: Query, { settings, session, context, neighbours }: Setting): Choice {
  const { project } = index;
  const weights = weighQuery(index, query);
  // Such as "continue".
  const isNudge = query.words.length <= 1 && query.words.every(({ term }) => isEveryday(term));
  const found = isNudge ? [] : findHits(index, query, { weights, neighbours });
  const gate = settings.minScoreThreshold;
  const passed = found.filter(({ score }) => score >= gate);
  const isOverridden = (memory: Memory): boolean => passed.some((other) => overrides(other.memory, memory));
  const best = passed.find(({ memory }) => !isOverridden(memory) && !isOtherTask(project, memory))?.score ?? gate;
  const isOnTopic = (hit: Hit): boolean =>
    hit.score >= gate + OTHER_TASK_MARGIN &&
    (!hit.evidence ||
      hasAnyOf(
        hit,
        query.words.filter(({ term }) => isTelling(term)),
      ));
  const objection = (hit: Hit): Verdict | undefined => {
    const { memory, score } = hit;
    if (score < gate) return "below the gate";
    if (score < best - MAX_GAP) return "far behind the best";
    if (memory.type === "session" && memory.source_session_id === session.id) return "already in context";
    if ((memory.type === "session" || isOtherTask(project, memory)) && !isOnTopic(hit))
      return "another conversation's task";
    if (isOverridden(memory)) return "the project says otherwise";
    return context.seen.has(memory.id) ? "already in context" : undefined;
  };
  const objections = new Map(found.map((hit) => [hit.memory, objection(hit)]));

  const block = new Block(BUDGET_TOKENS);
  const eligible = toShow(
    project,
    found.filter(({ memory }) => !objections.get(memory)),
  );
  const ranking = {
    query,
    decayPerWeek: settings.timeDecayPerWeek,
    marks: eligible.length > 1 ? marks.read(project).byId : {},
  };
  // The limit is applied before age has a say, so that age never hides the best match.
  for (const hit of rerank(eligible.slice(0, settings.maxRetrievedMemories), ranking)) block.addEntry(hit);
  const verdictOn = ({ memory }: Hit): Verdict =>
    objections.get(memory) ?? (block.entries.some((entry) => entry.memory === memory) ? "injected" : "over the limit");
  return { query, weights, block, hits: found.map((hit) => ({ ...hit, verdict: verdictOn(hit) })) };
}

export function isOtherTask(project: Project, { type, branch }: Memory): boolean {
  return (type === "todo" || type === "session") && branch !== undefined && branch !== currentBranch(project);
}

export function overrides(memory: Memory, other: Memory): boolean {
  return other.shelf === "global" && memory.shelf !== "global" && compareFacts(other.gist, memory.gist) !== "distinct";
}
