// Fits the gate's weights to bench/data/recall, and reports each project's score under weights fitted without it.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Evidence } from "../src/recall/evidence";
import { type GateWeights, scoreEvidence, weighEvidence } from "../src/recall/gate";
import { MAX_GAP } from "../src/recall/prompt";
import { DEFAULTS } from "../src/store/settings";
import { fitLogistic } from "./fit/logistic";
import { runTrials, type Size, type Trial } from "./fit/trials";
import { RECALL_SETS } from "./generate";

const PENALTY = 2;
const PADDING = 2_000;
/** What a trial counts, and the weight that sets the gate. Few of the near misses are near a tiny store, so it must be quieter. */
const SIZES: Record<Size, { counts: number; sign: keyof GateWeights; quieter: number }> = {
  whole: { counts: 1, sign: "bias", quieter: 0 },
  tiny: { counts: 0.25, sign: "smallStore", quieter: 0.04 },
  padded: { counts: 0.3, sign: "largeStore", quieter: 0.01 },
};
/** Prompts from elsewhere outnumber a project's own, and their labels are assumed. */
const IDLE_WEIGHT = 0.4;
/**
 * The share of prompts needing nothing that must get nothing. A third of them are written as near misses, so ordinary
 * prompts are quieter. A lower gate buys more hits where there are cues.
 */
const QUIET = { withCues: 0.9, withoutCues: 0.91 };
const GATE = DEFAULTS.minScoreThreshold;

type Scored = Trial & { scores: Map<string, number> };

function fit(trials: readonly Trial[], quiet: number): GateWeights {
  const signs = Object.keys(trials.flatMap(({ matches }) => matches)[0]?.evidence ?? {}) as (keyof Evidence)[];
  const examples = trials.flatMap(({ matches, relevant, size, idle }) =>
    matches.map(({ id, evidence }) => ({
      inputs: signs.map((sign) => evidence[sign]),
      label: relevant.includes(id),
      weight: SIZES[size].counts * (idle ? IDLE_WEIGHT : 1),
    })),
  );
  const fitted = fitLogistic(examples, PENALTY);
  const weights: GateWeights = Object.fromEntries([...signs, "bias"].map((sign, at) => [sign, fitted[at]]));
  return calibrate(trials, { ...weights, smallStore: 0, largeStore: 0 }, quiet);
}

/** Sets the bias, and the weights of a store's size, so that each size of store is as quiet as it should be. */
function calibrate(trials: readonly Trial[], fitted: GateWeights, quiet: number): GateWeights {
  const weights = { ...fitted };
  for (const [size, { sign, quieter }] of Object.entries(SIZES)) {
    const empty = trials.filter((trial) => trial.size === size && !trial.idle && trial.relevant.length === 0);
    const isQuiet = ({ matches }: Trial): boolean =>
      matches.every(({ evidence }) => weighEvidence(evidence, weights) < GATE);
    weights[sign] = 0;
    for (let step = 8; step > 0.001; step /= 2)
      weights[sign] += empty.filter(isQuiet).length >= (quiet + quieter) * empty.length ? step : -step;
  }
  return weights;
}

function score(trial: Trial, weights: GateWeights): Scored {
  const ranked = trial.matches.map(({ id, evidence }): [string, number] => [id, scoreEvidence(evidence, weights)]);
  return { ...trial, scores: new Map(ranked.sort((a, b) => a[1] - b[1])) };
}

function summarise(trials: readonly Scored[]): string {
  const outcomes = trials.map(({ scores, relevant, idle }) => {
    const floor = Math.max(GATE, Math.max(...scores.values()) - MAX_GAP);
    const injected = [...scores]
      .filter(([, value]) => value >= floor)
      .sort((a, b) => b[1] - a[1])
      .slice(0, DEFAULTS.maxRetrievedMemories);
    return { idle, needs: relevant.length > 0, right: injected.map(([id]) => relevant.includes(id)) };
  });
  const share = (values: boolean[]): string => (values.filter(Boolean).length / values.length).toFixed(3);
  const own = outcomes.filter(({ idle }) => !idle);
  const quiet = (some: typeof outcomes): string =>
    share(some.filter(({ needs }) => !needs).map(({ right }) => right.length === 0));
  const hit = share(own.filter(({ needs }) => needs).map(({ right }) => right.includes(true)));
  return `hit ${hit}  precision ${share(own.flatMap(({ right }) => right))}  quiet ${quiet(own)}  quiet on other prompts ${quiet(outcomes.filter(({ idle }) => idle))}`;
}

const projects = readdirSync(RECALL_SETS);
const entries = Object.entries(QUIET).map(([name, quiet]) => {
  const cues = name === "withCues";
  const trials = projects.flatMap((project) => runTrials(join(RECALL_SETS, project), cues, PADDING));
  const validated = projects.flatMap((project) => {
    const weights = fit(
      trials.filter((trial) => trial.project !== project),
      quiet,
    );
    return trials.filter((trial) => trial.project === project).map((trial) => score(trial, weights));
  });
  console.log(cues ? "With cues" : "Without cues");
  for (const project of projects)
    console.log(
      `  ${project.padEnd(16)}${summarise(validated.filter((trial) => trial.project === project && trial.size === "whole"))}`,
    );
  for (const size of Object.keys(SIZES))
    console.log(`  ${`all, ${size}`.padEnd(16)}${summarise(validated.filter((trial) => trial.size === size))}`);
  const rounded = Object.entries(fit(trials, quiet)).map(([sign, weight]) => [sign, Number(weight.toFixed(2))]);
  return [name, Object.fromEntries(rounded)];
});
writeFileSync(
  join(__dirname, "../src/recall/gate-weights.json"),
  `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`,
);
