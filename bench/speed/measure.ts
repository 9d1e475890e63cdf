import type { Run } from "../../src/host/play";
import type { World } from "./world";

export type Result = { name: string; value: number; unit: "× node" | "ms" | "s" | "MB"; milliseconds?: number };

/** Prepares one run, untimed, and returns the part to time. */
export type Case = {
  name: string;
  prepare(): () => Run;
  /** It may start the worker. */
  spawns?: boolean;
  runs?: number;
};

const WARM_UPS = 2;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function elapsed(run: () => Run): number {
  const start = performance.now();
  const { status, stdout, stderr } = run();
  if (status !== 0 || stdout.includes("could not do its part"))
    throw new Error(`a timed run failed: ${stderr}${stdout}`);
  return performance.now() - start;
}

/** Whole processes, each next to a bare start of Node, so that a busy moment slows both. */
export function timeProcess(world: World, { name, prepare, spawns, runs = 7 }: Case): Result {
  const samples = Array.from({ length: runs + Math.min(runs - 1, WARM_UPS) }, () => {
    const run = prepare();
    const sample = { bare: elapsed(() => world.node(["-e", "0"])), own: elapsed(run) };
    if (spawns) world.settle();
    return sample;
  }).slice(-runs);
  const milliseconds = median(samples.map(({ own }) => own));
  return { name, milliseconds, value: milliseconds / median(samples.map(({ bare }) => bare)), unit: "× node" };
}

/** Requests to a server that is already running. */
export async function timeRequest(name: string, prepare: () => () => Promise<unknown>, runs = 9): Promise<Result> {
  const samples: number[] = [];
  for (let run = 0; run < runs + WARM_UPS; run++) {
    const request = prepare();
    const start = performance.now();
    await request();
    samples.push(performance.now() - start);
  }
  return { name, value: median(samples.slice(WARM_UPS)), unit: "ms" };
}
