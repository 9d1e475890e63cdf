import type { Memory } from "../memory/types";
import { findMemory, memoriesIn } from "../recall/catalog";
import { withIndex } from "../recall/memory-index";
import type { Project } from "../store/project";
import { addTo, successorsIn } from "./links";

/** A memory with all that it replaced and all that replaced it, oldest first. */
export function historyOf(project: Project, reference: string): Memory[] {
  const [memory, memories] = withIndex(project, (index) => [findMemory(index, reference), memoriesIn(index)] as const);
  return historyIn(memories, memory.id);
}

/** The same, for a caller that has every memory already. */
export function historyIn(memories: readonly Memory[], own: string): Memory[] {
  const successors = successorsIn(memories);
  const predecessors = new Map<string, string[]>();
  for (const [old, ids] of successors) for (const id of ids) addTo(predecessors, id, old);

  // Links give the order. Dates settle only what they leave open, as a change of mind may come on the same day.
  const generations = new Map([[own, 0]]);
  for (const [links, step] of [
    [predecessors, -1],
    [successors, 1],
  ] as const) {
    const reached = [own];
    for (const id of reached) {
      for (const next of links.get(id) ?? []) {
        if (generations.has(next)) continue;
        generations.set(next, (generations.get(id) ?? 0) + step);
        reached.push(next);
      }
    }
  }
  const generation = ({ id }: Memory): number => generations.get(id) ?? 0;
  return memories
    .filter(({ id }) => generations.has(id))
    .sort((a, b) => generation(a) - generation(b) || a.date.localeCompare(b.date));
}
