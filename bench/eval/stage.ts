import { join, resolve } from "node:path";
import { type Run, Stage } from "../../src/host/play";
import { type LabelledMemory, writeShelf } from "./sets";

export const PLUGIN = resolve(process.env.CARRYOVER_DIST ?? join(__dirname, "..", "..", "dist"));

/** Plays in a fresh home and project, which are removed afterwards. */
export function onStage<Result>(play: (stage: Stage) => Result): Result {
  const stage = new Stage(PLUGIN);
  try {
    return play(stage);
  } finally {
    stage.remove();
  }
}

/** A crash must not be scored as silence. */
export function succeeded<Outcome extends Run>(run: Outcome): Outcome {
  if (run.status !== 0) throw new Error(`the plugin exited with ${run.status}: ${run.stderr.trim()}`);
  return run;
}

export function ask<Answer>(stage: Stage, ...args: string[]): Answer {
  const [command = "", ...operands] = args;
  return JSON.parse(succeeded(stage.cli(command, "--json", "--", ...operands)).stdout);
}

/** Fills the team shelf and indexes it. */
export function stock(stage: Stage, memories: readonly LabelledMemory[], cues: boolean): void {
  writeShelf(join(stage.project, ".claude-mem"), memories, { cues });
  succeeded(stage.cli("flush"));
  const stored = JSON.parse(succeeded(stage.cli("list", "--all", "--json")).stdout).length;
  if (stored !== memories.length) throw new Error(`the plugin read ${stored} of ${memories.length} memories`);
}
