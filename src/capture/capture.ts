import { existsSync } from "node:fs";
import type { Turn } from "../memory/types";
import { archiveTurns, dayOf, latestTurns, readArchive } from "../store/archive";
import { type Cursor, cursors, newCursor } from "../store/cursors";
import { readRecords, sizeOf } from "../store/files";
import { MAX_LINE_BYTES, markBefore } from "../store/lines";
import { LockBusy } from "../store/lock";
import { postNotice } from "../store/notices";
import { offTheRecord } from "../store/pause";
import type { Project } from "../store/project";
import { settled } from "../store/queue";
import { listSessionLogs, readEvents, type SessionEvent } from "../store/session-log";
import { loadSettings } from "../store/settings";
import { fingerprint } from "../text/hash";
import { oneLine } from "../text/measure";
import { type Admission, admit, IndexNotReady } from "./admit";
import { noteReply, noteRequest, noteToolUse, writeHandOver } from "./hand-over";
import { asksNotToRemember, extractByRules, takesBack } from "./rules/extract";
import { cleanContent, type Item, readTranscript } from "./transcript";
import { withdraw } from "./withdraw";

export type Conversation = {
  id: string;
  transcript: string;
  /** The reply that has just ended. An interactive client has not yet written it to the transcript. */
  lastReply?: string;
  ended?: boolean;
  /** Read some time after it was said, when another branch may be checked out. */
  late?: boolean;
};

/** Read and stored at a time, so that the lock is held briefly and a hook can stop in between. */
const BATCH_BYTES = 4 * 1024 * 1024;
/** A batch takes well under this long. */
const BATCH_MS = 400;
const CONTEXT_TURNS = 6;
const CONTEXT_BYTES = 1024 * 1024;

/** Reads a conversation's new turns into the archive and the queue. `finished` is false when time ran out. */
export function captureConversation(
  project: Project,
  conversation: Conversation,
): { admissions: Admission[]; finished: boolean } {
  const admissions: Admission[] = [];
  try {
    while (!cursors.update(project, ({ bySession }) => captureBatch(project, conversation, bySession, admissions))) {
      if (Date.now() + BATCH_MS > (project.deadline ?? Number.POSITIVE_INFINITY))
        return { admissions, finished: false };
    }
  } catch (error) {
    if (error instanceof IndexNotReady || error instanceof LockBusy) return { admissions, finished: false };
    throw error;
  }
  return { admissions, finished: true };
}

