import { DEFAULTS } from "../store/settings";
import { describeQuery, type Evidence, gatherEvidence } from "./evidence";
import fitted from "./gate-weights.json";
import { findMatches, type Match, type Weights } from "./match";
import type { MemoryIndex } from "./memory-index";
import type { Query } from "./query";

export type Judged = Match & {
  evidence: Evidence;
  /** Log odds of relevance, shifted so that 2 is the default gate. */
  score: number;
};
export type GateWeights = Partial<Record<keyof Evidence | "bias", number>>;

/** Weighs the evidence for the best keyword matches. `npm run fit` makes the weights. */
export function judgeMatches(index: MemoryIndex, query: Query, weights: Weights, limit: number): Judged[] {
  const matches = findMatches(index, weights, limit);
  if (matches.length === 0) return [];
  const asked = describeQuery(query, weights, index.size);
  return matches.map((match, at) => {
    const evidence = gatherEvidence(asked, match, matches[at === 0 ? 1 : 0]?.bm25 ?? 0);
    return {
      ...match,
      evidence,
      score: scoreEvidence(evidence, match.document.words.cues.length > 0 ? fitted.withCues : fitted.withoutCues),
    };
  });
}

export function scoreEvidence(evidence: Evidence, weights: GateWeights): number {
  // "Install the dependencies" is all routine words, and still calls for "Install dependencies with pnpm".
  return Math.max(
    weighEvidence(evidence, weights),
    evidence.restates ? DEFAULTS.minScoreThreshold : Number.NEGATIVE_INFINITY,
  );
}

export function weighEvidence(evidence: Evidence, weights: GateWeights): number {
  let score = weights.bias ?? 0;
  for (const sign in evidence) score += evidence[sign as keyof Evidence] * (weights[sign as keyof Evidence] ?? 0);
  return score;
}
