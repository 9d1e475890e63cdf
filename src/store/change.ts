import { existsSync, lstatSync, rmSync } from "node:fs";
import { type Content, editMemory, parseMemory } from "../memory/file";
import { MAX_YAML_LENGTH } from "../memory/loose-yaml";
import type { Memory } from "../memory/types";
import { digest } from "../text/hash";
import { redact } from "../text/redact";
import { MAX_FILE_BYTES, readText, stampOf, writeAtomic } from "./files";
import { withLock } from "./lock";
import type { Project } from "./project";
import { type Candidate, queue, settled } from "./queue";
import { type Place, pathOf, placeOf, presentShelves, shelfOf } from "./shelves";
import { defineState } from "./state";

/** A file's old content: the numbers of the lines that it still has, and the text of the others. */
type Pieces = (string | number)[];

/** All that is needed to take one change back. `after` is a digest; an absent side means no file. */
type Step = {
  label: string;
  /** The team shelf that it was made on, since each worktree has its own. */
  team: string;
  files: { place: Place; before?: Pieces; after?: string }[];
  dequeued: Candidate[];
};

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
  const step: Step = { label, team: project.shelves.team, files: [], dequeued: [] };
  const write = (place: Place, content?: string): void => {
    // What is acknowledged must be readable again, and only a long file can pass a limit.
    if (content && content.length > MAX_YAML_LENGTH) parseMemory(content);
    const before = readPlace(project, place);
    writePlace(project, place, content);
    step.files.push({
      place,
      before: before === undefined ? undefined : toPieces(before, content),
      after: content && digest(content),
    });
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

/** Takes back the last change and says what it was. One that would overwrite a later edit is refused and dropped. */
export function undoChange(project: Project): string {
  const { label, changed } = history.update(project, ({ steps }) => {
    const step = steps.pop();
    if (!step) throw new Error("there is nothing to undo");
    const origin = existsSync(step.team) ? { ...project, shelves: { ...project.shelves, team: step.team } } : project;
    const restored = new Map<Place, string | undefined>();
    for (const { place, before, after } of step.files.toReversed()) {
      const now = restored.has(place) ? restored.get(place) : readIfReadable(origin, place);
      const isUntouched = now === undefined ? !after || !before : digest(now) === after;
      if (!restored.has(place) && !isUntouched) return { label: step.label, changed: pathOf(origin, place) };
      const lines = toLines(now ?? "");
      restored.set(place, before?.map((piece) => (typeof piece === "number" ? lines[piece] : piece)).join(""));
    }
    requeue(project, step.dequeued);
    for (const [place, content] of restored)
      if (content !== undefined || stampOf(pathOf(origin, place))) writePlace(origin, place, content);
    return { label: step.label, changed: undefined };
  });
  if (!changed) return label;
  throw new Error(
    `cannot undo "${label}": ${changed} has changed since, and is left as it is. The next undo takes back the change before that one`,
  );
}

/** Writes a shelf file, or with no content removes it, outside the undo history. */
export function writePlace(project: Project, place: Place, content?: string): void {
  const [shelf, path] = [shelfOf(place), pathOf(project, place)];
  if (!presentShelves(project).includes(shelf)) throw new Error("this project has no team shelf; run init first");
  const folder = pathOf(project, place.split("/", 2).join("/") as Place);
  if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new Error(`${folder} is a link, which is not followed`);
  if (Buffer.byteLength(content ?? "") > MAX_FILE_BYTES)
    throw new Error(`a memory file may be at most ${MAX_FILE_BYTES / 1024} KB`);
  withLock(project, () =>
    content === undefined ? rmSync(path, { force: true }) : writeAtomic(path, content, { shared: shelf === "team" }),
  );
}

function readPlace(project: Project, place: Place): string | undefined {
  const path = pathOf(project, place);
  return stampOf(path) ? readText(path) : undefined;
}

function readIfReadable(project: Project, place: Place): string | undefined {
  try {
    return readPlace(project, place);
  } catch {
    return "";
  }
}

function toLines(content: string): string[] {
  return content.split(/(?<=\n)/);
}

/** The history may hold no secret, yet undo should restore a file that has one, so kept lines are only pointed at. */
function toPieces(before: string, after = ""): Pieces {
  const clean = redact(before);
  if (clean === before) return [before];
  const [kept, harmless] = [new Map(toLines(after).map((line, at) => [line, at])), new Set(toLines(clean))];
  const pieces = toLines(before).map((line) => kept.get(line) ?? line);
  return pieces.every((piece) => typeof piece === "number" || harmless.has(piece)) ? pieces : [clean];
}

function requeue(project: Project, candidates: readonly Candidate[]): void {
  const ids = new Set(candidates.map(({ id }) => id));
  if (ids.size === 0) return;
  queue.update(project, (data) => {
    data.pending = [...candidates, ...data.pending.filter(({ id }) => !ids.has(id))];
  });
  settled.update(project, (data) => {
    data.rejected = data.rejected.filter(({ id }) => !ids.has(id));
  });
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
