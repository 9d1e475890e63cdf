import { join } from "node:path";
import type { Draft, Memory, Turn } from "../memory/types";
import { archivedDays, archivePath, readArchive } from "../store/archive";
import { history, writePlace } from "../store/change";
import { cursors } from "../store/cursors";
import { listFolder, readIfPresent, writeRecords } from "../store/files";
import { rewriteLinesInPlace } from "../store/lines";
import { withLock } from "../store/lock";
import { cueCache, drifts, marks, usage } from "../store/marks";
import { dropNotices } from "../store/notices";
import type { Project } from "../store/project";
import { type Candidate, queue, settled } from "../store/queue";
import { listSessionLogs, type SessionEvent } from "../store/session-log";
import { type Place, pathOf, placeOf } from "../store/shelves";
import { trash } from "../store/trash";
import { digest, fingerprint } from "../text/hash";
import { toTerms } from "../text/terms";
import { toRequest } from "./hand-over";
import { relate } from "./judge";
import { FORGOTTEN, Mentions } from "./mentions";

/** A memory or a candidate. */
export type Subject = Draft & Partial<Memory> & { id: string };

type Test = (text: string | undefined) => boolean;

/** Takes what the subjects say out of a project's private state and hand-over notes, and leaves the rest. */
export function scrub(project: Project, subjects: readonly Subject[]): void {
  const mentions = new Mentions(subjects);
  const ids = new Set(subjects.map(({ id }) => id));
  const requests = scrubArchive(project, subjects, mentions).map(toRequest).filter(Boolean);
  const says: Test = (text) => mentions.in(text) || requests.some((request) => text?.endsWith(request));
  scrubNotes(project, says);
  scrubLogs(project, subjects, says);
  scrubHistory(project, subjects, mentions);
  dropNotices(project, (notice) => says(notice) || [...ids].some((id) => notice.includes(` ${id}`)));
  const dropIds = (record: Record<string, unknown>): void => {
    for (const id of ids) delete record[id];
  };
  marks.update(project, ({ byId }) => dropIds(byId));
  trash.update(project, ({ byId }) => {
    for (const [id, { content }] of Object.entries(byId)) if (ids.has(id) || isCopy(content, subjects)) delete byId[id];
  });
  usage.update(project, ({ byId }) => dropIds(byId));
  drifts.update(project, ({ byRoot }) => Object.values(byRoot).forEach(dropIds));
  cueCache.update(project, ({ byText }) => {
    for (const { text } of subjects) delete byText[fingerprint(text)];
  });
  settled.update(project, (data) => {
    for (const { text } of subjects) data.forgotten[fingerprint(text)] ??= new Date().toISOString();
    data.rejected = without(data.rejected, subjects, mentions);
    data.expired = without(data.expired, subjects, mentions);
  });
  queue.update(project, (data) => Object.assign(data, { pending: without(data.pending, subjects, mentions) }));
}

/** Blanks the source turns and the replies to them, and elsewhere only the sentences that say it. Returns the prompts blanked. */
function scrubArchive(project: Project, subjects: readonly Subject[], mentions: Mentions): Turn[] {
  const prompts: Turn[] = [];
  const answering = new Set<string>();
  for (const day of archivedDays(project)) {
    // Taking the lock again shows waiters that a long scrub is alive.
    const turns = withLock(project, () => readArchive(project, [day]));
    const scrubbed = turns.map((turn): Turn => {
      if (turn.role === "user") answering.delete(turn.session_id);
      const isWhole = answering.has(turn.session_id) || subjects.some((subject) => isSource(turn, subject));
      const content = isWhole ? FORGOTTEN : mentions.erase(turn.content);
      if (content === turn.content) return turn;
      if (turn.role === "user" && content === FORGOTTEN) {
        answering.add(turn.session_id);
        prompts.push(turn);
      }
      return { ...turn, content };
    });
    const changed = turns.filter((turn, at) => turn !== scrubbed[at]);
    if (changed.length === 0) continue;
    settled.update(project, ({ forgotten }) => {
      for (const { content, timestamp } of changed)
        forgotten[fingerprint(content)] = new Date(Math.max(Date.parse(timestamp) || 0, Date.now())).toISOString();
    });
    writeRecords(archivePath(project, day), scrubbed);
  }
  // The rest of a reply may not have been read yet.
  cursors.update(project, ({ bySession }) => {
    for (const [id, cursor] of Object.entries(bySession)) if (answering.has(id)) cursor.muted = true;
  });
  return prompts;
}

