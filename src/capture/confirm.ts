import { toDay } from "../memory/dates";
import { formatMemory } from "../memory/file";
import { gistOf } from "../memory/gist";
import type { Draft, Memory, Shelf } from "../memory/types";
import { memoryById } from "../recall/catalog";
import { takeTurnToAsk } from "../recall/context";
import { withIndex } from "../recall/memory-index";
import { type Change, makeChange } from "../store/change";
import { withLock } from "../store/lock";
import { isStale, marks } from "../store/marks";
import type { Project } from "../store/project";
import { type Candidate, queue, settled } from "../store/queue";
import { logEvent, readEvents, type Session } from "../store/session-log";
import { newPlace, redactDraft } from "../store/shelves";
import { hideFromHandOvers } from "./hand-over";

/** A person's answer to one candidate. */
export type Verdict = {
  id: string;
  choice: "keep" | "share" | "reject";
  /** Their own wording. */
  text?: string;
};

export type Settlement = {
  id: string;
  /** Its gist. */
  text: string;
  /** `gone`: it was no longer waiting, as when another conversation settled it first. */
  outcome: "saved" | "shared" | "closed" | "rejected" | "gone";
  /** The memory that it deprecated, hid or closed. */
  target?: string;
  /** The target was edited after queueing, so it was left as it is. */
  edited?: { before: string; now: string };
};

const MAX_REJECTED = 2_000;

/** Remembers a numbered list as this conversation saw it, since the queue may change before the answer comes. */
export function recordListing(project: Project, session: Session, candidates: readonly Candidate[]): void {
  if (candidates.length > 0) logEvent(project, session, { kind: "list", listed: candidates.map(({ id }) => id) });
}

/** From ids, starts of ids, and numbers or ranges of the list last shown. Throws on one that names no candidate. */
export function resolveCandidates(project: Project, session: Session, references: readonly string[]): string[] {
  const known = [...queue.read(project).pending, ...settled.read(project).expired].map(({ id }) => id);
  const listed = readEvents(project, session.id).findLast((event) => event.listed)?.listed;
  const resolve = (reference: string): string[] => {
    // An imported id may be a number. Slash commands are offered by number, and scripts go by id.
    const isListed = session.id !== "terminal" && /^[1-9]\d*$/.test(reference) && listed?.[Number(reference) - 1];
    if (known.includes(reference) && !isListed) return [reference];
    const [, first, last = first] = /^#?(\d{1,5})(?:-(\d{1,5}))?\.?$/.exec(reference) ?? [];
    if (first && !listed)
      throw new Error("no numbered list has been shown here yet; ask for the pending list, or give an id");
    if (first && listed && (Number(first) < 1 || Number(last) > listed.length || Number(first) > Number(last)))
      throw new Error(`the list has no number ${reference}`);
    const ids =
      first && listed ? listed.slice(Number(first) - 1, Number(last)) : known.filter((id) => id.startsWith(reference));
    if (ids.length === 0) throw new Error(`no waiting candidate has the id "${reference}"`);
    if (ids.length > 1 && !first) throw new Error(`"${reference}" could be ${ids.slice(0, 5).join(" or ")}`);
    return ids;
  };
  const split = (reference: string): string[] =>
    known.includes(reference) ? [reference] : reference.normalize("NFKC").split(/[,、]/).filter(Boolean);
  return [...new Set(references.flatMap(split).flatMap(resolve))];
}

/** The file that accepting a candidate writes. A review shows it before anything goes to the team. */
export function fileFor(candidate: Candidate, shelf: Shelf): string {
  const { target } = candidate;
  // Teammates could not follow a link to a personal memory, or to one that was still waiting. Its `replaced_by` is enough.
  const isLinked = target?.effect === "replace" && !(shelf === "team" && (target.shelf ?? "personal") === "personal");
  const supersedes = [...new Set([...(candidate.supersedes ?? []), ...(isLinked ? [target.id] : [])])];
  return formatMemory({ status: "active", ...(shelf === "team" ? forTeam(candidate) : candidate), supersedes });
}

/** Less what means something only on this machine. */
export function forTeam<Subject extends Draft>(draft: Subject): Subject {
  return draft.source_session_id ? { ...draft, source_session_id: undefined, source_range: undefined } : draft;
}

/** Carries out a person's answers, as one change that `undo` takes back. Every review surface ends here. */
export function settle(project: Project, verdicts: readonly Verdict[]): Settlement[] {
  return withLock(project, () => {
    const { expired } = settled.read(project);
    const { pending } = queue.read(project);
    const waiting = new Map([...expired, ...pending].map((candidate) => [candidate.id, candidate]));
    const kept = verdicts.flatMap(({ id, choice }) => (choice === "reject" ? [] : [id]));
    const label = kept.length === 0 ? "rejecting" : kept.length === verdicts.length ? "accepting" : "reviewing";
    const named = verdicts.length > 5 ? `${verdicts.length} candidates` : verdicts.map(({ id }) => id).join(", ");

    const overturned = overturnedBy(verdicts, pending);
    const settlements = makeChange(project, `${label} ${named}`, (change) => {
      const done = inRounds(verdicts, waiting).flatMap((round) => settleRound(project, change, round, waiting));
      // They leave with the change and come back after it, so that `undo` restores them as they were.
      for (const { id } of overturned) change.dequeue(waiting.get(id) as Candidate);
      recordOutcomes(project, done, waiting, expired.length > 0);
      return done;
    });
    if (overturned.length > 0) queue.update(project, (data) => data.pending.push(...overturned));
    return settlements;
  });
}

