import type { Memory } from "../memory/types";
import { isLoadedByHost } from "../store/host-notes";
import { drifts, isStale, marks } from "../store/marks";
import { isNews, wasTold } from "../store/notices";
import type { Project } from "../store/project";
import { logEvent, readEvents, type Session, type SessionEvent, sinceReset } from "../store/session-log";
import { oneLine } from "../text/measure";
import { idsInTranscript } from "./fork";
import type { MemoryIndex } from "./memory-index";
import type { Block, Entry } from "./render";

/** What a recalling hook has to say: `context` to the model, `notices` to the user. */
export type Recall = { context?: string; notices: string[] };

/** What one agent's context holds already. */
export type Context = {
  seen: Set<string>;
  /** The telling terms of the last prompt that had any. */
  subject: string[];
};

const ASK_AGAIN_DAYS = 7;
const MAX_PROBLEMS_SHOWN = 3;

export function readContext(project: Project, session: Session): Context {
  const events = sinceReset(readEvents(project, session.id), session.agent);
  const isPending = events.findLast((event) => event.inherits !== undefined)?.inherits;
  const inherited = isPending && session.transcript ? idsInTranscript(session.transcript) : undefined;
  if (inherited) logEvent(project, session, { kind: "start", inherits: false, ids: inherited });
  return {
    seen: new Set([...events.flatMap(({ ids }) => ids ?? []), ...(inherited ?? [])]),
    subject: events.findLast(({ subject }) => subject?.length)?.subject ?? [],
  };
}

/** Less what the host loads by itself, and with warnings. */
export function toShow<Shown extends Entry>(project: Project, entries: readonly Shown[]): Shown[] {
  return withWarnings(
    project,
    entries.filter(({ memory }) => !isLoadedByHost(project, memory)),
  );
}

/** Adds to each memory the doubt that is on record about it. */
export function withWarnings<Shown extends Entry>(project: Project, entries: readonly Shown[]): Shown[] {
  if (entries.length === 0) return [];
  const drifted = drifts.read(project).byRoot[project.root] ?? {};
  const { byId } = marks.read(project);
  return entries.map((entry) => {
    const reported = byId[entry.memory.id]?.reported;
    return {
      ...entry,
      warning: drifted[entry.memory.id]?.reason ?? (reported && `it was reported as wrong (${reported})`),
    };
  });
}

/** Logs what a block injects, so that it is not injected again, and asks about the first stale memory in it. */
export function deliver(
  project: Project,
  session: Session,
  block: Block,
  event: Omit<SessionEvent, "at" | "session">,
): Recall {
  const memories = block.entries.map(({ memory }) => memory);
  const ids = [...(event.ids ?? []), ...memories.map(({ id }) => id)];
  logEvent(project, session, {
    ...event,
    ...(ids.length > 0 && { ids }),
    ...(block.tokens > 0 && { tokens: block.tokens }),
  });
  return { context: block.render(), notices: session.agent ? [] : askIfStale(project, memories) };
}

export function recalledNotice(block: Block): string[] {
  const names = block.entries.map(({ memory }) => `${oneLine(memory.id, 40)} (${oneLine(memory.gist, 36)})`);
  return names.length > 0 ? [`Carryover recalled ${names.join(", ")}`] : [];
}

/** Unreadable files and bad settings, each told once. */
export function problemNotices(project: Project, messages: readonly string[]): string[] {
  const news = messages.filter((message) => isNews(project, message));
  const rest =
    news.length > MAX_PROBLEMS_SHOWN ? [`…and ${news.length - MAX_PROBLEMS_SHOWN} more: /carryover:health`] : [];
  return [...news.slice(0, MAX_PROBLEMS_SHOWN).map((message) => `Carryover skipped ${oneLine(message, 500)}`), ...rest];
}

export function problemsIn(index: MemoryIndex): string[] {
  return index.problems().map(({ message }) => message);
}

/** True at most once a week for a memory. */
export function takeTurnToAsk(project: Project, id: string): boolean {
  return isNews(project, `stale ${id}`, ASK_AGAIN_DAYS);
}

function askIfStale(project: Project, memories: readonly Memory[]): string[] {
  // However many are stale, one question a day is enough.
  if (memories.length === 0 || wasTold(project, "stale", 1)) return [];
  const { byId } = marks.read(project);
  const stale = memories.find((memory) => isStale(memory, byId[memory.id]) && takeTurnToAsk(project, memory.id));
  const id = stale && oneLine(stale.id, 120);
  return stale && isNews(project, "stale", 1)
    ? [
        `Does "${oneLine(stale.gist, 60)}" still hold? It was not verified for over 30 days. Yes: /carryover:verify ${id}  No: /carryover:retire ${id}`,
      ]
    : [];
}
