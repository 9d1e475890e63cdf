import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readLines } from "../../src/store/lines";

export type Found =
  | { kind: "recall" | "search" | "prompts" | "extract" | "conflicts"; path: string }
  | { kind: "transcripts"; path: string; files: string[] };

/** The sets at or below a path, told apart by what their first line holds. */
export function findSets(root: string): Found[] {
  const files = statSync(root).isDirectory()
    ? readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) => join(root, name))
    : [root];
  const sets: Found[] = [];
  const transcripts: string[] = [];
  for (const path of files.filter((name) => name.endsWith(".jsonl")).sort()) {
    const [first] = readLines(path);
    const has = (key: string): boolean => first?.text?.includes(`"${key}":`) ?? false;
    if (basename(path) === "queries.jsonl") continue;
    if (basename(path) === "memories.jsonl")
      sets.push({ kind: has("type") ? "recall" : "search", path: dirname(path) });
    else if (has("turns") && has("expect")) sets.push({ kind: "extract", path });
    else if (has("old") && has("relation")) sets.push({ kind: "conflicts", path });
    else if (has("prompt") && !has("type")) sets.push({ kind: "prompts", path });
    else if (has("type")) transcripts.push(path);
  }
  return transcripts.length > 0 ? [...sets, { kind: "transcripts", path: root, files: transcripts }] : sets;
}
