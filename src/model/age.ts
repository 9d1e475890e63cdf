import { statSync } from "node:fs";

/** Milliseconds since a file was last written; infinite when there is none. */
export function ageOf(path: string): number {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.NEGATIVE_INFINITY);
}
