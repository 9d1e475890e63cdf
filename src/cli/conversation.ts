import { messageOf } from "../store/files";
import type { Project } from "../store/project";
import type { Session } from "../store/session-log";
import { printable } from "../text/measure";
import { type Io, NO_COLORS } from "./io";

/** The host shows no more than 10,000 characters. */
const MAX_CHARACTERS = 9_000;

/**
 * Runs a command inside Claude Code, and never throws. It returns the hook's output: blocking is what keeps the command
 * from the model, and the reason is what the user sees.
 */
export async function inConversation(
  project: () => Project,
  session: Session,
  run: (io: Io) => unknown,
): Promise<object> {
  const output: string[] = [];
  const print = (text: string): number => output.push(text);
  try {
    const cwd = process.env.CLAUDE_PROJECT_DIR || process.cwd();
    await run({ project, session, cwd, surface: "slash", interactive: false, colors: NO_COLORS, print, warn: print });
  } catch (error) {
    print(`carryover: ${printable(messageOf(error))}`);
  }
  const text = output.join("\n") || "Done.";
  const reason =
    text.length > MAX_CHARACTERS
      ? `${text.slice(0, text.lastIndexOf("\n", MAX_CHARACTERS) + 1 || MAX_CHARACTERS)}(The rest is cut. The command line prints it all.)`
      : text;
  const hookSpecificOutput = { hookEventName: "UserPromptExpansion", suppressOriginalPrompt: true };
  return { decision: "block", reason, hookSpecificOutput };
}
