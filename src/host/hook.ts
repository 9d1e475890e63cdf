import { startWorker } from "../store/background";
import { messageOf, setback } from "../store/files";
import { LockBusy } from "../store/lock";
import { isNews } from "../store/notices";
import { isPaused, isSwitchedOff } from "../store/pause";
import { openProject, type Project, userState } from "../store/project";
import { logEvent, type Session, type SessionEvent } from "../store/session-log";
import { oneLine, printable } from "../text/measure";
import { redact } from "../text/redact";
import { readStdin, writeStdout } from "./stdio";

/** What Claude Code sends a hook. `field` gives the text at a path such as `tool_input.command`, or an empty one. */
export type Call = { event: string; session: Session; field(path: string): string };

export type Answer = {
  /** For the model. */
  context?: string;
  /** For the user. */
  notices?: string[];
  /** Any other keys of the host's protocol. */
  output?: object;
};

/** Inside the timeouts of hooks.json. The host kills a SessionEnd hook at about 1.5 s, whatever they say. */
const PATIENCE_MS = 2_500;
const SESSION_END_PATIENCE_MS = 900;
/** The host shows no more than 10,000. */
const MAX_MESSAGE_CHARACTERS = 9_000;

/** Reads the payload, prints the answer and exits 0, whatever happens. A failure is told once a conversation. */
export async function runHook(handle: (call: Call) => Answer | Promise<Answer>): Promise<void> {
  let call: Call | undefined;
  let answer: Answer;
  try {
    call = parseCall(readStdin());
    answer = await handle(call);
    // A subagent has no user to tell.
    if (setback && !call.session.agent)
      answer.notices = [...(answer.notices ?? []), ...failureNotices(setback, call.session)];
  } catch (error) {
    answer = { notices: failureNotices(error, call?.session) };
  }
  const { context, notices = [], output } = answer;
  const reply = {
    ...(notices.length > 0 && { systemMessage: printable(notices.join("\n")).slice(0, MAX_MESSAGE_CHARACTERS) }),
    ...(context && { hookSpecificOutput: { hookEventName: call?.event, additionalContext: context } }),
    ...output,
  };
  if (Object.keys(reply).length > 0) writeStdout(`${JSON.stringify(reply)}\n`);
  process.exit(0);
}

export function projectOf({ field }: Call): Project {
  return openProject(process.env.CLAUDE_PROJECT_DIR || field("cwd") || process.cwd());
}

/**
 * Runs a hook unless Carryover is off or paused. Then only the transcript's length is noted, as an event of the given
 * kind, so that what is said meanwhile is never read later.
 */
export function runProjectHook(
  kind: SessionEvent["kind"],
  handle: (project: Project, call: Call) => Answer | Promise<Answer>,
): Promise<void> {
  return runHook(async (call) => {
    const patience = call.event === "SessionEnd" ? SESSION_END_PATIENCE_MS : PATIENCE_MS;
    const project = { ...projectOf(call), deadline: Date.now() + patience };
    try {
      if (!isSwitchedOff() && !isPaused(project)) return await handle(project, call);
    } catch (error) {
      if (!(error instanceof LockBusy && kind === "stop")) throw error;
      // Nothing is lost: the worker can wait for the lock, and reads the turns then.
      startWorker(project, "all");
      return {};
    }
    const isCommand = call.field("prompt").startsWith("/carryover:");
    if (kind !== "tool" && !call.session.agent && !isCommand) logEvent(project, call.session, { kind, off: true });
    const reminds = call.event === "SessionStart" && !isSwitchedOff();
    return { notices: reminds ? ["Carryover is paused in this project. To go on: /carryover:resume"] : [] };
  });
}

/** For one part of a hook's work, whose failure should not cost the others. */
export function attempt(session: Session, notices: () => string[]): string[] {
  try {
    return notices();
  } catch (error) {
    return failureNotices(error, session);
  }
}

function parseCall(input: string): Call {
  let payload: unknown;
  try {
    payload = JSON.parse(input.trim());
  } catch {
    throw new Error(input.trim() ? "the hook's input is not JSON" : "the hook's input is empty");
  }
  const field = (path: string): string => {
    const value = path.split(".").reduce((parent, key) => (parent as Record<string, unknown> | null)?.[key], payload);
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  };
  const [event, id] = [field("hook_event_name"), field("session_id")];
  if (!event || !id) throw new Error("the hook's input has no hook_event_name or session_id");
  return {
    event,
    field,
    session: { id, transcript: field("transcript_path") || undefined, agent: field("agent_id") || undefined },
  };
}

function failureNotices(error: unknown, session?: Session): string[] {
  if (isSwitchedOff()) return [];
  const cause = oneLine(redact(messageOf(error)), 400);
  // One broken store fails in many places, under ever new file names.
  const subject = `${session?.id} ${/\bE[A-Z]{4,}\b/.exec(cause)?.[0] ?? cause}`;
  return isNews(userState(), subject, 1)
    ? [`Carryover could not do its part: ${cause}. Your conversation goes on. For help: /carryover:doctor`]
    : [];
}
