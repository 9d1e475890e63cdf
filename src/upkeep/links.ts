import type { Memory } from "../memory/types";
import { type Tension, tensions } from "../store/marks";
import type { Project } from "../store/project";

export type BrokenLink = { id: string; path: string; problem: string };

const LINK_FIELDS = ["supersedes", "replaced_by", "depends_on", "related"] as const;

export function linksOf(memory: Memory): { field: string; to: string }[] {
  return LINK_FIELDS.flatMap((field) => [memory[field] ?? []].flat().map((to) => ({ field, to })));
}

/** From each id to the ids that replace it, whichever side says so. */
function successorsIn(memories: readonly Memory[]): Map<string, string[]> {
  const successors = new Map<string, string[]>();
  for (const { id, replaced_by, supersedes = [] } of memories) {
    if (replaced_by) addTo(successors, id, replaced_by);
    for (const old of supersedes) addTo(successors, old, id);
  }
  return successors;
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Dangling links, cycles and ids used twice. It takes the memories as their files have them. */
export function findBrokenLinks(memories: readonly Memory[]): BrokenLink[] {
  const byId = new Map(memories.map((memory) => [memory.id, memory]));
  const shared = new Set(memories.filter(({ shelf }) => shelf === "team").map(({ id }) => id));
  const premises = new Map(memories.map(({ id, depends_on = [] }) => [id, depends_on]));
  const cycles = new Map([
    ...findCycles(successorsIn(memories), "replacements"),
    ...findCycles(premises, "depends_on links"),
  ]);
  return memories.flatMap((memory) => {
    const { id, path, shelf } = memory;
    const problems = linksOf(memory).map(({ field, to }) =>
      byId.has(to)
        ? shelf === "team" && !shared.has(to) && `${field} names ${to}, which is not on the team shelf`
        : `${field} names ${to}, which does not exist`,
    );
    const twin = byId.get(id) !== memory && `its id is also that of ${byId.get(id)?.path}`;
    return [...problems, twin, cycles.get(id)].flatMap((problem) => (problem ? [{ id, path, problem }] : []));
  });
}

/** Puts up for review what rests on a deprecated memory, unless it is the replacement. */
export function recordPremises(project: Project, memories: readonly Memory[]): void {
  const fallen = new Set(memories.filter(({ status }) => status === "deprecated").map(({ id }) => id));
  const found = memories.flatMap(({ id, status, depends_on = [], supersedes = [] }) =>
    depends_on
      .filter((other) => status === "active" && fallen.has(other) && !supersedes.includes(other))
      .map((other): Tension => ({ kind: "premise", id, other })),
  );
  recordTensions(project, "premise", found);
}

export function recordTensions(project: Project, kind: Tension["kind"], found: readonly Tension[]): void {
  const before = (tensions.read(project).byRoot[project.root] ?? []).filter((tension) => tension.kind === kind);
  if (JSON.stringify(before) === JSON.stringify(found)) return;
  tensions.update(project, ({ byRoot }) => {
    byRoot[project.root] = [...(byRoot[project.root] ?? []).filter((tension) => tension.kind !== kind), ...found];
  });
}

/** One member of each cycle, with what to say. The search keeps its own stack, since a chain may be very long. */
function findCycles(edges: ReadonlyMap<string, readonly string[]>, name: string): Map<string, string> {
  const cycles = new Map<string, string>();
  const isOpen = new Map<string, boolean>();
  for (const start of edges.keys()) {
    if (isOpen.has(start)) continue;
    isOpen.set(start, true);
    const stack = [{ id: start, next: 0 }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const to = edges.get(top.id)?.[top.next++];
      if (to === undefined) {
        isOpen.set(top.id, false);
        stack.pop();
      } else if (isOpen.get(to)) cycles.set(top.id, `its ${name} form a cycle through ${to}`);
      else if (!isOpen.has(to)) {
        isOpen.set(to, true);
        stack.push({ id: to, next: 0 });
      }
    }
  }
  return cycles;
}
