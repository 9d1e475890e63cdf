import { join } from "node:path";
import type { Turn } from "../memory/types";
import { appendRecords, listFolder, parseRecord, readRecords, sizeOf } from "./files";
import { readLines } from "./lines";
import type { Owner } from "./lock";

/** Counted from a file's last write. */
export const ARCHIVE_DAYS = 90;
const TAIL_BYTES = 32 * 1024;

/** The UTC day, which names the archive file. */
export function dayOf({ timestamp }: Pick<Turn, "timestamp">): string {
  return timestamp.slice(0, 10);
}

export function archivePath(owner: Owner, day: string): string {
  return join(owner.privateDir, "archive", `${day}.jsonl`);
}

export function archivedDays(owner: Owner): string[] {
  return listFolder(join(owner.privateDir, "archive"))
    .flatMap((name) => /^[\d-]{10}(?=\.jsonl$)/.exec(name) ?? [])
    .sort();
}

export function archiveTurns(owner: Owner, turns: readonly Turn[]): void {
  for (const day of new Set(turns.map(dayOf))) {
    appendRecords(
      archivePath(owner, day),
      turns.filter((turn) => dayOf(turn) === day),
    );
  }
}

/** The turns of some days, in the order in which they were read; with a session, only its own. */
export function readArchive(owner: Owner, days: Iterable<string>, sessionId?: string): Turn[] {
  return [...days].flatMap((day) => readRecords<Turn>(archivePath(owner, day), sessionId && markOf(sessionId)));
}

/** At least the last `count` turns of a session, where it has them. A day's file is read from its end. */
export function latestTurns(owner: Owner, days: readonly string[], sessionId: string, count: number): Turn[] {
  const day = days.at(-1);
  if (!day || count <= 0) return [];
  const [path, mark] = [archivePath(owner, day), markOf(sessionId)];
  let turns: Turn[] = [];
  for (let from = sizeOf(path), reach = TAIL_BYTES; from > 0 && turns.length < count; reach *= 8) {
    from = Math.max(0, from - reach);
    turns = [...readLines(path, from)].flatMap(({ text }) => (text?.includes(mark) && parseRecord<Turn>(text)) || []);
  }
  return [...latestTurns(owner, days.slice(0, -1), sessionId, count - turns.length), ...turns];
}

function markOf(sessionId: string): string {
  return `"session_id":${JSON.stringify(sessionId)}`;
}
