import type { Memory } from "../memory/types";
import { asSeen } from "../recall/catalog";
import { KEYS } from "../recall/document";
import { withIndex } from "../recall/memory-index";
import type { Project } from "../store/project";

/** The index keys of its neighbours in each direction of time, whichever side holds the link. */
const DIRECTIONS = [
  { step: -1, keys: ({ id, supersedes = [] }: Memory) => [...supersedes.map(KEYS.id), KEYS.replacedBy(id)] },
  {
    step: 1,
    keys: ({ id, replaced_by }: Memory) => [...(replaced_by ? [KEYS.id(replaced_by)] : []), KEYS.replaces(id)],
  },
];

/** A memory with all that it replaced and all that replaced it, oldest first. */
export function historyOf(project: Project, own: Memory): Memory[] {
  return withIndex(project, (index) => {
    const found = new Map([[own.path, { memory: own, generation: 0 }]]);
    for (const { step, keys } of DIRECTIONS) {
      for (const { memory, generation } of found.values()) {
        if (generation * step < 0) continue;
        for (const next of keys(memory).flatMap((key) => index.find(key)))
          if (!found.has(next.memory.path))
            found.set(next.memory.path, { memory: asSeen(index, next), generation: generation + step });
      }
    }
    // Links give the order. Dates settle only what they leave open, as a change of mind may come on the same day.
    return [...found.values()]
      .sort((a, b) => a.generation - b.generation || a.memory.date.localeCompare(b.memory.date))
      .map(({ memory }) => memory);
  });
}
