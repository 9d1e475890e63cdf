import type { Draft, Turn } from "../memory/types";
import { archivedDays, readArchive } from "../store/archive";
import type { Project } from "../store/project";

const TURNS_AROUND = 2;

/** The archived turns around a memory's quote. */
export function sourceTurns(project: Project, { source_session_id, source_quote, source_range }: Draft): Turn[] {
  if (!source_session_id || !source_quote) return [];
  const turns = readArchive(project, archivedDays(project), source_session_id);
  // A quote as short as "yes" may have been said before.
  const [since = ""] = source_range?.split("..") ?? [];
  const find = (from: string): number =>
    turns.findIndex(({ content, timestamp }) => timestamp >= from && content.includes(source_quote));
  const at = Math.max(find(since), find(""));
  return at < 0 ? [] : turns.slice(Math.max(0, at - TURNS_AROUND), at + TURNS_AROUND + 1);
}
