import { deprecate, forTeam } from "../capture/confirm";
import { editMemory } from "../memory/file";
import type { Memory } from "../memory/types";
import { KEYS } from "../recall/document";
import { withIndex } from "../recall/memory-index";
import { makeChange } from "../store/change";
import { readText, stampOf } from "../store/files";
import { withLock } from "../store/lock";
import type { Project } from "../store/project";
import { newPlace, type Place, pathOf, placeOf, presentShelves, readMemory } from "../store/shelves";
import { findActive, idsOf } from "./doubts";
import { withoutSecrets } from "./edit";
import { historyOf } from "./history";

/** All that sharing one memory writes in the repository. */
export type Share = { memory: Memory; place: Place; content: string; deprecates: Memory[] };

/** Writes nothing. Throws when one of them cannot be shared. */
export function planShares(project: Project, references: readonly string[]): Share[] {
  if (!presentShelves(project).includes("team")) throw new Error("this project has no team shelf; run init first");
  const memories = findActive(project, references);
  const isShared = (id: string): boolean =>
    memories.some((memory) => memory.id === id) ||
    withIndex(project, (index) => index.find(KEYS.id(id)).some(({ memory }) => memory.shelf === "team"));
  // A link to a personal memory would dangle for everyone else.
  const reachable = (ids: string[] = []): string[] => ids.filter(isShared);

  return memories.map((memory) => {
    const { id, type, date, shelf, path } = memory;
    if (shelf === "team") throw new Error(`${id} is on the team shelf already`);
    if (shelf === "global")
      throw new Error(`${id} is global, for all your projects; add it to this one and share that`);
    // The team memory may lie several personal replacements back. Its file still says that it is active.
    const deprecates = historyOf(project, memory).filter(
      (old) => old.shelf === "team" && readMemory(project, placeOf(project, old)).memory.status === "active",
    );
    const { source_session_id, source_range } = forTeam(memory);
    const content = editMemory(withoutSecrets(readText(path)), {
      id,
      type,
      date,
      source_session_id,
      source_range,
      supersedes: [...new Set([...reachable(memory.supersedes), ...deprecates.map((old) => old.id)])],
      related: reachable(memory.related),
      depends_on: reachable(memory.depends_on),
    });
    const place = newPlace("team", memory);
    if (stampOf(pathOf(project, place))) throw new Error(`${pathOf(project, place)} exists already`);
    return { memory, place, content, deprecates };
  });
}

/** Moves them as one change that `undo` takes back. Refuses when what would be written is no longer what was shown. */
export function shareMemories(project: Project, shown: readonly Share[]): void {
  const memories = shown.map(({ memory }) => memory);
  withLock(project, () => {
    const shares = planShares(
      project,
      memories.map(({ path }) => path),
    );
    if (shares.some(({ content }, at) => content !== shown[at]?.content))
      throw new Error("it has changed since it was shown; nothing was shared");
    makeChange(project, `sharing ${idsOf(memories)}`, (change) => {
      for (const { memory, place, content, deprecates } of shares) {
        change.write(place, content);
        for (const old of deprecates) deprecate(change, old, { id: memory.id, shelf: "team" });
        change.remove(memory);
      }
    });
  });
}
