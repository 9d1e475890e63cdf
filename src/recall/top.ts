import { join } from "node:path";
import type { Memory } from "../memory/types";
import { cursors } from "../store/cursors";
import { sizeOf } from "../store/files";
import { currentBranch, runGit } from "../store/git";
import { marks, usage } from "../store/marks";
import type { Project } from "../store/project";
import { levelValue } from "../store/queue";
import { memoriesOnFile } from "./action";
import { isCurrent } from "./catalog";
import { KEYS } from "./document";
import type { MemoryIndex } from "./memory-index";
import { isOtherTask, overrides } from "./prompt";
import { rewriteQuery } from "./query";
import { freshness } from "./rank";
import { findHits } from "./search";

const TOP_MEMORIES = 5;
const POOL = 15;
const MAX_CHANGED_FILES = 8;
/** Of conversations, and of commits. */
const RECENT = 3;
const GIT_TIMEOUT_MS = 250;
/** About 2,500 files. `git status` looks at each, which in a larger repository takes longer than a start may. */
const MAX_GIT_INDEX_BYTES = 256 * 1024;
const BRANCH_BONUS = 2;
const CHANGED_FILE_BONUS = 1.5;
/** Words of a branch's name that say nothing of its subject. */
const BRANCH_NOISE = /\b(?:main|master|trunk|dev|develop|feat|feature|fix|bugfix|hotfix|chore|wip|release)\b/g;

/** The few memories that a new conversation most likely needs, going by branch, changed files, importance and use. */
export function topMemories(index: MemoryIndex, decayPerWeek: number): Memory[] {
  const { project } = index;
  const used = usage.read(project).byId;
  const { byId } = marks.read(project);
  const mostUsed = Object.keys(used)
    .filter((id) => used[id]?.recalls)
    .sort((a, b) => (used[b]?.recalls ?? 0) - (used[a]?.recalls ?? 0))
    .slice(0, TOP_MEMORIES);
  const pool = [...index.find(KEYS.lasting, POOL), ...mostUsed.flatMap((id) => index.find(KEYS.id(id)))];
  const bonuses = new Map(pool.filter((document) => isCurrent(index, document)).map(({ memory }) => [memory, 0]));
  const reward = (memories: Iterable<Memory>, bonus: number): void => {
    for (const memory of memories) bonuses.set(memory, (bonuses.get(memory) ?? 0) + bonus);
  };

  if (index.count(KEYS.lasting) > TOP_MEMORIES) {
    const branchWords = (currentBranch(project) ?? "").replace(/[/_-]/g, " ").replace(BRANCH_NOISE, "");
    const onBranch = findHits(index, rewriteQuery(branchWords)).filter(
      ({ evidence }) => (evidence?.strongest ?? 0) > 0.3,
    );
    reward(
      onBranch.slice(0, 3).map(({ memory }) => memory),
      BRANCH_BONUS,
    );
    reward(
      new Set(changedFiles(project).flatMap((file) => memoriesOnFile(index, file, 2, () => true))),
      CHANGED_FILE_BONUS,
    );
  }
  const merit = (memory: Memory): number =>
    (bonuses.get(memory) ?? 0) +
    2 * levelValue(memory.importance) +
    freshness(memory, byId[memory.id], decayPerWeek) +
    Math.min(1, Math.log10(1 + (used[memory.id]?.recalls ?? 0) + (byId[memory.id]?.confirmed ?? 0)));
  const eligible = [...bonuses.keys()].filter(
    (memory) => !memory.pinned && memory.type !== "session" && !isOtherTask(project, memory),
  );
  return eligible
    .filter((memory) => !eligible.some((other) => overrides(other, memory)))
    .map((memory) => ({ memory, merit: merit(memory) }))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, TOP_MEMORIES)
    .map(({ memory }) => memory);
}

/** Uncommitted changes, then what the last conversations changed, then the last commits. */
function changedFiles(project: Project): string[] {
  const { git, root } = project;
  const isSmall = git && sizeOf(join(git.gitDir, "index")) <= MAX_GIT_INDEX_BYTES;
  const list = (...args: string[]): string[] => runGit(root, args, { timeout: GIT_TIMEOUT_MS })?.split("\0") ?? [];
  const sources = [
    () => (isSmall ? list("status", "--porcelain", "-z", "--no-renames").map((line) => line.slice(3)) : []),
    () =>
      Object.values(cursors.read(project).bySession)
        .slice(-RECENT)
        .flatMap(({ files }) => files)
        .reverse(),
    // A first commit holds every file.
    () => (git ? list("log", `-${RECENT}`, "--min-parents=1", "--name-only", "--format=", "--no-renames", "-z") : []),
  ];
  const files = new Set<string>();
  for (const source of sources) {
    if (files.size >= MAX_CHANGED_FILES) break;
    for (const file of source()) if (file && !file.startsWith(".claude-mem/")) files.add(file);
  }
  return [...files].slice(0, MAX_CHANGED_FILES);
}
