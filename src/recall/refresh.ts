import { rmSync } from "node:fs";
import { join } from "node:path";
import { startWorker } from "../store/background";
import { listFolder, locate, stampOf, tolerate, writeAtomic } from "../store/files";
import { cueCache } from "../store/marks";
import { cacheFolder, type Project } from "../store/project";
import { type Place, pathOf, readMemory } from "../store/shelves";
import { fingerprint } from "../text/hash";
import { redact } from "../text/redact";
import { type IndexedFile, toDocument } from "./document";
import { type Changes, findChanges } from "./scan";
import { buildSegment, fileIn, type Listing, listingIn, type Origin, openSegment, type Segment } from "./segment";

export type Segments = {
  /** The base, if any, then its amendment, if any. */
  parts: Segment[];
  dead: Set<number>;
  /** Every file was compared, not only every folder. */
  swept: boolean;
  /** False when a hook ran out of time: some memories are missing until the worker is done. */
  complete: boolean;
};

export type Depth = {
  /** A store of up to this many files is swept for edits in place. */
  sweepUpTo?: number;
  /** `due` folds a large amendment and new cues into the base; `always` also wipes the text of deleted files. */
  compact?: "due" | "always";
};

/** Sweeping this many files takes about a millisecond. */
const SMALL_STORE = 150;
/** Sweeping this many takes about as long as starting the worker. */
export const QUICK_SWEEP = { sweepUpTo: 400 };
const MAX_AMENDED = 100;
/** How long a hook may read memory files before it leaves them to the worker. */
const HOOK_READING_MS = 450;

/**
 * Leaves a larger store's sweep to whoever opens the index next: usually the worker, but a prompt that is quicker does
 * it itself. False for a store that is quick to sweep.
 */
export function deferSweep(project: Project): boolean {
  const base = openSegment(segmentPath(project, "base"));
  base?.table.close();
  const isLarge = (base?.count ?? 0) > QUICK_SWEEP.sweepUpTo;
  if (isLarge) writeAtomic(sweepMark(project), "", { flush: false });
  return isLarge;
}

/** Opens the index and brings it up to date. It is a cache, replaced whole by a rename, so it needs no lock. */
export function refreshSegments(project: Project, depth: Depth): Segments {
  if (!stampOf(sweepMark(project))) return refresh(project, depth);
  const segments = refresh(project, { ...depth, sweepUpTo: Number.POSITIVE_INFINITY });
  tolerate(() => rmSync(sweepMark(project), { force: true }));
  return segments;
}

function refresh(project: Project, { sweepUpTo = SMALL_STORE, compact }: Depth): Segments {
  const base = openSegment(segmentPath(project, "base"));
  const stored = base && openSegment(segmentPath(project, "amendment"));
  const amendment = stored?.baseId === base?.id ? stored : stored?.table.close();
  const parts = [base, amendment].flatMap((part) => (part ? [part] : []));
  const dead = new Set(amendment?.dead);
  const swept = (base?.count ?? 0) <= sweepUpTo;
  const knownFolders = parts.at(-1)?.folders ?? {};
  const changes = findChanges(
    project,
    { folders: knownFolders, listing: (folder) => liveListing(parts, dead, folder) },
    swept,
  );
  for (const number of changes.gone) dead.add(number);

  const isLarge = (amendment?.count ?? 0) + dead.size + changes.fresh.length > MAX_AMENDED;
  const cues = compact || !base ? stampOf(cueCache.path(project)) : base.cues;
  const rebuilds = !base || compact === "always" || (compact === "due" && (isLarge || cues !== base.cues));
  const isCurrent =
    changes.fresh.length + changes.gone.length === 0 &&
    JSON.stringify(changes.folders) === JSON.stringify(knownFolders);
  if (isCurrent && !rebuilds) return { parts, dead, swept, complete: true };

  const kept = rebuilds ? [] : [base];
  const rewritten = parts.slice(kept.length);
  const { files, complete } = gatherFiles(
    project,
    rewritten.flatMap((part) => liveFiles(part, dead)),
    changes,
    cues !== base?.cues,
  );
  const first = kept[0]?.count ?? 0;
  const origin: Origin = {
    baseId: kept[0]?.id,
    first,
    dead: [...dead].filter((number) => number < first),
    folders: changes.folders,
    cues,
  };
  const { segment, bytes } = buildSegment(files, origin);
  for (const part of rewritten) part.table.close();
  if (complete) {
    if (rebuilds) rmSync(segmentPath(project, "amendment"), { force: true });
    writeAtomic(segmentPath(project, rebuilds ? "base" : "amendment"), bytes, { flush: false });
  }
  if (!complete || (isLarge && !rebuilds)) startWorker(project, "index");
  return { parts: [...kept, segment], dead: new Set(origin.dead), swept, complete };
}

export function dropSegments(project: Project): void {
  for (const name of ["base", "amendment"] as const) rmSync(segmentPath(project, name), { force: true });
}

/** The other worktrees' indexes hold copies of personal memories too. */
export function dropOtherCaches(project: Project): void {
  const caches = join(cacheFolder(project), "..");
  for (const folder of listFolder(caches).map((name) => join(caches, name))) {
    if (folder !== cacheFolder(project)) rmSync(folder, { recursive: true, force: true });
  }
}

export function liveFiles(segment: Segment, dead: ReadonlySet<number>): IndexedFile[] {
  const numbers = Array.from({ length: segment.count }, (_, at) => segment.first + at);
  return numbers.filter((number) => !dead.has(number)).map((number) => fileIn(segment, number));
}

function segmentPath(project: Project, name: "base" | "amendment"): string {
  return join(cacheFolder(project), `index-${name}`);
}

function sweepMark(project: Project): string {
  return join(cacheFolder(project), "sweep-due");
}

function liveListing(parts: readonly Segment[], dead: ReadonlySet<number>, folder: string): Listing {
  const [listing = {}, amended] = parts.map((part) => listingIn(part, folder));
  if (dead.size > 0) for (const name in listing) if (dead.has(listing[name]?.[0] ?? -1)) delete listing[name];
  return Object.assign(listing, amended);
}

function gatherFiles(
  project: Project,
  unchanged: IndexedFile[],
  { fresh }: Changes,
  hasNewCues: boolean,
): { files: IndexedFile[]; complete: boolean } {
  const giveUp = project.deadline ? Date.now() + HOOK_READING_MS : Number.POSITIVE_INFINITY;
  const { byText } = cueCache.read(project);
  const files = unchanged.map((file) => {
    const cues = hasNewCues && "memory" in file && byText[fingerprint(file.memory.text)];
    return cues ? { ...file, ...toDocument(file.memory, cues) } : file;
  });
  for (const { place, stamp } of fresh) {
    if (Date.now() > giveUp) return { files, complete: false };
    files.push(readFile(project, place, stamp, byText));
  }
  return { files, complete: true };
}

function readFile(project: Project, place: Place, stamp: string, cues: Record<string, string[]>): IndexedFile {
  try {
    const { memory, hasSecret } = readMemory(project, place);
    return {
      place,
      stamp,
      ...toDocument({ ...memory, path: "" }, cues[fingerprint(memory.text)]),
      hasSecret: hasSecret || undefined,
    };
  } catch (error) {
    // Without the path, which changes when the checkout moves.
    return { place, stamp, problem: redact(locate("", error).replace(pathOf(project, place), "")) };
  }
}
