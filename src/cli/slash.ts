import { waitForForm } from "../host/form-lock";
import type { Project } from "../store/project";
import type { Session } from "../store/session-log";
import { inConversation } from "./conversation";
import { runProgram } from "./program";

/** Everything after these commands' flags is one text, in which quotes and dashes mean nothing. */
const TAKE_TEXT = new Set(["remember", "search", "why"]);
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
  if (!TAKE_TEXT.has(name))
    return [...typed.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
  const flags = name === "remember" ? (typed.match(REMEMBER_FLAG) ?? []) : [];
  const text = flags.reduce((rest, flag) => rest.replace(flag, ""), typed).trim();
  const fact = name === "remember" ? text.replace(/^that (?=we |the |our |i )/i, "") : text;
  return [
    ...flags.flatMap((flag) => flag.trim().split(/\s+/)),
    "--",
    ...(fact ? [fact.replace(/^"([^"]*)"$/, "$1")] : []),
  ];
}
