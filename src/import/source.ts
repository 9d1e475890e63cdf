import { isAbsolute, relative } from "node:path";
import type { Offer } from "../capture/judge";
import { readText } from "../store/files";
import { digest } from "../text/hash";

/** What one source holds. Each problem names the file, the line where known, and the cause. */
export type Haul = { offers: Offer[]; problems: string[] };

/** The same at every import, so that a candidate is known again after a person has reworded it. */
export function stableId(prefix: string, ...parts: string[]): string {
  return `${prefix}-${digest(parts.join("\n")).slice(-8)}`;
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !/^\.\.(?:[\\/]|$)/.test(way) && !isAbsolute(way);
}

/** How a memory names its source: from the project's root when it is inside, so that every clone agrees. */
export function citePath(root: string, path: string): string {
  return (isInside(root, path) ? relative(root, path) : path).replaceAll("\\", "/");
}

export function readSourceLines(path: string, maxBytes?: number): string[] {
  return readText(path, maxBytes)
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/);
}
