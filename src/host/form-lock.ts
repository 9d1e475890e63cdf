import { join } from "node:path";
import { sleep } from "../store/files";
import { tryLock, unlock } from "../store/lock";
import type { Project } from "../store/project";
import { digest } from "../text/hash";

// /carryover:review has two hooks, the form and the printed list, and the host shows only the first to block. So the
// list waits while a form is open, and is still there to keep the prompt from the model if the server dies.

/** Inside the timeouts of hooks.json. */
export const FORM_PATIENCE_MS = 55 * 60_000;

/** Returns what ends the claim. */
export function claimReview(project: Project, sessionId: string): (() => void) | undefined {
  const token = tryLock(join(project.privateDir, `review-${digest(sessionId)}`), FORM_PATIENCE_MS);
  return token ? () => unlock(token) : undefined;
}

export function waitForForm(project: Project, sessionId: string): void {
  let release = claimReview(project, sessionId);
  for (; !release; release = claimReview(project, sessionId)) sleep(200);
  release();
}
