import { isTelling, kindsOf } from "../text/concepts";
import { hasHan, isIdentifier } from "../text/terms";
import { type Manner, mannerOf } from "./manner";
import { type Match, priorWeight, type Weights } from "./match";
import { covers } from "./paths";
import type { Query } from "./query";
import { unpackWords, type Word } from "./words";

/** The signs that a memory fits a query. The gate's weights are fitted to these. */
export type Evidence = ReturnType<typeof gatherEvidence>;

/** What is worked out once for a query. */
export type Asked = {
  query: Query;
  weights: Weights;
  storeSize: number;
  manner: Manner;
  totalWeight: number;
  /** The words that some memory has, with their positions and the terms before them. */
  known: (Word & { at: number; before?: string })[];
  /** The Chinese characters of its telling words. */
  characters: string[];
};

/** What a word is worth when the prompt has only another word for it. */
const SYNONYM_CREDIT = 0.8;
/** Added for each further pair that a Chinese word is long. */
const LONGER_WORD_BONUS = 0.15;
const MAX_STRENGTH = 1.3;
/** Matches this close together, in words, belong to one thought. */
const WINDOW = 6;
/** A memory's subject comes within its first words. */
const OPENING_WORDS = 5;
/** A prompt restates a memory when the words that they share are this much of each. */
const RESTATING = { prompt: 0.55, gist: 0.2 };
/** The size of the labelled stores. Fewer memories match by chance less often, and more of them more often. */
const USUAL_STORE = 70;

export function describeQuery(query: Query, weights: Weights, storeSize: number): Asked {
  const { words, borrowed } = query;
  const terms = [...new Set(words.map(({ term }) => term))];
  const placed = [...words, ...borrowed.map((term): Word => ({ term }))].map((word, at) => ({
    ...word,
    at,
    before: words[at - 1]?.term,
  }));
  return {
    query,
    weights,
    storeSize,
    // A follow-up is bound to point back, so its manner says nothing.
    manner: mannerOf(borrowed.length > 0 ? "" : query.prose),
    totalWeight: sum([...terms, ...borrowed].map(priorWeight)),
    known: placed.filter(({ term, concept = "" }) => weights.has(term) || weights.has(concept)),
    characters: [...new Set(terms.filter((term) => hasHan(term) && priorWeight(term) > 0.5).join(""))],
  };
}

