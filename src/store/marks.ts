import { daysSince } from "../memory/dates";
import type { Memory } from "../memory/types";
import { defineState } from "./state";

/** What this user knows about a memory beyond its file. It is kept apart so that team files stay clean. */
export type Mark = {
  /** How many more times it was said. */
  confirmed?: number;
  /** The day when it was last verified or said again. */
  verified?: string;
  /** Why the model took it to be wrong. */
  reported?: string;
  /** Anchors and other memories over which it was doubted, and then verified all the same. */
  waived?: string[];
};

/** Something that a memory names and the code no longer has. */
export type Drift = { reason: string; anchors: string[]; renames: { from: string; to: string }[] };

/** A memory that another one puts in doubt: by contradicting it, or by being its premise and deprecated. */
export type Tension = { kind: "conflict" | "premise"; id: string; other: string };

type Dated = Pick<Memory, "type" | "date" | "last_verified">;

const STALE_AFTER_DAYS = 30;

export const marks = defineState("marks.json", () => ({ byId: {} as Record<string, Mark> }));

/** By worktree, then by id: each worktree has its own code. */
export const drifts = defineState("drifts.json", () => ({ byRoot: {} as Record<string, Record<string, Drift>> }));

/** By worktree: each has its own team shelf. */
export const tensions = defineState("tensions.json", () => ({ byRoot: {} as Record<string, Tension[]> }));

export const usage = defineState("usage.json", () => ({
  /** How much of each session log is counted already. */
  folded: {} as Record<string, { bytes: number; events: number }>,
  byId: {} as Record<string, { /** By a prompt or a tool call, not by a start. */ recalls: number; lastAt: number }>,
}));

/** Cues written by the model for memories that have none, by the fingerprint of the text. */
export const cueCache = defineState("cues.json", () => ({ byText: {} as Record<string, string[]> }));

export function lastVerified(memory: Dated, mark?: Mark): string {
  const inFile = memory.last_verified ?? memory.date;
  return mark?.verified && mark.verified > inFile ? mark.verified : inFile;
}

export function isStale(memory: Dated, mark?: Mark): boolean {
  const ages = memory.type === "decision" || memory.type === "convention";
  return ages && daysSince(lastVerified(memory, mark)) > STALE_AFTER_DAYS;
}
