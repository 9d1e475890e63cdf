import type { Draft, Turn } from "../memory/types";
import { archivedDays, readArchive } from "../store/archive";
import type { Project } from "../store/project";

const TURNS_AROUND = 2;

/** The archived turns around a memory's quote. */
export function sourceTurns(project: Project, { source_session_id, source_quote }: Draft): Turn[] {
  if (!source_session_id || !source_quote) return [];
  const turns = readArchive(project, archivedDays(project), source_session_id);
  const at = turns.findIndex(({ content }) => content.includes(source_quote));
  return at < 0 ? [] : turns.slice(Math.max(0, at - TURNS_AROUND), at + TURNS_AROUND + 1);
}
