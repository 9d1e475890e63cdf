import MiniSearch from "minisearch";
import { isEveryday, isRoutine } from "../text/concepts";
import { hasHan } from "../text/terms";
import type { Document } from "./document";
import type { MemoryIndex } from "./memory-index";
import type { Query } from "./query";

export type Match = { document: Document; bm25: number };

/** How telling each term and concept of a query is, from 0 to 1. Those that no memory has are left out. */
export type Weights = ReadonlyMap<string, number>;

/** A long prompt is matched on its most telling terms. */
const MAX_KEYS = 40;
/** In a small store every word looks common, so rarity is judged as if the store had this size. */
const MIN_STORE_SIZE = 60;
const EVERYDAY_WEIGHT = 0.45;
const ROUTINE_WEIGHT = 0.55;
/** Overlapping pairs count a Chinese word more than once. */
const HAN_PAIR_WEIGHT = 0.8;
const CONCEPT_WEIGHT = 0.8;
const BORROWED_WEIGHT = 0.7;
/** Once this many postings are counted, commoner terms bring no new memories to the shortlist. */
const MAX_COUNTED = 1_500;

/** What a term is worth before its rarity is known. */
export function priorWeight(key: string): number {
  const isHan = hasHan(key);
  const form = key.startsWith("~") ? CONCEPT_WEIGHT : isHan ? HAN_PAIR_WEIGHT : 1;
  return form * (key.length === 1 || isEveryday(key) ? EVERYDAY_WEIGHT : isRoutine(key) ? ROUTINE_WEIGHT : 1);
}

export function weighQuery(index: MemoryIndex, { words, borrowed }: Query): Weights {
  const size = Math.max(index.size, MIN_STORE_SIZE);
  const weighed = new Map<string, number>();
  const weigh = (key: string, prior: number): void => {
    const count = weighed.has(key) ? 0 : index.count(key);
    if (count > 0) weighed.set(key, (prior * Math.log((size + 1) / count)) / Math.log(size + 1));
  };
  words.forEach(({ term, concept }, at) => {
    weigh(term, priorWeight(term));
    // Everyday words can make up a telling phrase: "package manager".
    const isPlain = isEveryday(term) && words[at + 1]?.concept !== concept;
    if (concept) weigh(concept, priorWeight(concept) * (isPlain ? EVERYDAY_WEIGHT : 1));
  });
  for (const term of borrowed) weigh(term, priorWeight(term) * BORROWED_WEIGHT);
  return new Map([...weighed].sort(([, a], [, b]) => b - a).slice(0, MAX_KEYS));
}

/** The best documents by BM25. MiniSearch is given only the query's postings, and of those only a shortlist. */
export function findMatches(index: MemoryIndex, weights: Weights, limit: number): Match[] {
  const shortlisted = shortlist(index, weights, limit * 3);
  if (shortlisted.length === 0) return [];
  const fieldLength: Record<number, number[]> = {};
  const shown = new Map<string, number>();
  const postings = [...weights.keys()].map((key): [string, Record<number, Record<number, number>>] => {
    const [list, frequencies] = [index.postings(key), {} as Record<number, number>];
    for (const number of shortlisted) {
      const at = positionOf(list, number);
      if (at < 0) continue;
      frequencies[number] = list[at + 1] as number;
      fieldLength[number] = [list[at + 2] as number];
      shown.set(key, (shown.get(key) ?? 0) + 1);
    }
    return [key, { 0: frequencies }];
  });
  const documentCount = Math.max(index.size, MIN_STORE_SIZE);
  const engine = MiniSearch.loadJS(
    {
      documentCount,
      nextId: documentCount,
      documentIds: Object.fromEntries(shortlisted.map((number) => [number, number])),
      fieldIds: { words: 0 },
      fieldLength,
      averageFieldLength: [index.averageLength],
      storedFields: {},
      index: postings,
      serializationVersion: 2,
    },
    { fields: ["words"], tokenize: (text) => text.split(" "), processTerm: (term) => term },
  );
  // MiniSearch judges rarity by the postings that it was shown; the boost puts the true weight in its place.
  const apparentRarity = (key: string): number => Math.log((documentCount + 1) / ((shown.get(key) ?? 0) + 0.5));
  return engine
    .search([...shown.keys()].join(" "), { boostTerm: (key) => (weights.get(key) ?? 0) / apparentRarity(key) })
    .map(({ id, score, queryTerms }) => ({ number: id as number, bm25: score / queryTerms.length }))
    .sort((a, b) => b.bm25 - a.bm25)
    .slice(0, limit)
    .map(({ number, bm25 }) => ({ document: index.document(number), bm25 }));
}

/** Where a file's triple starts in a word's postings, or -1. */
function positionOf(postings: Int32Array, number: number): number {
  let low = 0;
  let high = postings.length / 3;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((postings[middle * 3] as number) < number) low = middle + 1;
    else high = middle;
  }
  return postings[low * 3] === number ? low * 3 : -1;
}

function shortlist(index: MemoryIndex, weights: Weights, limit: number): number[] {
  const sums = new Map<number, number>();
  let counted = 0;
  for (const [key, weight] of weights) {
    const list = index.postings(key);
    counted += list.length / 3;
    if (counted > MAX_COUNTED && sums.size >= limit) break;
    for (let at = 0; at < list.length; at += 3)
      sums.set(list[at] as number, (sums.get(list[at] as number) ?? 0) + weight);
  }
  const floor = Float64Array.from(sums.values()).sort().at(-limit) ?? 0;
  const [above, level] = [[], []] as [number[], number[]];
  for (const [number, sum] of sums) if (sum >= floor) (sum > floor ? above : level).push(number);
  return [...above, ...level].slice(0, limit);
}
