import type { Memory } from "../memory/types";
import type { Document } from "../recall/document";
import { readFacts } from "../store/facts";
import { readText } from "../store/files";
import { isStale, marks, usage } from "../store/marks";
import type { Project } from "../store/project";
import { loadSettings } from "../store/settings";
import { type Doubt, listDoubts } from "./doubts";
import { redactFile } from "./edit";
import { type BrokenLink, findBrokenLinks } from "./links";
import { checkMemories } from "./rounds";
import { foldUsage } from "./usage";

export type Health = {
  /** How many active memories the shares are of. Session notes are left out. */
  total: number;
  stale: string[];
  drifted: string[];
  /** Contradicted by another memory, or reported as wrong. */
  conflicts: string[];
  /** How many new memories are yet to be compared with the rest, which the worker does. */
  uncompared: number;
  /** Resting on a deprecated premise. */
  undermined: string[];
  /** Never recalled by a prompt or a file. */
  unused: string[];
  /** Why each drifted, conflicting or undermined memory is in doubt. */
  reasons: Record<string, string>;
  /** Paths. */
  unreadable: string[];
  /** What is wrong with each unreadable file and ignored setting. */
  problems: string[];
  /** The paths of files that hold a secret. */
  secrets: string[];
  brokenLinks: BrokenLink[];
};

/** Someone is waiting, and a store that arrives whole would take seconds. */
const MAX_COMPARED = 500;

/** Checks every memory now, and leaves what it finds on record for recall and review. */
export function checkHealth(project: Project, { rereadsTeam = false } = {}): Health {
  const { documents, memories, unreadable, uncompared } = checkMemories(project, MAX_COMPARED);
  foldUsage(project);

  const active = memories.filter(({ status, type }) => status === "active" && type !== "session");
  const idsWhere = (test: (memory: Memory) => boolean): string[] => active.filter(test).map(({ id }) => id);
  const doubts = listDoubts(project);
  const doubted = (...wanted: Doubt["kinds"]): string[] =>
    doubts.filter(({ kinds }) => kinds.some((kind) => wanted.includes(kind))).map(({ memory }) => memory.id);
  const [marked, used, facts] = [marks.read(project).byId, usage.read(project).byId, readFacts(project)];
  // The index knows of a secret only in what it keeps, which is not comments or unknown keys.
  const holdsSecret = ({ memory, hasSecret }: Document): boolean => {
    const source = rereadsTeam && memory.shelf === "team" ? readText(memory.path) : "";
    return hasSecret || redactFile(source) !== source;
  };
  return {
    total: active.length,
    stale: idsWhere((memory) => isStale(memory, marked[memory.id])),
    drifted: doubted("drift"),
    conflicts: doubted("conflict", "report"),
    uncompared,
    undermined: doubted("premise"),
    // A pinned memory is in every context already, so no prompt ever recalls it.
    unused: idsWhere(({ id, pinned }) => !pinned && !used[id]?.recalls),
    reasons: Object.fromEntries(doubts.map(({ memory, reason }) => [memory.id, reason])),
    unreadable: [
      ...unreadable.map(({ path }) => path),
      ...facts.problems.map((problem) => problem.replace(/(?<=facts\.md):.*/s, "")),
    ],
    problems: [...unreadable.map(({ message }) => message), ...facts.problems, ...loadSettings(project).problems],
    secrets: [...documents.filter(holdsSecret).map(({ memory }) => memory.path), ...facts.withSecrets],
    brokenLinks: findBrokenLinks(documents.map(({ memory }) => memory)),
  };
}
