import { lstatSync, rmSync } from "node:fs";
import { type Content, editMemory } from "../memory/file";
import type { Memory } from "../memory/types";
import { digest } from "../text/hash";
import { redact } from "../text/redact";
import { readText, stampOf, writeAtomic } from "./files";
import { withLock } from "./lock";
import type { Project } from "./project";
import { type Candidate, queue, settled } from "./queue";
import { type Place, pathOf, placeOf, presentShelves, shelfOf } from "./shelves";
import { defineState } from "./state";

/** All that is needed to take one change back. `after` is a digest; an absent side means no file. */
type Step = { label: string; files: { place: Place; before?: string; after?: string }[]; dequeued: Candidate[] };

/** The writes of one change, which `undo` takes back together. */
export type Change = {
  write(place: Place, content: string): void;
  edit(memory: Memory, changes: Partial<Content>): void;
  remove(memory: Memory): void;
  /** The candidate leaves the queue once the files are written, so a crash in between loses nothing. */
  dequeue(candidate: Candidate): void;
};

const MAX_STEPS = 20;
/** Older steps are dropped sooner when they are large, since every change rewrites them all. */
const MAX_KEPT_FILES = 500;

export const history = defineState("undo.json", () => ({ steps: [] as Step[] }));

/** Every change to a shelf that a person asks for goes through here. */
export function makeChange<Result>(project: Project, label: string, work: (change: Change) => Result): Result {
  const step: Step = { label, files: [], dequeued: [] };
  const write = (place: Place, content?: string): void => {
    const before = readPlace(project, place);
    writePlace(project, place, content);
    step.files.push({ place, before: before && redact(before), after: content && digest(content) });
  };
  const change: Change = {
    write,
    edit: (memory, changes) => write(placeOf(project, memory), editMemory(readText(memory.path), changes)),
    remove: (memory) => write(placeOf(project, memory)),
    dequeue: (candidate) => void step.dequeued.push(candidate),
  };
  return withLock(project, () => {
    try {
      return work(change);
    } finally {
      if (step.files.length + step.dequeued.length > 0) commit(project, step);
    }
  });
}

/** Takes back the last change and says what it was. Refuses rather than overwrite a later edit. */
export function undoChange(project: Project): string {
  return history.update(project, ({ steps }) => {
    const step = steps.pop();
    if (!step) throw new Error("there is nothing to undo");
    for (const [place, after] of new Map(step.files.map((file) => [file.place, file.after]))) {
      const now = readPlace(project, place);
      if (now !== undefined && digest(now) !== after)
        throw new Error(`cannot undo "${step.label}": ${pathOf(project, place)} has changed since`);
    }
    const ids = new Set(step.dequeued.map(({ id }) => id));
    queue.update(project, (data) => {
      data.pending = [...step.dequeued, ...data.pending.filter(({ id }) => !ids.has(id))];
    });
    settled.update(project, (data) => {
      data.rejected = data.rejected.filter(({ id }) => !ids.has(id));
    });
    for (const { place, before } of step.files.toReversed()) writePlace(project, place, before);
    return step.label;
  });
}

/** Writes a shelf file, or with no content removes it, outside the undo history. */
export function writePlace(project: Project, place: Place, content?: string): void {
  const [shelf, path] = [shelfOf(place), pathOf(project, place)];
  if (!presentShelves(project).includes(shelf)) throw new Error("this project has no team shelf; run init first");
  const folder = pathOf(project, place.split("/", 2).join("/") as Place);
  if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new Error(`${folder} is a link, which is not followed`);
  withLock(project, () =>
    content === undefined ? rmSync(path, { force: true }) : writeAtomic(path, content, { shared: shelf === "team" }),
  );
}

function readPlace(project: Project, place: Place): string | undefined {
  const path = pathOf(project, place);
  return stampOf(path) ? readText(path) : undefined;
}

function commit(project: Project, step: Step): void {
  const ids = new Set(step.dequeued.map(({ id }) => id));
  if (ids.size > 0) {
    queue.update(project, (data) => {
      data.pending = data.pending.filter(({ id }) => !ids.has(id));
    });
  }
  history.update(project, (data) => {
    const older = data.steps.filter(({ files, dequeued }) => files.length + dequeued.length <= MAX_KEPT_FILES);
    data.steps = [...older, step].slice(-MAX_STEPS);
  });
}
