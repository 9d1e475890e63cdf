import type { Memory } from "../memory/types";
import { marks } from "../store/marks";
import type { Project } from "../store/project";
import { loadSettings } from "../store/settings";
import { isEveryday, kindsOf } from "../text/concepts";
import { currentVersion, isCurrent } from "./catalog";
import { countWords, type Document, KEYS } from "./document";
import type { Evidence } from "./evidence";
import { judgeMatches } from "./gate";
import { type Weights, weighQuery } from "./match";
import { type MemoryIndex, withIndex } from "./memory-index";
import { type Query, rewriteQuery } from "./query";
import { rerank } from "./rank";
import type { Depth } from "./refresh";
import { toWords, unpackWords, type Word } from "./words";

/** An active memory that fits a query. */
export type Hit = Document & {
  score: number;
  evidence?: Evidence;
  /** The memory that it replaced, when the query names that old choice. */
  was?: Memory;
};

/** A memory that a vector search found, with a score on the gate's scale. */
export type Neighbour = { id: string; score: number };

export const RERANKED = 10;
export const MAX_RESULTS = 100;
/** Added when keywords and vectors agree. */
const AGREEMENT_BONUS = 1;
const LEADING_HITS = 3;
const MAX_RELATED = 24;
const RELATED_WEIGHT = 0.25;

/** By gate score, best first. A match on a replaced memory counts for its replacement. */
export function findHits(
  index: MemoryIndex,
  query: Query,
  { weights = weighQuery(index, query), limit = RERANKED, neighbours = [] as Neighbour[] } = {},
): Hit[] {
  const hits = new Map<string, Hit>();
  for (const { document, score, evidence } of judgeMatches(index, query, weights, limit)) {
    const current = currentVersion(index, document);
    // What a follow-up borrows may strengthen a match, and never make one.
    if (!current || (query.borrowed.length > 0 && !hasAnyOf(document, query.words))) continue;
    const was = current !== document && namesOldChoice(weights, document, current) ? document.memory : undefined;
    const earlier = hits.get(current.memory.path);
    hits.set(current.memory.path, {
      ...(earlier && earlier.score >= score ? earlier : { ...current, score, evidence }),
      was: earlier?.was ?? was,
    });
  }
  for (const { id, score } of neighbours) {
    for (const near of index.find(KEYS.id(id)).filter((document) => isCurrent(index, document))) {
      const byKeyword = hits.get(near.memory.path);
      hits.set(
        near.memory.path,
        byKeyword ? { ...byKeyword, score: Math.max(byKeyword.score, score) + AGREEMENT_BONUS } : { ...near, score },
      );
    }
  }
  return [...hits.values()].sort((a, b) => b.score - a.score);
}

/** Ranked and not gated: whoever searches wants the nearest there is. */
export function searchMemories(
  project: Project,
  text: string,
  { limit = RERANKED, neighbours = [] as Neighbour[], depth = {} as Depth } = {},
): Hit[] {
  const query = rewriteQuery(text);
  const ranking = {
    query,
    decayPerWeek: loadSettings(project).settings.timeDecayPerWeek,
    marks: marks.read(project).byId,
  };
  return withIndex(
    project,
    (index) => {
      const weights = withRelatedWords(index, query);
      const hits = findHits(index, query, { weights, limit: Math.min(limit, MAX_RESULTS) + RERANKED, neighbours });
      const ranked = [...rerank(hits.slice(0, RERANKED), ranking), ...hits.slice(RERANKED)];
      const literal = findLiterally(index, text.trim()).filter(
        ({ memory }) => !hits.some((hit) => hit.memory === memory),
      );
      return [...literal, ...ranked].slice(0, limit);
    },
    depth,
  );
}

/** The words of the best matches count a little, so that memories on their subject follow them. */
function withRelatedWords(index: MemoryIndex, query: Query): Weights {
  const own = weighQuery(index, query);
  const scale = RELATED_WEIGHT * Math.max(...own.values());
  const related = new Map<string, number>();
  for (const { memory } of findHits(index, query, { weights: own }).slice(0, LEADING_HITS)) {
    for (const [key, weight] of weighQuery(index, {
      ...query,
      words: toWords([...memory.tags, memory.gist].join("\n")),
    }))
      if (!own.has(key) && index.count(key) > 1) related.set(key, (related.get(key) ?? 0) + weight * scale);
  }
  return new Map([...own, ...[...related].sort(([, a], [, b]) => b - a).slice(0, MAX_RELATED)]);
}

/** An id, or a single Chinese character, which the index holds only in pairs. */
function findLiterally(index: MemoryIndex, text: string): Hit[] {
  const isCharacter = /^[\u3400-\u9fff]$/.test(text);
  const documents = isCharacter
    ? index
        .documents()
        .filter(({ memory }) => memory.text.includes(text))
        .slice(0, MAX_RESULTS)
    : index.find(KEYS.id(text));
  return documents.filter((document) => isCurrent(index, document)).map((document) => ({ ...document, score: 0 }));
}

/** Whether a document has one of some words, or another word for it. */
export function hasAnyOf(document: Document, words: readonly Word[]): boolean {
  const counts = countWords(document);
  return words.some(({ term, concept = "" }) => counts.has(term) || counts.has(concept));
}

/** By a telling term that the new memory lacks, or by a tool, which the new one may name only to reject it. */
function namesOldChoice(weights: Weights, old: Document, current: Document): boolean {
  const termsOf = ({ words }: Document): string[] =>
    unpackWords([words.gist, ...words.tags].join(" ")).map(({ term }) => term);
  const kept = new Set(termsOf(current));
  return termsOf(old).some(
    (term) => weights.has(term) && !isEveryday(term) && (!kept.has(term) || kindsOf([term]).length > 0),
  );
}
