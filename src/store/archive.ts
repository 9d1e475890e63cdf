import { join } from "node:path";
import type { Turn } from "../memory/types";
import { appendRecords, listFolder, readRecords } from "./files";
import type { Owner } from "./lock";

/** Counted from a file's last write. */
export const ARCHIVE_DAYS = 90;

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
  const holding = sessionId === undefined ? undefined : `"session_id":${JSON.stringify(sessionId)}`;
  return [...days].flatMap((day) => readRecords<Turn>(archivePath(owner, day), holding));
}
