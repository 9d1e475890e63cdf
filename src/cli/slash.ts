import { waitForForm } from "../host/form-lock";
import type { Project } from "../store/project";
import type { Session } from "../store/session-log";
import { inConversation } from "./conversation";
import { runProgram } from "./program";

/** Everything after these commands' flags is one text, in which quotes and dashes mean nothing. */
const TAKE_TEXT = new Set(["remember", "search", "why"]);

/** Runs `/carryover:NAME ARGS` as the command line of the same name, and returns the hook's output. */
export function runSlashCommand(
  project: () => Project,
  session: Session,
  name: string,
  typed: string,
): Promise<object> {
  return inConversation(project, session, (io) => {
    if (name === "review") waitForForm(project(), session.id);
    return runProgram([name, ...splitArguments(name, typed.trim())], io);
  });
}

function splitArguments(name: string, typed: string): string[] {
  if (!TAKE_TEXT.has(name))
    return [...typed.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
  const flag = /^--global\s|\s--global$/;
  const text = (name === "remember" ? typed.replace(flag, "") : typed).trim();
  return [...(text !== typed ? ["--global"] : []), "--", ...(text ? [text.replace(/^"([^"]*)"$/, "$1")] : [])];
}
