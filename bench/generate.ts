// Invented memories, in any number, for timing and for padding a labelled store.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readRecords } from "../src/store/files";
import { hasHan } from "../src/text/terms";
import type { LabelledMemory } from "./eval/sets";

export const RECALL_SETS = join(__dirname, "data", "recall");

const SYLLABLES = "ka ri mo ten lu vax pel dor si nem tra gil bo zen ful quo".split(" ");
const COINED_NAMES = 20_000;

/** Mulberry32: the same seed gives the same store. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * Each memory joins halves of two labelled ones, so words keep their natural frequencies, and names two coined
 * components, so the vocabulary keeps growing as a real project's does.
 */
export function generateMemories(count: number, seed: number, sets = readdirSync(RECALL_SETS)): LabelledMemory[] {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const coin = (): string =>
    [...Math.floor(COINED_NAMES ** random() + 256).toString(16)]
      .map((digit) => SYLLABLES[Number.parseInt(digit, 16)])
      .join("");
  const sources = sets
    .flatMap((name) => readRecords<LabelledMemory>(join(RECALL_SETS, name, "memories.jsonl")))
    .filter(({ cues }) => cues);
  const byScript = [false, true].map((han) => sources.filter(({ content }) => hasHan(content) === han));
  const cut = (text: string): number => Math.max(text.indexOf(" ", text.length / 2), 0) || Math.floor(text.length / 2);

  return Array.from({ length: count }, (_, at) => {
    const first = pick(sources);
    const second = pick(byScript[Number(hasHan(first.content))] ?? []);
    const [area, part] = [coin(), coin()];
    return {
      ...first,
      id: `g${seed}n${at}`,
      content: `${area}: ${first.content.slice(0, cut(first.content))} ${part} ${second.content.slice(cut(second.content)).trim()}`,
      tags: [area, pick(first.tags ?? []), pick(second.tags ?? [])],
      cues: [...(first.cues ?? []).slice(0, 3), ...(second.cues ?? []).slice(3)],
      paths: first.paths && [random() < 0.5 ? `src/${area}/**` : `src/${area}/${part}.ts`],
      age_days: Math.floor(random() * 700),
    };
  });
}