/** Reads what no Stop saw, after Ctrl+C or a crash, from the transcripts that our hooks registered. */
export function catchUp(project: Project): void {
  const { bySession } = cursors.read(project);
  const failures: unknown[] = [];
  for (const log of listSessionLogs(project)) {
    const { session: id = "", transcript } = readRecords<SessionEvent>(log).findLast((event) => event.transcript) ?? {};
    if (!transcript || !existsSync(transcript) || sizeOf(transcript) === (bySession[id]?.offset ?? 0)) continue;
    try {
      for (const notice of savedNotices(captureConversation(project, { id, transcript, late: true }).admissions))
        postNotice(project, notice);
    } catch (error) {
      // One unreadable transcript must not hold back the others.
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}

/** Whatever is saved with no review is told at once, with the way back. */
export function savedNotices(admissions: readonly Admission[]): string[] {
  return admissions
    .filter(({ outcome }) => outcome === "added")
    .map(({ id, text }) => `Carryover saved ${id}: "${oneLine(text, 120)}" To take it back: /carryover:undo`);
}

/**
 * A transcript's items less what was said while off or paused, what was forgotten, and the replies to those.
 * `state.muted` carries over from one batch to the next.
 */
export function onTheRecord(
  project: Project,
  sessionId: string,
  items: readonly Item[],
  state: { muted?: boolean },
): Item[] {
  const isOff = offTheRecord(project, readEvents(project, sessionId));
  const { forgotten } = settled.read(project);
  const hasForgotten = Object.keys(forgotten).length > 0;
  return items.filter(({ turn, offset }) => {
    const isBarred =
      isOff(turn, offset) || (hasForgotten && turn.timestamp <= (forgotten[fingerprint(turn.content)] ?? ""));
    if (turn.role === "user") state.muted = isBarred || undefined;
    return !isBarred && !state.muted;
  });
}

/** True when the transcript has been read to its end. */
function captureBatch(
  project: Project,
  conversation: Conversation,
  bySession: Record<string, Cursor>,
  admissions: Admission[],
): boolean {
  const { id, transcript, ended } = conversation;
  const known = Object.hasOwn(bySession, id) ? bySession[id] : undefined;
  const cursor = { ...(known ?? newCursor(transcript)), transcript, ended };
  if (known?.transcript !== transcript || markBefore(transcript, cursor.offset) !== cursor.mark) cursor.offset = 0;
  const { items, offset, atEnd, oversized } = readTranscript(transcript, id, cursor.offset, BATCH_BYTES);
  if (oversized > 0)
    postNotice(
      project,
      `Carryover skipped a line of ${transcript}: it is over the limit of ${MAX_LINE_BYTES / 2 ** 20} MB.`,
    );

  const days = [...new Set([...cursor.days, ...items.map(({ turn }) => dayOf(turn))])];
  const earlier = cursor.days.length > 0 ? latestTurns(project, days, id, items.length + CONTEXT_TURNS) : [];
  const reply = atEnd ? unwrittenReply(conversation, items.at(-1)?.turn ?? earlier.at(-1), offset) : [];
  // A conversation that simply goes on can repeat only its own last turns.
  const goesOn = cursor.offset > 0 && earlier[0] && (!items[0] || earlier[0].timestamp <= items[0].turn.timestamp);
  const archived = goesOn ? earlier : readArchive(project, days);
  const fresh = withoutRepeats(onTheRecord(project, id, [...items, ...reply], cursor), archived, earlier);
  const context = earlier.length > 0 ? earlier : inheritedTurns(project, conversation, fresh[0]?.offset);
  if (fresh.length > 0 && !loadSettings(project).settings.frozen)
    admissions.push(...store(project, conversation, cursor, fresh, context.slice(-CONTEXT_TURNS)));
  bySession[id] = {
    ...cursor,
    offset,
    mark: markBefore(transcript, offset),
    ended: ended ?? (fresh.some(({ turn }) => turn.role === "user") ? undefined : known?.ended),
  };
  return atEnd;
}

/** A fork's first prompt may answer the last thing said to its parent, which is archived under another id. */
function inheritedTurns(project: Project, { id, transcript }: Conversation, end = 0): Turn[] {
  const from = Math.max(0, end - CONTEXT_BYTES);
  const { items } = readTranscript(transcript, id, from, end - from);
  return onTheRecord(project, id, items, { muted: true }).flatMap(({ turn }) => (turn.content ? [turn] : []));
}

function unwrittenReply({ lastReply }: Conversation, last: Turn | undefined, offset: number): Item[] {
  if (!lastReply || !last) return [];
  return [
    {
      offset,
      tools: [],
      turn: { ...last, role: "assistant", content: cleanContent(lastReply), uuid: `${last.uuid}+` },
    },
  ];
}

/** A fork repeats its parent's records, and a reply taken from a Stop's payload turns up again in the transcript. */
function withoutRepeats(items: readonly Item[], known: readonly Turn[], earlier: readonly Turn[]): Item[] {
  const key = ({ uuid, content }: Turn): string => `${uuid} ${content}`;
  const archived = new Set(known.map(key));
  const replies = new Set(
    earlier.slice(earlier.findLastIndex(({ role }) => role === "user") + 1).map(({ content }) => content),
  );
  let isInherited = false;
  return items.filter(({ turn }) => {
    const isRepeat = archived.has(key(turn));
    archived.add(key(turn));
    if (turn.role === "user") {
      isInherited = isRepeat;
      replies.clear();
      return !isRepeat;
    }
    if (isRepeat || isInherited || replies.has(turn.content)) return false;
    if (turn.content) replies.add(turn.content);
    return true;
  });
}

function store(
  project: Project,
  { id, late }: Conversation,
  cursor: Cursor,
  items: readonly Item[],
  earlier: readonly Turn[],
): Admission[] {
  const turns = items.map(({ turn }) => turn).filter(({ content }) => content);
  const prompts = turns.filter(({ role }) => role === "user");
  const scripted = items.some(({ turn }) => turn.scripted);
  if (prompts[0]) withdraw(project, prompts[0], earlier);
  const findings = extractByRules(turns, earlier);
  const admissions = admit(
    project,
    findings.map((finding) => ({ ...finding, scripted })),
    { source: "rules" },
  );

  archiveTurns(project, turns);
  cursor.days = [...new Set([...cursor.days, ...turns.map(dayOf)])];
  cursor.prompts += prompts.length;
  if (scripted) return admissions;
  const isQuoted = ({ content }: Turn): boolean => findings.some(({ source_quote }) => content.includes(source_quote));
  for (const [at, prompt] of prompts.entries()) {
    const next = prompts[at + 1];
    const isWithdrawn = takesBack(prompt) || asksNotToRemember(prompt) || (next && takesBack(next));
    if (!isQuoted(prompt) && !isWithdrawn) noteRequest(cursor, prompt);
  }
  const reply = turns.findLast(({ role }) => role === "assistant");
  if (reply && !prompts.slice(-1).some(asksNotToRemember)) noteReply(cursor, reply);
  for (const tool of items.flatMap(({ tools }) => tools)) noteToolUse(project, cursor, tool);
  writeHandOver(project, id, cursor, late ? items.at(-1)?.turn.branch : undefined);
  return admissions;
}
