import { toDay } from "../memory/dates";
import type { Content } from "../memory/file";
import type { Memory } from "../memory/types";
import { findMemory, listMemories, memoryById } from "../recall/catalog";
import { type MemoryIndex, withIndex } from "../recall/memory-index";
import { makeChange } from "../store/change";
import { withLock } from "../store/lock";
import { type Drift, drifts, marks, type Tension, tensions } from "../store/marks";
import type { Project } from "../store/project";
import { oneLine } from "../text/measure";
import { recordPremises } from "./links";

export type Doubt = { memory: Memory; reason: string; kinds: Ground["kind"][] };

type Ground = Tension | { kind: "drift" | "report"; id: string; reason: string };

/** The active memories that need a person's look, from what the last check left on record. */
export function listDoubts(project: Project, onlyId?: string): Doubt[] {
  const grounds = groundsOnRecord(project).filter(({ id }) => onlyId === undefined || id === onlyId);
  if (grounds.length === 0) return [];
  return withIndex(project, (index) => {
    const doubts = new Map<string, Doubt>();
    for (const ground of grounds) {
      const memory = memoryById(index, ground.id);
      const reason = memory?.status === "active" && explain(index, ground);
      if (!reason) continue;
      const earlier = doubts.get(memory.id);
      doubts.set(memory.id, {
        memory,
        reason: earlier ? `${earlier.reason}; ${reason}` : reason,
        kinds: [...(earlier?.kinds ?? []), ground.kind],
      });
    }
    return [...doubts.values()];
  });
}

/** Some may be about a memory that has since been replaced or removed. */
export function groundsOnRecord(project: Project): Ground[] {
  const { byId } = marks.read(project);
  const isWaived = (id: string, other: string): boolean => byId[id]?.waived?.includes(other) ?? false;
  return [
    ...Object.entries(drifts.read(project).byRoot[project.root] ?? {}).map(
      ([id, { reason }]): Ground => ({ kind: "drift", id, reason }),
    ),
    ...Object.entries(byId).flatMap(([id, { reported }]): Ground[] =>
      reported ? [{ kind: "report", id, reason: `it was reported as wrong: ${reported}` }] : [],
    ),
    ...(tensions.read(project).byRoot[project.root] ?? []).filter(
      ({ kind, id, other }) => !isWaived(id, other) && !(kind === "conflict" && isWaived(other, id)),
    ),
  ];
}

/** Resets their clocks and settles their doubts, privately. A file changes only to follow a rename. */
export function verifyMemories(project: Project, references: readonly string[]): (Memory & Pick<Drift, "renames">)[] {
  return withLock(project, () => {
    const drifted = drifts.read(project).byRoot[project.root] ?? {};
    const memories = findActive(project, references).map((memory) => ({
      ...memory,
      renames: drifted[memory.id]?.renames ?? [],
    }));
    makeChange(project, `following a rename in ${idsOf(memories)}`, (change) => {
      for (const memory of memories) if (memory.renames.length > 0) change.edit(memory, renamed(memory));
    });
    const tense = tensions.read(project).byRoot[project.root] ?? [];
    marks.update(project, ({ byId }) => {
      for (const { id } of memories) {
        const others = tense.filter((tension) => tension.id === id).map(({ other }) => other);
        const waived = [...new Set([...(byId[id]?.waived ?? []), ...(drifted[id]?.anchors ?? []), ...others])];
        byId[id] = { ...byId[id], verified: toDay(), reported: undefined, ...(waived.length > 0 && { waived }) };
      }
    });
    dropDrifts(project, memories);
    return memories;
  });
}

/** Deprecates them, as one change that `undo` takes back. They stay as history. */
export function retireMemories(project: Project, references: readonly string[]): Memory[] {
  return withLock(project, () => {
    const memories = findActive(project, references);
    makeChange(project, `retiring ${idsOf(memories)}`, (change) => {
      for (const memory of memories) change.edit(memory, { status: "deprecated" });
    });
    recordPremises(project, listMemories(project));
    return memories;
  });
}

export function dropDrifts(project: Project, memories: readonly Memory[]): void {
  drifts.update(project, ({ byRoot }) => {
    for (const { id } of memories) delete byRoot[project.root]?.[id];
  });
}

/** Throws, before anything changes, when a reference is unknown or names a memory that no longer holds. */
export function findActive(project: Project, references: readonly string[]): Memory[] {
  const memories = withIndex(project, (index) => references.map((reference) => findMemory(index, reference)));
  const over = memories.find(({ status }) => status !== "active");
  if (over)
    throw new Error(`${over.id} is ${over.status}${over.replaced_by ? `: ${over.replaced_by} replaced it` : ""}`);
  return [...new Map(memories.map((memory) => [memory.path, memory])).values()];
}

/** For the label of a change. */
export function idsOf(memories: readonly { id: string }[]): string {
  return memories.length > 5 ? `${memories.length} memories` : memories.map(({ id }) => id).join(", ");
}

function explain(index: MemoryIndex, ground: Ground): string | undefined {
  if ("reason" in ground) return ground.reason;
  const other = memoryById(index, ground.other);
  const named = `${ground.other} ("${oneLine(other?.gist ?? "", 80)}")`;
  if (ground.kind === "conflict") return other?.status === "active" ? `it contradicts ${named}` : undefined;
  return other?.status === "deprecated" ? `it depends on ${named}, which is deprecated` : undefined;
}

function renamed({ text, paths, renames }: Memory & Pick<Drift, "renames">): Partial<Content> {
  const follow = (written: string): string =>
    renames.reduce((result, { from, to }) => {
      const whole = new RegExp(`(?<![\\w/-])(\\./)?${from.replace(/[^\w]/g, "\\$&")}(?![\\w-]|\\.\\w)`, "g");
      return result.replace(whole, (_, dot = "") => dot + to);
    }, written);
  return { ...(paths && { paths: paths.map(follow) }), ...(follow(text) !== text && { text: follow(text) }) };
}
