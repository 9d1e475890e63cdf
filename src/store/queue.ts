import type { Draft, Level, Shelf } from "../memory/types";
import type { Owner } from "./lock";
import { defineState } from "./state";

export type Source = "rules" | "model" | "mcp" | "add" | "import" | "distill";

export type Candidate = Draft & {
  id: string;
  date: string;
  source: Source;
  queued_at: string;
  /** How many times it was said. */
  confirmations: number;
  /** The memory that accepting this one deprecates or closes, with its text at the time of queueing. */
  target?: { id: string; text: string; effect: "replace" | "close"; shelf?: Shelf };
  /** Meant for the global shelf. */
  global?: boolean;
};

export const queue = defineState("queue.json", () => ({ pending: [] as Candidate[] }));

/** What left the queue without becoming a memory, or stopped being one. */
export const settled = defineState("settled.json", () => ({
  rejected: [] as Candidate[],
  expired: [] as Candidate[],
  /** From the fingerprint of a forgotten text or turn to when it was forgotten. */
  forgotten: {} as Record<string, string>,
}));

export function levelValue(level: Level | undefined): number {
  return { high: 1, medium: 0.5, low: 0 }[level ?? "medium"];
}

/** How much a candidate deserves a person's time. One that conflicts comes early: the old memory is still being told. */
export function worth({ confidence, importance, confirmations, target }: Candidate): number {
  return levelValue(confidence) + levelValue(importance) + Math.log2(confirmations) + (target ? 1 : 0);
}

/** The queue, best first, and oldest first among equals. */
export function listPending(owner: Owner): Candidate[] {
  return queue.read(owner).pending.toSorted((a, b) => worth(b) - worth(a));
}
