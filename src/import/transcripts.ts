import { basename } from "node:path";
import { onTheRecord } from "../capture/capture";
import type { Offer } from "../capture/judge";
import { extractByRules } from "../capture/rules/extract";
import { readTranscript } from "../capture/transcript";
import { toDay } from "../memory/dates";
import type { Turn } from "../memory/types";
import { cursors } from "../store/cursors";
import { locate, readRecords, sizeOf } from "../store/files";
import { MAX_LINE_BYTES } from "../store/lines";
import type { Project } from "../store/project";
import { listSessionLogs, type SessionEvent } from "../store/session-log";
import { type Haul, stableId } from "./source";

export type Bookmark = { offset: number; muted?: boolean };

const BATCH_BYTES = 4 * 1024 * 1024;
const CONTEXT_TURNS = 6;

/**
 * What the rules find in transcripts, a batch at a time, from where an earlier import or the hooks stopped.
 * `bookmarks` is moved past each batch as it is handed over.
 */
export function* offerTranscripts(
  project: Project,
  paths: readonly string[],
  bookmarks: Record<string, Bookmark>,
): Generator<Haul & { bytesLeft: number }> {
  if (paths.length === 0) return;
  const { bySession } = cursors.read(project);
  const captured = new Map(Object.values(bySession).map((cursor) => [cursor.transcript, cursor]));
  const events = listSessionLogs(project).flatMap((log) => readRecords<SessionEvent>(log, '"transcript"').slice(-1));
  const sessions = new Map(events.map(({ transcript, session }) => [transcript, session]));
  let bytesAfter = paths.reduce((sum, path) => sum + sizeOf(path), 0);
  for (const path of paths) {
    const size = sizeOf(path);
    bytesAfter -= size;
    const known = [bookmarks[path], captured.get(path)].filter((mark) => mark !== undefined && mark.offset <= size);
    const { offset = 0, muted } = known.sort((a, b) => (a?.offset ?? 0) - (b?.offset ?? 0)).at(-1) ?? {};
    const bookmark = { offset, muted };
    try {
      for (const haul of readBatches(project, path, sessions.get(path) ?? basename(path, ".jsonl"), bookmark)) {
        bookmarks[path] = { ...bookmark };
        yield { ...haul, bytesLeft: Math.max(0, bytesAfter + size - bookmark.offset) };
      }
    } catch (error) {
      yield { offers: [], problems: [locate(path, error)], bytesLeft: bytesAfter };
    }
  }
}

function* readBatches(project: Project, path: string, sessionId: string, bookmark: Bookmark): Generator<Haul> {
  let earlier: Turn[] = [];
  for (let isRead = bookmark.offset === sizeOf(path); !isRead; ) {
    const { items, offset, atEnd, oversized } = readTranscript(path, sessionId, bookmark.offset, BATCH_BYTES);
    const turns = onTheRecord(project, sessionId, items, bookmark).flatMap(({ turn }) => (turn.content ? [turn] : []));
    const offers = extractByRules(turns, earlier).map(
      (finding): Offer => ({
        ...finding,
        form: "remark",
        ownsId: true,
        id: stableId("chat", finding.source_range ?? "", finding.text),
        date: toDay(finding.source_range?.split("..")[1]),
      }),
    );
    earlier = [...earlier, ...turns].slice(-CONTEXT_TURNS);
    bookmark.offset = offset;
    isRead = atEnd;
    yield {
      offers,
      problems: oversized > 0 ? [`${path}: skipped a line over the limit of ${MAX_LINE_BYTES / 2 ** 20} MB`] : [],
    };
  }
}
