import { existsSync, lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../memory/dates";
import { ARCHIVE_DAYS, archivedDays, archivePath } from "../store/archive";
import { cursors } from "../store/cursors";
import { listFolder, readRecords, sizeOf, writeRecords } from "../store/files";
import { removeLeftovers, withLock } from "../store/lock";
import { drifts, tensions } from "../store/marks";
import { toldFolder } from "../store/notices";
import { cacheFolder, type Project } from "../store/project";
import { listSessionLogs, type SessionEvent, sessionLogPath } from "../store/session-log";
import { presentShelves } from "../store/shelves";

/** Claude Code keeps a transcript this long, so an older conversation cannot be resumed. */
const LOG_DAYS = 30;
const MAX_LOGS = 200;
const MAX_TOLD = 5_000;

/** In a worktree's cache: whose it is, and what its last check saw. */
export type Checked = { root: string; stamp: string };

export function checkedPath(cache: string): string {
  return join(cache, "checked.json");
}

/** Keeps every private file bounded. It never touches a memory or the queue. */
export function tidyPrivateFolder(project: Project): void {
  withLock(project, () => {
    for (const day of archivedDays(project)) removeIfOlder(archivePath(project, day), ARCHIVE_DAYS);
    tidySessions(project);
  });
  const told = entriesOf(toldFolder(project));
  const ages = new Map(told.length > MAX_TOLD ? told.map((path) => [path, ageInDays(path)]) : []);
  for (const [path] of [...ages].sort((a, b) => a[1] - b[1]).slice(MAX_TOLD)) rmSync(path, { force: true });
  tidyWorktrees(project);
  for (const shelf of presentShelves(project)) if (shelf !== "global") removeLeftovers(project.shelves[shelf]);
}

function tidySessions(project: Project): void {
  const { bySession } = cursors.read(project);
  const logs = listSessionLogs(project)
    .map((path) => ({ path, events: readRecords<SessionEvent>(path) }))
    .map((log) => ({ ...log, lastAt: log.events.at(-1)?.at ?? 0 }))
    .sort((a, b) => b.lastAt - a.lastAt);
  for (const [rank, { path, events, lastAt }] of logs.entries()) {
    const { session = "", transcript = "" } = events.findLast((event) => event.transcript) ?? {};
    // Only the log tells what was said off the record, or that some turns are still to be read.
    const isNeeded =
      existsSync(transcript) &&
      (events.some(({ off }) => off) || sizeOf(transcript) > (bySession[session]?.offset ?? 0));
    const isSpent = rank >= MAX_LOGS || Date.now() - lastAt > LOG_DAYS * DAY_MS;
    if (isSpent && !isNeeded) rmSync(path, { force: true });
    // The terminal's log never ends, and only its last list counts.
    else if (events.length > 1 && events.every(({ kind }) => kind === "list")) writeRecords(path, events.slice(-1));
  }
  // While its transcript exists a conversation can be resumed, and without its cursor it would be read again.
  const ended = Object.entries(bySession).filter(
    ([id, { transcript }]) => !existsSync(transcript) && !existsSync(sessionLogPath(project, id)),
  );
  if (ended.length === 0) return;
  cursors.update(project, (data) => {
    for (const [id] of ended) delete data.bySession[id];
  });
}

/** Drops what was kept for a worktree that has been removed or moved. */
function tidyWorktrees(project: Project): void {
  for (const state of [drifts, tensions]) {
    const gone = Object.keys(state.read(project).byRoot).filter((root) => !existsSync(root));
    if (gone.length === 0) continue;
    state.update(project, ({ byRoot }) => {
      for (const root of gone) delete byRoot[root];
    });
  }
  const own = cacheFolder(project);
  for (const cache of entriesOf(join(own, "..")).filter((folder) => folder !== own && entriesOf(folder).length > 0)) {
    const [checked] = readRecords<Checked>(checkedPath(cache));
    if (!checked) removeIfOlder(cache, LOG_DAYS);
    else if (!existsSync(checked.root)) rmSync(cache, { recursive: true, force: true });
  }
}

/** Nothing for a file or a link. */
function entriesOf(folder: string): string[] {
  const isFolder = lstatSync(folder, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? listFolder(folder).map((name) => join(folder, name)) : [];
}

function ageInDays(path: string): number {
  return (Date.now() - (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)) / DAY_MS;
}

function removeIfOlder(path: string, days: number): void {
  if (ageInDays(path) > days) rmSync(path, { recursive: true, force: true });
}
