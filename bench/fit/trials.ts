import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { currentVersion } from "../../src/recall/catalog";
import type { Evidence } from "../../src/recall/evidence";
import { judgeMatches } from "../../src/recall/gate";
import { weighQuery } from "../../src/recall/match";
import { FULL_SWEEP, withIndex } from "../../src/recall/memory-index";
import { rewriteQuery } from "../../src/recall/query";
import { RERANKED } from "../../src/recall/search";
import { readRecords } from "../../src/store/files";
import { openProject } from "../../src/store/project";
import { hasHan } from "../../src/text/terms";
import { type LabelledMemory, readRecallSet, writeShelf } from "../eval/sets";
import { generateMemories, RECALL_SETS, seededRandom } from "../generate";

export type Size = "tiny" | "whole" | "padded";

/** One prompt put to one store. */
export type Trial = {
  project: string;
  size: Size;
  idle: boolean;
  relevant: string[];
  matches: { id: string; evidence: Evidence }[];
};

type Prompt = { prompt: string; relevant: string[]; idle?: boolean };

const TINY_STORES = 8;
const TINY_SIZE = 4;

/** A labelled project's prompts, and prompts from elsewhere, against its store: whole, in small samples, and padded. */
export function runTrials(folder: string, cues: boolean, padding: number): Trial[] {
  const project = basename(folder);
  const { memories, queries } = readRecallSet(folder);
  const isChinese = project.endsWith("zh");
  const idle = readRecords<Prompt>(join(RECALL_SETS, "..", "idle-prompts.jsonl")).filter(
    ({ prompt }) => hasHan(prompt) === isChinese,
  );
  const prompts = [...queries, ...idle.map(({ prompt }) => ({ prompt, relevant: [], idle: true }))];
  const random = seededRandom(memories.length);
  const active = memories.filter(({ status }) => status === "active");
  const sample = (): LabelledMemory[] =>
    active
      .map((memory) => ({ memory, order: random() }))
      .sort((a, b) => a.order - b.order)
      .slice(0, TINY_SIZE)
      .map(({ memory }) => memory);
  const others = readdirSync(RECALL_SETS).filter((name) => name !== project);
  const stores: [Size, LabelledMemory[]][] = [
    ["whole", memories],
    ["padded", [...memories, ...generateMemories(padding, 1, others)]],
    ...Array.from({ length: TINY_STORES }, (): [Size, LabelledMemory[]] => ["tiny", sample()]),
  ];
  return stores.flatMap(([size, stored]) => ask(stored, cues, prompts).map((trial) => ({ ...trial, project, size })));
}

function ask(memories: LabelledMemory[], cues: boolean, prompts: readonly Prompt[]): Omit<Trial, "project" | "size">[] {
  const folder = mkdtempSync(join(tmpdir(), "carryover-fit-"));
  process.env.CARRYOVER_HOME = join(folder, "home");
  const project = openProject(folder);
  writeShelf(project.shelves.personal, memories, { cues });
  const stored = new Set(memories.map(({ id }) => id));
  try {
    return withIndex(
      project,
      (index) =>
        prompts.map(({ prompt, relevant, idle = false }) => {
          const query = rewriteQuery(prompt);
          const matches = judgeMatches(index, query, weighQuery(index, query), RERANKED).flatMap(
            ({ document, evidence }) => {
              const id = currentVersion(index, document)?.memory.id;
              return id ? [{ id, evidence }] : [];
            },
          );
          return { idle, relevant: relevant.filter((id) => stored.has(id)), matches };
        }),
      FULL_SWEEP,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
