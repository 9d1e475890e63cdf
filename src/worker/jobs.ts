import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { catchUp } from "../capture/capture";
import { FULL_SWEEP, withIndex } from "../recall/memory-index";
import { messageOf } from "../store/files";
import { tryLock, unlock } from "../store/lock";
import { isPaused, isSwitchedOff } from "../store/pause";
import { type Project, recordIdentity } from "../store/project";
import { runUpkeep } from "../upkeep/rounds";

export type Job = (project: Project, options: { /** Someone asked for it with `flush`. */ waits: boolean }) => unknown;

/** Longer than a round of model calls may take. */
const WORKER_SILENCE_MS = 15 * 60_000;

export function refreshIndex(project: Project): void {
  withIndex(project, () => {}, { ...FULL_SWEEP, compact: "due" });
}

/** In order. Each finds out for itself whether it is due. */
const JOBS: Job[] = [refreshIndex, catchUp, recordIdentity, runUpkeep, refreshIndex];

/** Runs every job, and returns the causes of those that failed. A second worker waits for the first, and a third gives way. */
export async function runDueWork(project: Project, { waits = false } = {}): Promise<string[]> {
  const token = await takeTurn(project, "worker", waits);
  if (!token) return [];
  const failures: string[] = [];
  for (const job of isSwitchedOff() || isPaused(project) ? [refreshIndex] : JOBS) {
    try {
      await job(project, { waits });
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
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
