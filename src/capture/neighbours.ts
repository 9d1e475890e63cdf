import MiniSearch from "minisearch";
import { type Document, KEYS } from "../recall/document";
import { findMatches, weighQuery } from "../recall/match";
import type { MemoryIndex } from "../recall/memory-index";
import { rewriteQuery } from "../recall/query";
import { toWords } from "../recall/words";
import { kindsOf } from "../text/concepts";
import { fingerprint } from "../text/hash";
import { toTerms } from "../text/terms";

const NEAREST = 8;
/** Searching by the rarest terms alone keeps a large import linear. */
const SEARCHED_TERMS = 6;
const MAX_TERM_USES = 200;

/** The stored memories most like a text, whatever their status. */
export function nearestDocuments(index: MemoryIndex, text: string): Document[] {
  const weights = weighQuery(index, rewriteQuery(text));
  const byWords = findMatches(index, weights, NEAREST).map(({ document }) => document);
  // "Use yarn" and "we moved to pnpm" share no word.
  const byKind = kindsOf(toTerms(text)).flatMap((kind) => index.find(KEYS.kind(kind), NEAREST));
  return [...new Set([...index.find(KEYS.text(text)), ...byWords, ...byKind])];
}

/** Texts that are not on a shelf, such as candidates, searchable by likeness. */
export class Pool<Item extends { text: string }> {
  readonly #items: Item[];
  readonly #byFingerprint = new Map<string, Item>();
  readonly #uses = new Map<string, number>();
  readonly #engine = new MiniSearch({
    fields: ["keys"],
    tokenize: (keys) => keys.split("\n"),
    processTerm: (key) => key,
  });

  constructor(items: readonly Item[]) {
    this.#items = [...items];
  }

  add(item: Item): void {
    this.#items.push(item);
  }

  nearest(text: string): Item[] {
    if (this.#items.length === 0) return [];
    this.#catchUp();
    const uses = (key: string): number => this.#uses.get(key) ?? 0;
    const rarest = keysOf(text)
      .filter((key) => uses(key) > 0 && uses(key) <= MAX_TERM_USES)
      .sort((a, b) => uses(a) - uses(b));
    const found = this.#engine.search(rarest.slice(0, SEARCHED_TERMS).join("\n")).slice(0, NEAREST);
    return [...new Set([this.#byFingerprint.get(fingerprint(text)), ...found.map(({ id }) => this.#items[id])])].filter(
      (item) => item !== undefined,
    );
  }

  /** Items are indexed only once something is sought, which a repeat never needs. */
  #catchUp(): void {
    for (const item of this.#items.slice(this.#engine.documentCount)) {
      const keys = keysOf(item.text);
      for (const key of keys) this.#uses.set(key, (this.#uses.get(key) ?? 0) + 1);
      this.#engine.add({ id: this.#engine.documentCount, keys: keys.join("\n") });
      this.#byFingerprint.set(fingerprint(item.text), item);
    }
  }
}

function keysOf(text: string): string[] {
  const words = toWords(text.slice(0, 1_000));
  return [
    ...new Set([
      ...words.flatMap(({ term, concept }) => (concept ? [term, concept] : [term])),
      ...kindsOf(words.map(({ term }) => term)).map(KEYS.kind),
    ]),
  ];
}