export function gatherEvidence(asked: Asked, { document, bm25 }: Match, rivalBm25: number) {
  const { query, weights, storeSize, totalWeight, characters } = asked;
  const { gist, tags, cues, paths, rest } = document.words;
  const [inGist, inTags, inCues] = [padded([gist]), padded(tags), padded(cues)];
  const all = inGist + inTags + inCues + padded([paths, rest]);
  const shared = [...weights.keys()].filter((key) => holds(all, key));
  const sharedTerms = shared.filter((key) => !key.startsWith("~"));
  const mass = (packed: string): number =>
    Math.log1p(sum(sharedTerms.map((term) => (holds(packed, term) ? (weights.get(term) ?? 0) : 0))));
  const coversOf = (phrases: readonly string[]): number[] =>
    descending(
      phrases
        .filter((phrase) => shared.some((key) => phrase.includes(key)))
        .map((phrase) => coverOf(unpackWords(phrase), weights)),
    );

  const matched = asked.known.filter(({ term, concept = "" }) => shared.includes(term) || shared.includes(concept));
  const names = matched.filter(({ term }) => isIdentifier(term));
  const separate = matched.filter((word) => !names.some((name) => isPartOf(name, word)));
  const runs = toRuns(separate, (key) => (shared.includes(key) ? (weights.get(key) ?? 0) : 0));
  const strengths = descending(runs.map(({ strength }) => strength));
  const synonyms = shared.filter(
    (key) => key.startsWith("~") && !matched.some(({ term, concept }) => concept === key && shared.includes(term)),
  );
  const bare = all.replace(/~[^ ]*/g, "");
  const phrases = new Set(
    matched.map(({ term, before }) => ` ${before} ${term} `).filter((pair) => bare.includes(pair)),
  );
  const [cueCovers, tagCovers] = [coversOf(cues), coversOf(tags)];
  const isHan = hasHan(query.prose);
  const matchedTerms = [...new Set(matched.map(({ term }) => term))];
  const promptShare = sum(matchedTerms.map(priorWeight)) / totalWeight;
  const gistShare = sharedTerms.filter((term) => holds(inGist, term)).length / (gist.split(" ").length + 2);
  const telling = Number(matched.some(({ term }) => isTelling(term)));

  return {
    lead: (bm25 - rivalBm25) / Math.max(bm25, rivalBm25),
    opening: mass(padded([gist.split(" ", OPENING_WORDS).join(" ")])),
    tags: mass(inTags),
    cues: mass(inCues),
    synonyms: Math.log1p(sum(synonyms.map((concept) => weights.get(concept) ?? 0))),
    concepts: Math.log1p(sum(shared.map((key) => (key.startsWith("~") ? (weights.get(key) ?? 0) : 0)))),
    name: Number(names.length > 0),
    strongest: strengths[0] ?? 0,
    second: strengths[1] ?? 0,
    matches: Math.log1p(strengths.length),
    together: Math.log1p(
      Math.max(
        0,
        ...runs.map(({ at }) => sum(runs.map((run) => (run.at >= at && run.at < at + WINDOW ? run.strength : 0)))),
      ),
    ),
    bestCue: cueCovers[0] ?? 0,
    bestTag: tagCovers[0] ?? 0,
    otherTags: Math.log1p(sum(tagCovers.slice(1))),
    phrases: Math.log1p(phrases.size),
    characters: characters.filter((character) => bare.includes(character)).length / (characters.length + 3),
    tool: Number(kindsOf(sharedTerms.filter((term) => priorWeight(term) === 1)).length > 0),
    file: Number(
      query.files.some((file) =>
        document.memory.paths?.some((pattern) => pattern.endsWith(`/${file}`) || covers(pattern, file)),
      ),
    ),
    share: Math.min(1, sum(strengths) / Math.max(totalWeight, 1)),
    restates: Number(
      matchedTerms.length >= (isHan ? 3 : 2) && promptShare >= RESTATING.prompt && gistShare >= RESTATING.gist,
    ),
    preference: Number(document.memory.type === "preference"),
    pitfall: Number(document.memory.type === "pitfall") * asked.manner.reportsError,
    replaced: Number(document.memory.status === "deprecated"),
    promptLength: Math.log1p(totalWeight),
    isChinese: Number(isHan),
    otherLanguage: Number(isHan !== hasHan(gist)),
    orders: Number(query.action === "add" || query.action === "change" || query.action === "remove"),
    ...asked.manner,
    telling,
    smallStore: telling * Math.max(0, Math.log10(USUAL_STORE / Math.max(storeSize, 4))),
    largeStore: Math.max(0, Math.log10(storeSize / USUAL_STORE)),
  };
}

/** GitHub is one match, and not also git, hub and github. A name's parts stand just before it. */
function isPartOf(name: Asked["known"][number], { term, at }: Asked["known"][number]): boolean {
  const parts = name.term.split("_");
  // A stem may end in another letter than its word.
  return at < name.at && name.at - at <= parts.length + 1 && parts.join("").includes(term.slice(0, -1));
}

/** The separate things that the prompt shares with a memory. A repeat or a synonym is not separate. */
function toRuns(matched: Asked["known"], weigh: (key: string) => number): { at: number; strength: number }[] {
  const runs = new Map<string, { at: number; strength: number }>();
  let name = "";
  matched.forEach(({ term, concept, at }, position) => {
    const previous = matched[position - 1];
    // Chinese pairs that overlap are one word.
    const continues = previous?.at === at - 1 && hasHan(term) && previous.term[1] === term[0];
    if (!continues) name = concept ?? term;
    const strength =
      Math.max(weigh(term), weigh(concept ?? ""), runs.get(name)?.strength ?? 0) + (continues ? LONGER_WORD_BONUS : 0);
    runs.set(name, { at: runs.get(name)?.at ?? at, strength: Math.min(strength, MAX_STRENGTH) });
  });
  return [...runs.values()];
}

/** High when the prompt says most of a phrase, and that part is telling. */
function coverOf(phrase: readonly Word[], weights: Weights): number {
  let [whole, said, telling] = [0, 0, 0];
  for (const { term, concept = "" } of phrase) {
    const prior = priorWeight(term);
    whole += prior;
    said += prior * (weights.has(term) ? 1 : weights.has(concept) ? SYNONYM_CREDIT : 0);
    telling += weights.get(term) ?? weights.get(concept) ?? 0;
  }
  return (said / whole) * Math.sqrt(telling);
}

/** Packed words are searched as text, which is far quicker in a cold process than unpacking them. */
function padded(phrases: readonly string[]): string {
  return ` ${phrases.join("  ")} `;
}

function holds(packed: string, key: string): boolean {
  return key.startsWith("~") ? packed.includes(`${key} `) : packed.includes(` ${key} `) || packed.includes(` ${key}~`);
}

function descending(values: number[]): number[] {
  return values.sort((a, b) => b - a);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
