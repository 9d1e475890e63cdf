import type { Content } from "../memory/file";
import type { Memory } from "../memory/types";
import { findMemory } from "../recall/catalog";
import { withIndex } from "../recall/memory-index";
import { withLock } from "../store/lock";
import { lastVerified, marks } from "../store/marks";
import type { Project } from "../store/project";
import { placeOf } from "../store/shelves";
import { listDoubts } from "../upkeep/doubts";
import { editStored } from "../upkeep/edit";
import { historyOf } from "../upkeep/history";
import { type Row, toRow } from "./listing";

export type Detail = { memory: Memory; place: string; verified: string; doubt?: string; history: Row[] };
/** `was` is the text that the person started from. */
export type Edit = { id: string; was: string; changes: Partial<Content> };

export function readDetail(project: Project, reference: string): Detail {
  const memory = withIndex(project, (index) => findMemory(index, reference));
  return {
    memory,
    place: placeOf(project, memory),
    verified: lastVerified(memory, marks.read(project).byId[memory.id]),
    doubt: listDoubts(project, memory.id)[0]?.reason,
    history: historyOf(project, memory).map(toRow),
  };
}

/** A page may stay open for hours, and must not overwrite what an editor or a pull wrote meanwhile. */
export function editShown(project: Project, { id, was, changes }: Edit): Memory {
  return withLock(project, () => {
    if (changes.text && withIndex(project, (index) => findMemory(index, id)).text !== was)
      throw new Error("its text was changed elsewhere since you opened it; copy yours, and reload");
    return editStored(project, id, changes);
  });
}
