import { DAY_MS } from "../memory/dates";
import type { Memory } from "../memory/types";
import { levelValue } from "../store/queue";
import type { Place } from "../store/shelves";
import { isTelling, kindsOf, scenesOf } from "../text/concepts";
import { fingerprint } from "../text/hash";
import { toTerms } from "../text/terms";
import { pathKey } from "./paths";
import { packWords, toWords, unpackWords, type Word } from "./words";

/** One shelf file as the index holds it. */
export type IndexedFile = { place: Place; stamp: string } & (Document | { problem: string });

export type Document = {
  memory: Memory;
  hasSecret?: boolean;
  /** Packed words. Tags and cues stay apart, since the gate asks how much of a single one a prompt covers. */
  words: { gist: string; rest: string; paths: string; tags: string[]; cues: string[] };
  scenes: string[];
};

export const ID_START = 2;

/** Keys for lookups other than by word. No term starts with one of these signs. */
export const KEYS = {
  id: (id: string) => `=${id}`,
  text: (text: string) => `%${fingerprint(text)}`,
  replaces: (id: string) => `<${id}`,
  replacedBy: (id: string) => `>${id}`,
  idStart: (id: string) => `?${id.slice(0, ID_START)}`,
  fileName: (name: string) => `*${name}`,
  kind: (kind: string) => `^${kind}`,
  tag: (tag: string) => `#${tag}`,
  /** Newest first. */
  notes: (branch = "") => `!notes:${branch}`,
  pinned: "!pinned",
  /** Active memories other than session notes, by standing. */
  lasting: "!lasting",
  problems: "!problems",
};

/** Of a long record. Past this much, words add noise faster than meaning. */
const MAX_INDEXED_CHARACTERS = 6_000;
const MAX_PHRASES = 24;
const MAX_INFERRED_TAGS = 3;
const MAX_SCENES = 3;

export function toDocument(memory: Memory, cachedCues: readonly string[] = []): Document {
  const pack = (text: string): string => packWords(toWords(text));
  const packEach = (phrases: readonly string[]): string[] =>
    phrases
      .slice(0, MAX_PHRASES)
      .map((phrase) => pack(phrase.slice(0, 200)))
      .filter(Boolean);
  const tags = [...new Set([...memory.tags, ...(memory.topic ? [memory.topic] : [])])].filter(
    (tag) => tag !== memory.type,
  );
  const gist = pack(memory.gist);
  const inGist = new Set(gist.split(" "));
  const gistWords = unpackWords(gist);
  const gistTerms = gistWords.map(({ term }) => term);
  const body = memory.gist === memory.text ? "" : memory.text.slice(0, MAX_INDEXED_CHARACTERS);
  // A memory that names Postgres is about the database, whether or not it says so.
  const kinds = kindsOf(gistTerms);
  const rest = pack([memory.type, ...kinds, body].join("\n")).split(" ");
  const words = {
    gist,
    rest: [...new Set(rest)].filter((word) => !inGist.has(word)).join(" "),
    paths: packEach(memory.paths ?? []).join(" "),
    tags: tags.length > 0 ? packEach(tags) : [...inferTags(gistWords), ...packEach(kinds)],
    cues: packEach(memory.cues?.length ? memory.cues : cachedCues),
  };
  const tagged = scenesOf(toTerms(tags.join(" ")));
  const scenes = tagged.length > 0 ? tagged : scenesOf(gistTerms);
  return { memory, words, scenes: scenes.slice(0, MAX_SCENES) };
}

/** The gate expects tags, so a memory without any gets its tools and its first words of the lexicon. */
function inferTags(words: readonly Word[]): string[] {
  const tools = words.filter(({ term }) => kindsOf([term]).length > 0);
  const subjects = [...tools, ...words.filter(({ term, concept }) => concept && isTelling(term))];
  return [...new Set(subjects.map((word) => packWords([word])))].slice(0, MAX_INFERRED_TAGS);
}

/** Each term and concept of a document, with how often it occurs. A tag counts double, being chosen. */
export function countWords({ words }: Document): Map<string, number> {
  const counts = new Map<string, number>();
  const all = [words.gist, words.rest, words.paths, ...words.tags, ...words.tags, ...words.cues];
  for (const { term, concept } of all.flatMap(unpackWords)) {
    counts.set(term, (counts.get(term) ?? 0) + 1);
    if (concept) counts.set(concept, (counts.get(concept) ?? 0) + 1);
  }
  return counts;
}

/** The other keys under which a file is listed, each with the value by which that list is ordered. */
export function listingsOf(file: IndexedFile): Map<string, number> {
  if ("problem" in file) return new Map([[KEYS.problems, 0]]);
  const { memory } = file;
  const day = Math.round(Date.parse(memory.date) / DAY_MS);
  const standing = (levelValue(memory.importance) * 4 + levelValue(memory.confidence) * 2) * 100_000 + day;
  const keys = [KEYS.id(memory.id), KEYS.text(memory.text), ...(memory.supersedes ?? []).map(KEYS.replaces)];
  keys.push(KEYS.idStart(memory.id), KEYS.fileName(file.place.slice(file.place.lastIndexOf("/") + 1)));
  if (memory.replaced_by) keys.push(KEYS.replacedBy(memory.replaced_by));
  if (memory.status === "active") {
    keys.push(...kindsOf(unpackWords(file.words.gist).map(({ term }) => term)).map(KEYS.kind));
    keys.push(...(memory.paths ?? []).map(pathKey), ...(memory.pinned ? [KEYS.pinned] : []));
    if (memory.type !== "session")
      keys.push(KEYS.lasting, ...memory.tags.filter((tag) => tag !== memory.type).map(KEYS.tag));
  }
  const listings = new Map(keys.map((key) => [key, standing]));
  // A stamp begins with the time of the last write, which orders the notes of one day.
  if (memory.status === "active" && memory.type === "session")
    listings.set(KEYS.notes(memory.branch), day + Number.parseFloat(file.stamp) / 1e13);
  return listings;
}
