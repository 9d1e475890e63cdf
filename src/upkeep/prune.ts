import { DAY_MS, daysSince } from "../memory/dates";
import type { Memory } from "../memory/types";
import { listMemories } from "../recall/catalog";
import { makeChange } from "../store/change";
import { readText, stampOf } from "../store/files";
import { withLock } from "../store/lock";
import { lastVerified, marks, usage } from "../store/marks";
import type { Project } from "../store/project";
import { pathOf, placeOf } from "../store/shelves";
import { trash } from "../store/trash";
import { idsOf } from "./doubts";
import { withoutSecrets } from "./edit";
import { linksOf } from "./links";
import { foldUsage } from "./usage";

export const IDLE_DAYS = 90;

/** Old, unimportant and unused. History stays, as does what it links to, and what other projects may be using. */
export function listPrunable(project: Project): Memory[] {
  foldUsage(project);
  const memories = listMemories(project);
  const linked = new Set(memories.flatMap(linksOf).map(({ to }) => to));
  const [marked, used] = [marks.read(project).byId, usage.read(project).byId];
  return memories.filter((memory) => {
    const { id, status, shelf, pinned, importance, supersedes } = memory;
    const { recalls = 0, lastAt = 0 } = used[id] ?? {};
    const isKept = status === "deprecated" || shelf === "global" || pinned || importance === "high";
    const isIdle = recalls === 0 || Date.now() - lastAt > IDLE_DAYS * DAY_MS;
    return (
      !isKept &&
      !linked.has(id) &&
      !supersedes?.length &&
      isIdle &&
      daysSince(lastVerified(memory, marked[id])) > IDLE_DAYS
    );
  });
}

/** Moves them to the trash, which outlasts the undo history. */
export function pruneMemories(project: Project, memories: readonly Memory[]): void {
  withLock(project, () => {
    trash.update(project, ({ byId }) => {
      for (const memory of memories)
        byId[memory.id] = {
          place: placeOf(project, memory),
          content: withoutSecrets(readText(memory.path)),
          gist: memory.gist,
        };
    });
    makeChange(project, `pruning ${idsOf(memories)}`, (change) => {
      for (const memory of memories) change.remove(memory);
    });
  });
}

/** Less what `undo` or git has brought back. */
export function listTrash(project: Project) {
  return Object.entries(trash.read(project).byId)
    .map(([id, file]) => ({ id, ...file }))
    .filter(({ place }) => !stampOf(pathOf(project, place)));
}

/** Puts them back where they were, and returns their ids. */
export function restoreMemories(project: Project, references: readonly string[]): string[] {
  return withLock(project, () => {
    const trashed = listTrash(project);
    const files = references.map((reference) => {
      const exact = trashed.filter(({ id }) => id === reference);
      const [file, other] = exact.length > 0 ? exact : trashed.filter(({ id }) => id.startsWith(reference));
      if (!file) throw new Error(`nothing in the trash has the id "${reference}"`);
      if (other) throw new Error(`"${reference}" could be ${file.id} or ${other.id}`);
      return file;
    });
    makeChange(project, `restoring ${idsOf(files)}`, (change) => {
      for (const { place, content } of new Set(files)) change.write(place, content);
    });
    return files.map(({ id }) => id);
  });
}
