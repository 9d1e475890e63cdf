import { waitForForm } from "../host/form-lock";
import type { Project } from "../store/project";
import type { Session } from "../store/session-log";
import { inConversation } from "./conversation";
import { runProgram } from "./program";

const REMEMBER_FLAG = /(?<=^(?:--\w+ (?:\S+ )?){0,3})--(?:global|help|(?:type|tags|paths) \S+)(?:\s|$)|\s--global$/g;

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
  if (name === "remember") return rememberArguments(typed);
  if (name === "search" || name === "why") return textArgument(typed);
  return [...typed.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
}

function rememberArguments(typed: string): string[] {
  const flags: string[] = typed.match(REMEMBER_FLAG) ?? [];
  const text = flags.reduce((rest, flag) => rest.replace(flag, ""), typed).trim();
  const fact = text.replace(/^that (?=we |the |our |i )/i, "");
  return [...flags.flatMap((flag) => flag.trim().split(/\s+/)), ...textArgument(fact)];
}

/** One text, in which dashes and inner quotes mean nothing. */
function textArgument(text: string): string[] {
  return text ? ["--", text.replace(/^"([^"]*)"$/, "$1")] : ["--"];
}
