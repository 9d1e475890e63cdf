import type { Project } from "../store/project";
import type { Session } from "../store/session-log";
import { NO_COLORS } from "./io";
import { runProgram } from "./program";

/** Everything after these commands' flags is one text, in which quotes and dashes mean nothing. */
const TAKE_TEXT = new Set(["remember", "search", "why"]);
/** The host shows no more than 10,000 characters. */
const MAX_CHARACTERS = 9_000;

/** Runs `/carryover:NAME ARGS` as the command line of the same name, and returns what to show. */
export async function runSlashCommand(
  project: () => Project,
  session: Session,
  name: string,
  typed: string,
): Promise<string> {
  const output: string[] = [];
  const print = (text: string): number => output.push(text);
  const cwd = process.env.CLAUDE_PROJECT_DIR || process.cwd();
  await runProgram([name, ...splitArguments(name, typed.trim())], {
    project,
    session,
    cwd,
    surface: "slash",
    interactive: false,
    colors: NO_COLORS,
    print,
    warn: print,
  });
  const text = output.join("\n") || "Done.";
  return text.length > MAX_CHARACTERS
    ? `${text.slice(0, text.lastIndexOf("\n", MAX_CHARACTERS) + 1 || MAX_CHARACTERS)}(The rest is cut. The command line prints it all.)`
    : text;
}

function splitArguments(name: string, typed: string): string[] {
  if (!TAKE_TEXT.has(name))
    return [...typed.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
  const flag = /^--global\s|\s--global$/;
  const text = (name === "remember" ? typed.replace(flag, "") : typed).trim();
  return [...(text !== typed ? ["--global"] : []), "--", ...(text ? [text.replace(/^"([^"]*)"$/, "$1")] : [])];
}
