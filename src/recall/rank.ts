import { daysSince } from "../memory/dates";
import type { Memory, MemoryType } from "../memory/types";
import { lastVerified, type Mark } from "../store/marks";
import { levelValue } from "../store/queue";
import type { Query } from "./query";

const MATCH_WEIGHT = 0.5;
const FRESHNESS_WEIGHT = 0.3;
const CONFIDENCE_WEIGHT = 0.2;
const POLARITY_BONUS = 0.08;
const SCENE_BONUS = 0.04;
const FRESH_DAYS = 7;
/** At the default decay of 0.1 a week. A todo is worth half on its thirtieth day. */
const HALF_LIFE_DAYS: Record<MemoryType, number> = {
  todo: 23,
  session: 23,
  preference: 180,
  entity: 365,
  pitfall: 365,
  decision: 730,
  convention: 730,
};
/** A gate score this far below the best one counts as half as good a match. */
const HALF_MATCH_GAP = 2;

export type Ranking = { query: Pick<Query, "action" | "scenes">; decayPerWeek: number; marks: Record<string, Mark> };

/** Best first. It only reorders: what passed the gate is never dropped for its age. */
export function rerank<Hit extends { memory: Memory; score: number; scenes: string[] }>(
  hits: readonly Hit[],
  { query: { action, scenes }, decayPerWeek, marks }: Ranking,
): Hit[] {
  const best = Math.max(...hits.map(({ score }) => score));
  const wanted = action === "avoid" ? "negative" : action === "howto" ? "positive" : undefined;
  const rank = ({ memory, score, scenes: own }: Hit): number =>
    MATCH_WEIGHT * 0.5 ** ((best - score) / HALF_MATCH_GAP) +
    FRESHNESS_WEIGHT * freshness(memory, marks[memory.id], decayPerWeek) +
    CONFIDENCE_WEIGHT * confidence(memory, marks[memory.id]) +
    ((memory.polarity ?? "positive") === wanted ? POLARITY_BONUS : 0) +
    (own.some((scene) => scenes.includes(scene))
      ? SCENE_BONUS
      : own.length > 0 && scenes.length > 0
        ? -SCENE_BONUS
        : 0);
  return hits
    .map((hit) => ({ hit, rank: rank(hit) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ hit }) => hit);
}

export function freshness(memory: Memory, mark: Mark | undefined, decayPerWeek: number): number {
  const ageing = Math.max(0, daysSince(lastVerified(memory, mark)) - FRESH_DAYS);
  return 0.5 ** ((ageing / HALF_LIFE_DAYS[memory.type]) * (decayPerWeek / 0.1));
}

/** Each time that it is said again halves the remaining doubt. */
function confidence(memory: Memory, mark: Mark | undefined): number {
  const doubt = 0.6 - 0.5 * levelValue(memory.confidence);
  return 1 - doubt * 0.5 ** (mark?.confirmed ?? 0);
}
