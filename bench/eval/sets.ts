// The formats of the labelled sets, which bench/data/README.md describes.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS, toDay } from "../../src/memory/dates";
import { formatMemory } from "../../src/memory/file";
import { FOLDERS, type MemoryType, type Polarity, type Status } from "../../src/memory/types";
import { messageOf } from "../../src/store/files";

export type LabelledMemory = {
  id: string;
  content: string;
  /** Absent from sets that were labelled for search alone. */
  type?: MemoryType;
  tags?: string[];
  cues?: string[];
  paths?: string[];
  age_days?: number;
  polarity?: Polarity;
  status?: Status;
  superseded_by?: string | null;
};

export type LabelledQuery = { id: string; prompt: string; relevant: string[]; kind?: string };

export type RecallSet = { memories: LabelledMemory[]; queries: LabelledQuery[] };

/** Throws at a bad line: skipping it would change a score unnoticed. */
export function readRows<Row>(path: string): Row[] {
  return readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line, at) => {
      try {
        return line.trim() ? [JSON.parse(line) as Row] : [];
      } catch (cause) {
        throw new Error(`${path}:${at + 1}: ${messageOf(cause)}`);
      }
    });
}

export function readRecallSet(dir: string): RecallSet {
  return { memories: readRows(join(dir, "memories.jsonl")), queries: readRows(join(dir, "queries.jsonl")) };
}

export function writeShelf(shelfDir: string, memories: readonly LabelledMemory[], options: { cues: boolean }): void {
  const replaced = new Map<unknown, string[]>();
  for (const { id, superseded_by } of memories)
    if (superseded_by) replaced.set(superseded_by, [...(replaced.get(superseded_by) ?? []), id]);
  for (const folder of Object.values(FOLDERS)) mkdirSync(join(shelfDir, folder), { recursive: true });

  for (const { id, content, type = "decision", age_days = 0, superseded_by, ...labels } of memories) {
    const file = formatMemory({
      id,
      type,
      text: content,
      date: toDay(Date.now() - age_days * DAY_MS),
      status: labels.status ?? (superseded_by ? "deprecated" : "active"),
      tags: labels.tags,
      cues: options.cues ? labels.cues : undefined,
      paths: labels.paths,
      polarity: labels.polarity,
      supersedes: replaced.get(id),
      replaced_by: superseded_by ?? undefined,
    });
    writeFileSync(join(shelfDir, FOLDERS[type], `${encodeURIComponent(id)}.md`), file);
  }
}