/** Deprecates a replaced memory and links it. One on a wider shelf is only hidden, by its replacement's `supersedes`. */
export function deprecate(change: Change, old: Memory, replacement: { id: string; shelf: Shelf }): void {
  if (old.shelf === "personal" || old.shelf === replacement.shelf)
    change.edit(old, { status: "deprecated", replaced_by: replacement.id });
}

/** The unanswered candidates that a kept one replaces. They can now be kept only as its history. */
function overturnedBy(verdicts: readonly Verdict[], pending: readonly Candidate[]): Candidate[] {
  const choices = new Map(verdicts.map(({ id, choice }) => [id, choice]));
  const successors = new Map(
    pending.flatMap(({ id, target }) =>
      target?.effect === "replace" && (choices.get(id) ?? "reject") !== "reject" ? [[target.id, id]] : [],
    ),
  );
  return pending
    .filter(({ id }) => successors.has(id) && !choices.has(id))
    .map((old) => ({ ...old, status: "deprecated", replaced_by: successors.get(old.id) }));
}

/** A candidate that replaces another candidate comes in a later round than it. */
function inRounds(verdicts: readonly Verdict[], waiting: ReadonlyMap<string, Candidate>): (readonly Verdict[])[] {
  if (verdicts.length === 0) return [];
  const ids = new Set(verdicts.map(({ id }) => id));
  const isLate = ({ id }: Verdict): boolean => ids.has(waiting.get(id)?.target?.id ?? "");
  const first = verdicts.filter((verdict) => !isLate(verdict));
  return first.length > 0 ? [first, ...inRounds(verdicts.filter(isLate), waiting)] : [verdicts];
}

function settleRound(
  project: Project,
  change: Change,
  verdicts: readonly Verdict[],
  waiting: ReadonlyMap<string, Candidate>,
): Settlement[] {
  const ids = verdicts.flatMap(({ id }) => [id, waiting.get(id)?.target?.id ?? id]);
  const stored = withIndex(project, (index) => new Map(ids.map((id) => [id, memoryById(index, id)])));
  return verdicts.map(({ id, choice, text }): Settlement => {
    const candidate = waiting.get(id);
    if (!candidate) return { id, text: "", outcome: "gone" };
    const worded = text?.trim() ? redactDraft({ ...candidate, text }) : candidate;
    const settlement =
      choice === "reject"
        ? { id, text: gistOf(candidate), outcome: "rejected" as const }
        : accept(change, worded, choice === "share", stored);
    change.dequeue(candidate);
    return settlement;
  });
}

function accept(
  change: Change,
  candidate: Candidate,
  shares: boolean,
  stored: ReadonlyMap<string, Memory | undefined>,
): Settlement {
  const { id, target } = candidate;
  const text = gistOf(candidate);
  const old = target && stored.get(target.id);
  const edited = target && old && old.text !== target.text ? { before: target.text, now: old.text } : undefined;
  if (target?.effect === "close" && old && !edited) {
    change.edit(old, { status: "done" });
    return { id, text, outcome: "closed", target: old.id };
  }
  const shelf = shares ? "team" : candidate.global ? "global" : "personal";
  // A link to one that is not stored would dangle. A team memory may only be on another branch.
  const replaces = old ? !edited : target?.shelf === "team";
  // After a crash the file may be there already.
  if (stored.get(id)?.text !== candidate.text)
    change.write(
      newPlace(shelf, candidate),
      fileFor(replaces ? candidate : { ...candidate, target: undefined }, shelf),
    );
  if (old && !edited && old.status === "active") deprecate(change, old, { id, shelf });
  return { id, text, outcome: shares ? "shared" : "saved", target: old?.id, edited };
}

function recordOutcomes(
  project: Project,
  settlements: readonly Settlement[],
  waiting: ReadonlyMap<string, Candidate>,
  hasExpired: boolean,
): void {
  const withOutcome = (...outcomes: Settlement["outcome"][]): Candidate[] =>
    settlements.flatMap(({ id, outcome }) => (outcomes.includes(outcome) ? (waiting.get(id) ?? []) : []));
  const rejected = withOutcome("rejected");
  if (rejected.length > 0 || hasExpired) {
    const ids = new Set(settlements.map(({ id }) => id));
    settled.update(project, (data) => {
      data.rejected = [...data.rejected, ...rejected].slice(-Math.max(MAX_REJECTED, rejected.length));
      data.expired = data.expired.filter(({ id }) => !ids.has(id));
    });
  }
  hideFromHandOvers(project, rejected);
  const kept = withOutcome("saved", "shared");
  // Whoever has just kept an old record need not be asked whether it still holds.
  for (const { id, type, date = toDay(), last_verified } of kept)
    if (isStale({ type, date, last_verified })) takeTurnToAsk(project, id);
  const repeated = kept.filter(({ confirmations }) => confirmations > 1);
  if (repeated.length === 0) return;
  marks.update(project, ({ byId }) => {
    for (const { id, confirmations } of repeated) byId[id] = { confirmed: confirmations - 1, verified: toDay() };
  });
}
