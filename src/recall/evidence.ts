import { isIdentifier } from "../text/terms";
import { type Match, priorWeight, type Weights } from "./match";
import { covers } from "./paths";
import type { Query } from "./query";
import { unpackWords, type Word } from "./words";

/** The signs that a memory fits a query. The gate's weights are fitted to these. */
export type Evidence = ReturnType<typeof gatherEvidence>;

export type Asked = {
  query: Query;
  weights: Weights;
  storeSize: number /** Adjacent terms. */;
  pairs: Set<string>;
  totalWeight: number;
};

/** What a word is worth when the prompt has only another word for it. */
const SYNONYM_CREDIT = 0.8;

export function describeQuery(query: Query, weights: Weights, storeSize: number): Asked {
  const terms = query.words.map(({ term }) => term);
  const totalWeight = [...new Set(terms)].reduce((sum, term) => sum + priorWeight(term), 0);
  return {
    query,
    weights,
    storeSize,
    totalWeight,
    pairs: new Set(terms.slice(1).map((term, at) => `${terms[at]} ${term}`)),
  };
}

export function gatherEvidence(
  { query, weights, storeSize, pairs, totalWeight }: Asked,
  { document, bm25 }: Match,
  rivalBm25: number,
) {
  const gist = unpackWords(document.words.gist);
  const tags = document.words.tags.map(unpackWords);
  const cues = document.words.cues.map(unpackWords);
  const [inTags, inCues] = [tags.flat(), cues.flat()];
  const all = [
    ...gist,
    ...inTags,
    ...inCues,
    ...unpackWords(document.words.paths),
    ...unpackWords(document.words.rest),
  ];

  const matched = all.filter(({ term }) => weights.has(term));
  const mass = (words: readonly Word[]): number =>
    sum([...new Set(words.map(({ term }) => term))].map((term) => weights.get(term) ?? 0));
  const saidDirectly = new Set(matched.map(({ concept }) => concept));
  const synonyms = [...new Set(all.map(({ concept }) => concept))].filter((concept) => !saidDirectly.has(concept));
  const synonymWeights = synonyms.map((concept) => weights.get(concept ?? "") ?? 0);
  const strengths = matchedRuns(query.words, all, weights).sort((a, b) => b - a);
  const cueCovers = cues.map((cue) => coverOf(cue, weights)).sort((a, b) => b - a);
  const tagCovers = tags.map((tag) => coverOf(tag, weights)).sort((a, b) => b - a);
  const phrases = new Set(
    [gist, ...tags, ...cues]
      .flatMap((words) => words.slice(1).map(({ term }, at) => `${words[at]?.term} ${term}`))
      .filter((pair) => pairs.has(pair)),
  );
  const sharesScene = document.scenes.some((scene) => query.scenes.includes(scene));

  return {
    bm25: Math.log1p(bm25),
    lead: (bm25 - rivalBm25) / Math.max(bm25, rivalBm25),
    gist: Math.log1p(mass(gist)),
    tags: Math.log1p(mass(inTags)),
    cues: Math.log1p(mass(inCues)),
    synonyms: Math.log1p(sum(synonymWeights)),
    strongest: strengths[0] ?? 0,
    second: strengths[1] ?? 0,
    third: strengths[2] ?? 0,
    bestCue: cueCovers[0] ?? 0,
    otherCues: Math.log1p(sum(cueCovers.slice(1))),
    bestTag: tagCovers[0] ?? 0,
    otherTags: Math.log1p(sum(tagCovers.slice(1))),
    phrases: Math.log1p(phrases.size),
    identifiers: Math.min(1, mass(matched.filter(({ term }) => isIdentifier(term)))),
    file: Number(
      query.files.some((file) =>
        document.memory.paths?.some((pattern) => covers(pattern, file) || pattern.endsWith(`/${file}`)),
      ),
    ),
    share: Math.min(1, sum(strengths) / Math.max(totalWeight, 1)),
    promptLength: Math.log1p(totalWeight),
    memoryLength: Math.log1p(all.length),
    storeSize: Math.log10(Math.max(storeSize, 3)),
    sameScene: Number(sharesScene),
    otherScene: Number(!sharesScene && document.scenes.length > 0 && query.scenes.length > 0),
    replaced: Number(document.memory.status === "deprecated"),
  };
}

/** The strength of each separate thing that the prompt shares with the memory. A repeat or a synonym is not separate. */
function matchedRuns(asked: readonly Word[], stored: readonly Word[], weights: Weights): number[] {
  const has = new Set(stored.flatMap(({ term, concept }) => [term, concept]));
  const runs = new Map<string, number>();
  let previous: { term: string; run: string } | undefined;
  for (const { term, concept } of asked) {
    const strength = Math.max(
      has.has(term) ? (weights.get(term) ?? 0) : 0,
      concept && has.has(concept) ? (weights.get(concept) ?? 0) : 0,
    );
    if (strength === 0) {
      previous = undefined;
      continue;
    }
    // Chinese pairs that overlap are one word.
    const run: string = previous && term > "\u3400" && previous.term[1] === term[0] ? previous.run : (concept ?? term);
    runs.set(run, Math.max(strength, runs.get(run) ?? 0) + (run === previous?.run ? 0.15 : 0));
    previous = { term, run };
  }
  return [...runs.values()].map((strength) => Math.min(strength, 1.3));
}

/** High when the prompt says most of a phrase, and that part is telling. */
function coverOf(phrase: readonly Word[], weights: Weights): number {
  const credits = phrase.map(({ term, concept = "" }) =>
    weights.has(term) ? 1 : weights.has(concept) ? SYNONYM_CREDIT : 0,
  );
  if (!credits.some(Boolean)) return 0;
  const priors = phrase.map(({ term }) => priorWeight(term));
  const share = sum(credits.map((credit, at) => credit * (priors[at] as number))) / sum(priors);
  return share * Math.sqrt(sum(phrase.map(({ term, concept = "" }) => weights.get(term) ?? weights.get(concept) ?? 0)));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