function isSource({ session_id, timestamp, content }: Turn, subject: Subject): boolean {
  const { source_session_id, source_quote, source_range, text } = subject;
  if (session_id !== source_session_id || !source_quote) return false;
  const [first = "", last = first] = source_range?.split("..") ?? [];
  if (content.includes(source_quote)) return !first || (first <= timestamp && timestamp <= last);
  if (timestamp !== first && timestamp !== last) return false;
  // A reply taken from a Stop has its prompt's time, so the time alone may name a stranger.
  const terms = new Set(toTerms(text));
  return new Set(toTerms(content).filter((term) => terms.has(term))).size > 1;
}

function without(candidates: readonly Candidate[], subjects: readonly Subject[], mentions: Mentions): Candidate[] {
  const ids = new Set(subjects.map(({ id }) => id));
  const repeats = (candidate: Candidate, subject: Subject): boolean =>
    candidate.target?.id !== subject.id &&
    ((mentions.in(candidate.text) && candidate.text.includes(subject.text.replace(/[.。]$/, ""))) ||
      relate(subject, candidate, "model") === "duplicate");
  return candidates
    .filter((candidate) => !ids.has(candidate.id) && !subjects.some((subject) => repeats(candidate, subject)))
    .map((other) => ({
      ...other,
      target: ids.has(other.target?.id ?? "") ? undefined : other.target,
      source_quote: mentions.in(other.source_quote) ? undefined : other.source_quote,
    }));
}

/** Whether a file's content is one of the subjects, whatever its line endings. */
function isCopy(content: string, subjects: readonly Subject[]): boolean {
  const lines = `\n${content.trim().replace(/\r\n?/g, "\n")}\n`;
  return subjects.some(({ id, text }) => lines.includes(`\nid: ${id}\n`) || lines.includes(`\n${text}\n`));
}

/** Drops only the parts of steps that could bring the text back. */
function scrubHistory(project: Project, subjects: readonly Subject[], mentions: Mentions): void {
  history.update(project, (data) => {
    const places = new Set([
      ...subjects.flatMap((subject) => (subject.shelf ? [placeOf(project, subject as Memory)] : [])),
      ...data.steps
        .flatMap(({ files }) => files)
        .filter(
          ({ before = [] }) =>
            isCopy(before.join(""), subjects) || mentions.in(/^source_quote: (.*)/m.exec(before.join(""))?.[1]),
        )
        .map(({ place }) => place),
    ]);
    data.steps = data.steps
      .map((step) => ({
        ...step,
        files: step.files.filter(({ place }) => !places.has(place)),
        dequeued: without(step.dequeued, subjects, mentions),
      }))
      .filter(({ files, dequeued }) => files.length + dequeued.length > 0);
  });
}

/** Only notes that we wrote: they name their conversation. */
function scrubNotes(project: Project, says: Test): void {
  cursors.update(project, ({ bySession }) => {
    for (const name of listFolder(join(project.shelves.personal, "sessions")).filter((file) => file.endsWith(".md"))) {
      const place: Place = `personal/sessions/${name}`;
      const source = readIfPresent(pathOf(project, place)) ?? "";
      const [, head, body = ""] = /^(---\n.*?\n---\n)(.*)$/s.exec(source) ?? [];
      if (!head?.includes("\nsource_session_id: ")) continue;
      const lines = body.split("\n").filter((line) => !says(line));
      if (lines.join("\n") === body) continue;
      const content = lines.some((line) => /^[^#]/.test(line)) ? head + lines.join("\n") : undefined;
      writePlace(project, place, content);
      // It is still ours to update, unless a person had edited it.
      const cursor = Object.values(bySession).find(({ note }) => note?.digest === digest(source));
      if (cursor?.note) cursor.note = content ? { ...cursor.note, digest: digest(content) } : undefined;
    }
    for (const cursor of Object.values(bySession)) {
      cursor.requests = cursor.requests.filter((request) => !says(request));
      for (const task of [...cursor.tasks, ...(cursor.outlook ?? [])]) if (says(task.text)) task.text = "";
    }
  });
}

function scrubLogs(project: Project, subjects: readonly Subject[], says: Test): void {
  const ids = new Set(subjects.map(({ id }) => id));
  const terms = new Set(subjects.flatMap(({ text }) => toTerms(text)));
  for (const log of listSessionLogs(project)) {
    rewriteLinesInPlace<SessionEvent>(log, ({ about, subject, ...event }) => {
      const isTied = says(about) || event.ids?.some((id) => ids.has(id)) || subject?.some((term) => terms.has(term));
      return isTied && (about || subject) ? event : undefined;
    });
  }
}
