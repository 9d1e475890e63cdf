import { utimes } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { catchUp } from "../capture/capture";
import { captureByModel } from "../capture/model-capture";
import { writeCues } from "../model/cue-writer";
import { refreshVectors } from "../model/vectors";
import { FULL_SWEEP, withIndex } from "../recall/memory-index";
import { messageOf } from "../store/files";
import { tryLock, unlock } from "../store/lock";
import { isPaused, isSwitchedOff } from "../store/pause";
import { type Project, recordIdentity } from "../store/project";
import { runUpkeep } from "../upkeep/rounds";

export type Job = (project: Project, options: { /** Someone asked for it with `flush`. */ waits: boolean }) => unknown;

/** Longer than any job keeps the worker from showing a sign of life. */
const WORKER_SILENCE_MS = 15 * 60_000;
const HEARTBEAT_MS = 60_000;

export function refreshIndex(project: Project): void {
  withIndex(project, () => {}, { ...FULL_SWEEP, compact: "due" });
}

/** Capture comes first. A failed call has posted its own notice, so only someone who waits is told again. */
async function runModelWork(project: Project, { waits }: { waits: boolean }): Promise<void> {
  const failure = (await captureByModel(project, waits)) ?? (await writeCues(project, waits));
  if (failure && waits) throw new Error(failure);
}

/** In order. Each finds out for itself whether it is due. */
const JOBS: Job[] = [refreshIndex, catchUp, recordIdentity, runUpkeep, runModelWork, refreshIndex, refreshVectors];

/** Runs every job, and returns the causes of those that failed. A second worker waits for the first, and a third gives way. */
export async function runDueWork(project: Project, { waits = false } = {}): Promise<string[]> {
  const token = await takeTurn(project, "worker", waits);
  if (!token) return [];
  const heartbeat = setInterval(() => utimes(token, new Date(), new Date(), () => {}), HEARTBEAT_MS);
  const failures: string[] = [];
  for (const job of isSwitchedOff() || isPaused(project) ? [refreshIndex] : JOBS) {
    try {
      await job(project, { waits });
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  clearInterval(heartbeat);
  unlock(token);
  return [...new Set(failures)];
}

/** Nothing when another process is already next in line, and so will see all that this one would. */
export async function takeTurn(project: Project, name: string, waits: boolean): Promise<string | undefined> {
  const take = (lock: string): string | undefined => tryLock(join(project.privateDir, lock), WORKER_SILENCE_MS);
  const place = waits ? undefined : take(`${name}-next`);
  if (!waits && !place) return undefined;
  let token = take(name);
  for (; !token; token = take(name)) await setTimeout(25);
  if (place) unlock(place);
  return token;
}
