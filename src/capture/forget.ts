import type { Draft, Memory, Turn } from "../memory/types";
import { findMemory } from "../recall/catalog";
import { KEYS } from "../recall/document";
import { FULL_SWEEP, withIndex } from "../recall/memory-index";
import { dropOtherCaches } from "../recall/refresh";
import { archivedDays, archivePath, readArchive } from "../store/archive";
import { history, writePlace } from "../store/change";
import { cursors } from "../store/cursors";
import { readRecords, readText, writeRecords } from "../store/files";
import { withLock } from "../store/lock";
import { cueCache, marks } from "../store/marks";
import { dropNotices } from "../store/notices";
import type { Project } from "../store/project";
import { type Candidate, queue, settled } from "../store/queue";
import { listSessionLogs, type SessionEvent } from "../store/session-log";
import { placeOf } from "../store/shelves";
import { fingerprint } from "../text/hash";
import { toTerms } from "../text/terms";

type Subject = Draft & { id: string };
type Mentions = (text: string | undefined) => boolean;

const FORGOTTEN = "[forgotten]";
/** A passage with this share of a memory's terms repeats it, even in other words. */
const MENTION_SHARE = 0.75;
const MIN_TERMS = 3;

/**
 * Removes memories or candidates, and their text from everything else that we keep. It cannot be undone. Throws,
 * having changed nothing, when a reference is unknown.
 */
export function forget(project: Project, references: readonly string[]): (Subject & Partial<Memory>)[] {
  return withLock(project, () => {
    const { rejected, expired } = settled.read(project);
    const unshelved = [...queue.read(project).pending, ...rejected, ...expired];
    const { subjects, notes } = withIndex(
      project,
      (index) => ({
        subjects: references.map(
          (reference): Subject & Partial<Memory> =>
            (index.count(KEYS.id(reference)) === 0 && unshelved.find(({ id }) => id === reference)) ||
            findMemory(index, reference),
        ),
        notes: index
          .documents()
          .map(({ memory }) => memory)
          .filter(
            ({ type, shelf, source_session_id }) => type === "session" && shelf === "personal" && source_session_id,
          ),
      }),
      FULL_SWEEP,
    );

    const mentions = mentionTest(subjects);
    const turns = scrubArchive(project, subjects, mentions);
    scrubState(project, subjects, mentions, turns);
    for (const note of notes) scrubNote(project, note, mentions);
    for (const subject of subjects) if (subject.shelf) writePlace(project, placeOf(project, subject as Memory));
    dropOtherCaches(project);
    withIndex(project, () => {}, { ...FULL_SWEEP, compact: "always" });
    return subjects;
  });
}

function mentionTest(subjects: readonly Subject[]): Mentions {
  const passages = subjects.flatMap(({ text, source_quote }) => [text, source_quote ?? text]);
  const termSets = passages
    .map((passage) => [...new Set(toTerms(passage))])
    .filter((terms) => terms.length >= MIN_TERMS);
  return (text) => {
    if (!text) return false;
    if (passages.some((passage) => text.includes(passage))) return true;
    const present = new Set(toTerms(text));
    return termSets.some((terms) => terms.filter((term) => present.has(term)).length >= terms.length * MENTION_SHARE);
  };
}

/** Blanks each turn that says it, and the replies to such a prompt. Returns them as they were. */
function scrubArchive(project: Project, subjects: readonly Subject[], mentions: Mentions): Turn[] {
  const removed: Turn[] = [];
  const isSource = ({ session_id, timestamp }: Turn): boolean =>
    subjects.some((subject) => subject.source_session_id === session_id && subject.source_range?.includes(timestamp));
  for (const day of archivedDays(project)) {
    const answering = new Map<string, boolean>();
    const before = removed.length;
    const turns = readArchive(project, [day]).map((turn) => {
      const says = isSource(turn) || mentions(turn.content);
      if (turn.role === "user") answering.set(turn.session_id, says);
      if (!says && !answering.get(turn.session_id)) return turn;
      removed.push(turn);
      return { ...turn, content: FORGOTTEN };
    });
    if (removed.length > before) writeRecords(archivePath(project, day), turns);
  }
  return removed;
}

function scrubState(project: Project, subjects: readonly Subject[], mentions: Mentions, turns: readonly Turn[]): void {
  const ids = new Set(subjects.map(({ id }) => id));
  const prints = new Set(subjects.map(({ text }) => fingerprint(text)));
  const without = (candidates: Candidate[]): Candidate[] =>
    candidates
      .filter(({ id, text }) => !ids.has(id) && !prints.has(fingerprint(text)))
      .map((other) => ({
        ...other,
        target: ids.has(other.target?.id ?? "") ? undefined : other.target,
        source_quote: mentions(other.source_quote) ? undefined : other.source_quote,
      }));

  settled.update(project, (data) => {
    const now = new Date().toISOString();
    for (const print of [...prints, ...turns.map(({ content }) => fingerprint(content))]) data.forgotten[print] = now;
    Object.assign(data, { rejected: without(data.rejected), expired: without(data.expired) });
  });
  queue.update(project, (data) => Object.assign(data, { pending: without(data.pending) }));
  history.update(project, (data) => {
    // Undo stops here: an older step could bring the text back.
    data.steps = [];
  });
  cursors.update(project, ({ bySession }) => {
    for (const cursor of Object.values(bySession)) {
      cursor.requests = cursor.requests.filter((request) => !mentions(request));
      for (const task of cursor.tasks) if (mentions(task.text)) task.text = "";
    }
  });
  marks.update(project, ({ byId }) => {
    for (const id of ids) delete byId[id];
  });
  cueCache.update(project, ({ byText }) => {
    for (const print of prints) delete byText[print];
  });
  dropNotices(project, (notice) => mentions(notice) || [...ids].some((id) => notice.includes(id)));
  for (const log of listSessionLogs(project)) {
    const events = readRecords<SessionEvent>(log);
    const terms = new Set(subjects.flatMap(({ text }) => toTerms(text)));
    const isTied = (event: SessionEvent): boolean =>
      Boolean(
        mentions(event.about) ||
          (event.about && event.ids?.some((id) => ids.has(id))) ||
          event.subject?.some((term) => terms.has(term)),
      );
    if (events.some(isTied))
      writeRecords(
        log,
        events.map((event) => (isTied(event) ? { ...event, about: undefined, subject: undefined } : event)),
      );
  }
}

function scrubNote(project: Project, note: Memory, mentions: Mentions): void {
  if (!note.text.split("\n").some(mentions)) return;
  const lines = readText(note.path).split("\n");
  writePlace(
    project,
    placeOf(project, note),
    lines.filter((line) => !(line.startsWith("- ") && mentions(line))).join("\n"),
  );
}
