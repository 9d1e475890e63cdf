import { join } from "node:path";
import { digest } from "../text/hash";
import { appendRecords, listFolder, readRecords, sizeOf, tolerate } from "./files";
import type { Owner } from "./lock";

/** A conversation, as a hook's payload names it. */
export type Session = {
  id: string;
  transcript?: string;
  /** Set inside a subagent. */
  agent?: string;
};

export type SessionEvent = {
  at: number;
  kind: "start" | "prompt" | "tool" | "stop" | "list";
  session: string;
  agent?: string;
  transcript?: string;
  /** The transcript's length at that moment. It marks out what was said while off. */
  size?: number;
  /** Carryover was off or paused. */
  off?: boolean;
  /** The context began anew: nothing injected before is still in it. */
  reset?: boolean;
  /** The context came from a conversation whose injections only the transcript tells. */
  inherits?: boolean;
  /** What was injected, what it cost, and for which prompt or file. */
  ids?: string[];
  tokens?: number;
  about?: string;
  /** What the prompt called for, and the context held already. */
  again?: string[];
  /** The prompt's most telling terms, for a short follow-up. Only ever terms that the index holds. */
  subject?: string[];
  /** The candidates that the user saw numbered. */
  listed?: string[];
};

export function sessionLogPath(owner: Owner, sessionId: string): string {
  return join(owner.privateDir, "sessions", `${/^[\w-]{1,80}$/.test(sessionId) ? sessionId : digest(sessionId)}.jsonl`);
}

export function listSessionLogs(owner: Owner): string[] {
  const folder = join(owner.privateDir, "sessions");
  return listFolder(folder).flatMap((name) => (name.endsWith(".jsonl") ? [join(folder, name)] : []));
}

/** Appending needs no lock, so recalling hooks may do it. It also registers the transcript for catching up. */
export function logEvent(owner: Owner, session: Session, event: Omit<SessionEvent, "at" | "session">): void {
  const { id, agent, transcript } = session;
  const marksTranscript = transcript && !agent && event.kind !== "tool" && event.kind !== "list";
  const append = (): void => {
    const place = marksTranscript ? { transcript, size: sizeOf(transcript) } : {};
    appendRecords(sessionLogPath(owner, id), [{ at: Date.now(), session: id, agent, ...place, ...event }]);
  };
  // Were a list shown and not logged, its numbers would be read against an older one.
  if (event.listed) append();
  else tolerate(append);
}

export function readEvents(owner: Owner, sessionId: string): SessionEvent[] {
  return readRecords(sessionLogPath(owner, sessionId));
}

/** The events of one agent's present context. */
export function sinceReset(events: readonly SessionEvent[], agent?: string): SessionEvent[] {
  const own = events.filter((event) => event.agent === agent);
  return own.slice(
    Math.max(
      0,
      own.findLastIndex((event) => event.reset),
    ),
  );
}
