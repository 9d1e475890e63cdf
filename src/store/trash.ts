import type { Place } from "./shelves";
import { defineState } from "./state";

/** The files of pruned memories, by id, as they were. */
export const trash = defineState("trash.json", () => ({
  byId: {} as Record<string, { place: Place; content: string; gist: string }>,
}));
