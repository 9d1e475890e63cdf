import { realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readIfPresent } from "./files";

export type Repository = {
  /** The top of this worktree. */
  root: string;
  gitDir: string;
  /** The same for every worktree of a clone. */
  commonDir: string;
};

export function ancestorsOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}

/** Reads git's files, because starting git would cost more than a whole prompt hook may. */
export function findRepository(folder: string): Repository | undefined {
  for (const root of ancestorsOf(folder)) {
    const dotGit = join(root, ".git");
    const stats = statSync(dotGit, { throwIfNoEntry: false });
    if (!stats) continue;
    const gitDir = stats.isFile() ? resolve(root, readIfPresent(dotGit)?.replace("gitdir:", "").trim() ?? "") : dotGit;
    const common = readIfPresent(join(gitDir, "commondir"))?.trim();
    return { root, gitDir, commonDir: common ? realpathSync.native(resolve(gitDir, common)) : gitDir };
  }
  return undefined;
}

/** Nothing outside git or on a detached head. */
export function currentBranch({ git }: { git?: Repository }): string | undefined {
  return git && /^ref: refs\/heads\/(.+)/.exec(readIfPresent(join(git.gitDir, "HEAD")) ?? "")?.[1];
}

/** Git's output, or nothing when git is missing, fails or takes too long. It never writes in the repository. */
export function runGit(folder: string, args: string[], { timeout = 60_000, input = "" } = {}): string | undefined {
  const { spawnSync }: typeof import("node:child_process") = require("node:child_process");
  const options = ["--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false"];
  const run = spawnSync("git", [...options, ...args], {
    cwd: folder,
    timeout,
    input,
    maxBuffer: 2 ** 29,
    windowsHide: true,
  });
  return run.status === 0 ? run.stdout.toString() : undefined;
}
