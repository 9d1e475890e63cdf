import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { editMemory, parseMemory } from "../memory/file";
import type { Memory } from "../memory/types";
import { findMemory } from "../recall/catalog";
import { KEYS } from "../recall/document";
import { FULL_SWEEP, withIndex } from "../recall/memory-index";
import { dropOtherCaches } from "../recall/refresh";
import { writePlace } from "../store/change";
import { listFolder, readText } from "../store/files";
import { removeLeftovers, withLock } from "../store/lock";
import { cacheFolder, otherProjects, type Project } from "../store/project";
import { queue, settled } from "../store/queue";
import { placeOf, presentShelves } from "../store/shelves";
import { trash } from "../store/trash";
import { Mentions } from "./mentions";
import { type Subject, scrub } from "./scrub";

const MIN_ID_START = 4;

/**
 * Removes memories or candidates, and their text from everything else that we keep. It cannot be undone. Throws,
 * having changed nothing, when a reference is unknown.
 */
export function forget(project: Project, references: readonly string[]): Subject[] {
  const forgotten = withLock(project, () => {
    const { subjects, memories } = findSubjects(project, references);
    scrub(project, subjects);
    removeTraces(project, subjects, memories);
    // Last, so that a run that was cut short can be repeated.
    for (const subject of subjects) if (subject.shelf) writePlace(project, placeOf(project, subject as Memory));
    for (const shelf of presentShelves(project)) removeLeftovers(project.shelves[shelf]);
    renewCaches(project);
    return subjects;
  });

  // Every project has indexed a global memory, and may have heard it said.
  const global = forgotten.filter(({ shelf }) => shelf === "global");
  for (const other of global.length > 0 ? otherProjects(project) : []) {
    rmSync(dirname(cacheFolder(other)), { recursive: true, force: true });
    withLock(other, () => scrub(other, global));
  }
  return forgotten;
}

function findSubjects(project: Project, references: readonly string[]): { subjects: Subject[]; memories: Memory[] } {
  const { rejected, expired } = settled.read(project);
  const pruned = Object.entries(trash.read(project).byId)
    .filter(([id]) => references.includes(id))
    .map(([id, { content }]): Subject => ({ type: "decision", ...parseMemory(content), id }));
  const unshelved = [...queue.read(project).pending, ...rejected, ...expired, ...pruned];
  return withIndex(
    project,
    (index) => {
      const subjects = [...new Set(references)].map(
        (reference): Subject =>
          (index.count(KEYS.id(reference)) === 0 && unshelved.find(({ id }) => id === reference)) ||
          findMemory(index, reference),
      );
      const guess = references.find(
        (reference) => reference.length < MIN_ID_START && !subjects.some(({ id }) => id === reference),
      );
      if (guess) throw new Error(`forgetting cannot be undone, so give at least ${MIN_ID_START} characters of the id`);
      return { subjects, memories: index.documents().map(({ memory }) => memory) };
    },
    FULL_SWEEP,
  );
}

/** Other memories may quote the same words, or link to what goes. A team file changes only for a team memory. */
function removeTraces(project: Project, subjects: readonly Subject[], memories: readonly Memory[]): void {
  const mentions = new Mentions(subjects.map(({ type, text }) => ({ type, text })));
  for (const memory of memories) {
    const isGone = (link?: string): boolean =>
      subjects.some(({ id, shelf }) => id === link && (memory.shelf !== "team" || shelf === "team"));
    const changes: Partial<Memory> = {};
    if (memory.shelf === "personal" && mentions.in(memory.source_quote)) changes.source_quote = undefined;
    if (isGone(memory.replaced_by)) changes.replaced_by = undefined;
    for (const field of ["supersedes", "related", "depends_on"] as const)
      if (memory[field]?.some(isGone)) changes[field] = memory[field].filter((link) => !isGone(link));
    if (Object.keys(changes).length > 0)
      writePlace(project, placeOf(project, memory), editMemory(readText(memory.path), changes));
  }
}

/** The index is rewritten from itself, which is far quicker than reading every file again. Other caches just go. */
function renewCaches(project: Project): void {
  dropOtherCaches(project);
  for (const name of listFolder(cacheFolder(project)))
    if (!name.startsWith("index-")) rmSync(join(cacheFolder(project), name), { recursive: true, force: true });
  withIndex(project, () => {}, { ...FULL_SWEEP, compact: "always" });
}
