import { join } from "node:path";
import { DAY_MS, toDay } from "../../src/memory/dates";

export const daysAgo = (days) => toDay(Date.now() - days * DAY_MS);

/** From now on, the stages' hooks, commands and commits happen this many days from today. */
export function moveClock(days, ...stages) {
  const date = new Date(Date.now() + days * DAY_MS).toISOString();
  for (const { env } of stages) {
    env.NODE_OPTIONS = `--require ${JSON.stringify(join(__dirname, "clock.cjs"))}`;
    Object.assign(env, { SHIFT_DAYS: String(days), GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
  }
}

export function commitAll(stage, message = "work") {
  stage.git("add", "-A");
  stage.git("commit", "-qm", message);
}
