import { commandName, type Io } from "./io";

/** A question for a person at a terminal. Enter and Ctrl+C both mean no. */
export async function confirm(message: string): Promise<boolean> {
  const prompts = await import("@clack/prompts");
  return (await prompts.confirm({ message, initialValue: false })) === true;
}

export function undoHint(io: Io): string {
  return io.colors.dim(`To take it back: ${commandName(io, "undo")}`);
}
