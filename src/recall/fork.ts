// A fork has a new id and holds all that its parent was handed, but the host does not say who the parent is.
import { readRecords } from "../store/files";
import type { Project } from "../store/project";
import { listSessionLogs, logEvent, type Session, type SessionEvent, sinceReset } from "../store/session-log";
import { injectedIds } from "./render";

/** The host rounds to seconds, and Stop comes a moment after the reply. */
const SLACK_MS = 2_000;

/**
 * The transcript may be written only after the first prompt. Until then the parent is taken to be the conversation that
 * stopped when the fork's last reply was given. Where several did, only what they all hold counts.
 */
export function inheritAtFork(
  project: Project,
  session: Session,
  idleSeconds: number,
): { context?: string; notices: string[] } {
  const repliedAt = Date.now() - idleSeconds * 1_000;
  const [first = [], ...others] = listSessionLogs(project)
    .map((log) => sinceReset(readRecords<SessionEvent>(log)))
    .filter((events) => events.some(({ kind, at }) => kind === "stop" && Math.abs(at - repliedAt) < SLACK_MS))
    .map((events) => events.flatMap(({ ids }) => ids ?? []));
  const ids = first.filter((id) => others.every((held) => held.includes(id)));
  logEvent(project, session, { kind: "start", inherits: true, ids });
  return { notices: [] };
}

/** Nothing while the transcript tells of no injection, as before it is written. */
export function idsInTranscript(path: string): string[] | undefined {
  type Line = { subtype?: string; attachment?: { type?: string; content?: unknown } };
  const records = readRecords<Line>(path, /"(?:hook_additional_context|compact_boundary)"/);
  if (records.length === 0) return undefined;
  return records
    .slice(records.findLastIndex(({ subtype }) => subtype === "compact_boundary") + 1)
    .flatMap(({ attachment }) =>
      attachment?.type === "hook_additional_context" ? injectedIds([attachment.content].flat().join("\n")) : [],
    );
}
