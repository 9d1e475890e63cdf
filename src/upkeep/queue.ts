import { relate } from "../capture/judge";
import { Pool } from "../capture/neighbours";
import { DAY_MS } from "../memory/dates";
import { withLock } from "../store/lock";
import type { Project } from "../store/project";
import { type Candidate, listPending, queue, settled, worth } from "../store/queue";

const EXPIRE_AFTER_DAYS = 30;
/** One that is sure, important, said twice or in conflict with a memory is worth more, and waits for good. */
const LOW_WORTH = 1;
const MAX_EXPIRED = 2_000;

/** Merges near-duplicates into the best of them, and sets aside what is old and of little worth. */
export function tendQueue(project: Project): void {
  // Compared outside the lock: after an import the queue may be long.
  const twins = findTwins(listPending(project));
  const isOld = (candidate: Candidate): boolean =>
    Date.now() - Date.parse(candidate.queued_at) > EXPIRE_AFTER_DAYS * DAY_MS && worth(candidate) <= LOW_WORTH;
  if (twins.size === 0 && !queue.read(project).pending.some(isOld)) return;

  withLock(project, () => {
    const waiting = new Map(queue.read(project).pending.map((candidate) => [candidate.id, candidate]));
    for (const [id, keptId] of twins) {
      const [twin, kept] = [waiting.get(id), waiting.get(keptId)];
      if (!twin || !kept) continue;
      kept.confirmations += twin.confirmations;
      waiting.delete(id);
    }
    const old = [...waiting.values()].filter(isOld);
    // They arrive before they leave, so that a crash in between loses nothing.
    settled.update(project, (data) => {
      const others = data.expired.filter(({ id }) => !waiting.has(id));
      data.expired = [...others, ...old].slice(-Math.max(MAX_EXPIRED, old.length));
    });
    queue.update(project, (data) => {
      data.pending = [...waiting.values()].filter((candidate) => !isOld(candidate));
    });
  });
}

/** From each repeat to the earlier candidate that it repeats. One that another links to must stay. */
function findTwins(candidates: readonly Candidate[]): Map<string, string> {
  const linked = new Set(
    candidates.flatMap(({ target, supersedes = [], replaced_by }) => [target?.id, replaced_by, ...supersedes]),
  );
  const kept = new Pool<Candidate>([]);
  const twins = new Map<string, string>();
  for (const candidate of candidates) {
    const twin = kept
      .nearest(candidate.text)
      .find((other) => other.global === candidate.global && relate(other, candidate, candidate.source) === "duplicate");
    if (twin && !linked.has(candidate.id)) twins.set(candidate.id, twin.id);
    else kept.add(candidate);
  }
  return twins;
}
