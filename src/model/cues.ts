import { oneLine } from "../text/measure";
import { redact } from "../text/redact";

export const MEMORIES_PER_CALL = 30;
const MAX_PHRASES = 8;

export const HOW_TO_WRITE_CUES =
  "six to eight short phrases that someone would type to a coding assistant at a moment when the memory matters, without knowing that it exists. Avoid the memory's own terms: give the symptom, the task that would run into it, and everyday synonyms. Write two of them in the other language (Chinese for an English memory, else English).";

/** How many model calls it takes to write cues for so many memories. */
export function estimateCueCalls(count: number): number {
  return Math.ceil(count / MEMORIES_PER_CALL);
}

/** A model's cues, tags or paths, fit to be stored. */
export function cleanPhrases(phrases: readonly string[]): string[] {
  return [...new Set(phrases.map((phrase) => oneLine(redact(phrase), 120)))].filter(Boolean).slice(0, MAX_PHRASES);
}
