import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Memory } from "../memory/types";
import { readRecords, writeAtomic } from "../store/files";
import { runGit } from "../store/git";
import { type Drift, drifts, marks } from "../store/marks";
import { cacheFolder, type Project } from "../store/project";
import { type Anchor, anchorsOf, nameOf, namesOfKind } from "./anchors";
import { OTHER_BRANCHES, ownHistory, type Removals, removedCode, removedPackages } from "./removals";
import { findPackages, findPaths, findSymbols, listFiles, type Witnesses } from "./tree";

/** Each anchor that a check has ever found in this worktree, with the file that had it. */
type Sightings = Partial<Record<Anchor, string>>;

const TRUNK = /^(?:main|master|trunk|develop)$/;

/** Compares the memories with the code, in one pass over the tree, and records which have drifted. */
export function recordDrifts(project: Project, memories: readonly Memory[]): void {
  const subjects = aboutThisCode(project, memories);
  const files = subjects.length > 0 ? listFiles(project) : [];
  if (!files) return;
  if (subjects.length === 0) rmSync(sightingsPath(project), { force: true });
  const found = subjects.length > 0 ? findDrifts(project, subjects, files) : new Map<string, Drift>();
  const { byId } = marks.read(project);
  const open = Object.fromEntries(
    [...found].filter(([id, { anchors }]) => anchors.some((anchor) => !byId[id]?.waived?.includes(anchor))),
  );
  if (JSON.stringify(open) === JSON.stringify(drifts.read(project).byRoot[project.root] ?? {})) return;
  drifts.update(project, ({ byRoot }) => Object.assign(byRoot, { [project.root]: open }));
}

/** The files in which anchors were last seen. While none of them changes, nothing that was there is gone. */
export function witnessFiles(project: Project): string[] {
  return [...new Set(Object.values(readSightings(project)))].map((file) => join(project.root, file as string));
}

/** Less what is about every project, about a past conversation, or about work on a branch that is not merged here. */
function aboutThisCode({ git, root, shelves }: Project, memories: readonly Memory[]): Memory[] {
  // Without a team shelf's path, the project is the home folder.
  if (!shelves.team) return [];
  const asks = git && memories.some(({ branch }) => branch && !TRUNK.test(branch));
  const listed = asks ? runGit(root, ["for-each-ref", "--no-merged=HEAD", "--format=%(refname)"]) : undefined;
  const unmerged = new Set(listed?.split("\n").map((ref) => ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "")));
  return memories.filter(
    ({ status, type, shelf, branch }) =>
      status === "active" &&
      type !== "session" &&
      shelf !== "global" &&
      !(branch && !TRUNK.test(branch) && unmerged.has(branch)),
  );
}

function findDrifts(project: Project, memories: readonly Memory[], files: readonly string[]): Map<string, Drift> {
  const { root, git } = project;
  const earlier = readSightings(project);
  const [since] = memories.map(vouchedOn).sort();
  const packages = findPackages(root, files);
  const dropped: Removals = git ? removedPackages(root, ownHistory(since)) : new Map();
  const isPackage = (word: string): boolean =>
    packages.has(word) || dropped.has(`package:${word}`) || `package:${word}` in earlier;
  const anchored = memories.map((memory) => ({ memory, anchors: anchorsOf(memory, isPackage) }));

  const wanted = new Set(anchored.flatMap(({ anchors }) => anchors));
  const { sightings, missing } = lookFor(root, files, packages, wanted, earlier);
  writeAtomic(sightingsPath(project), JSON.stringify(sightings), { flush: false });
  const removals: Removals = new Map([
    ...dropped,
    ...(git ? removedCode(root, missing, ownHistory(), ownHistory(since)) : []),
  ]);
  const unexplained = missing.filter((anchor) => sightings[anchor] && !removals.has(anchor));
  const elsewhere = new Map(
    git && unexplained.length > 0
      ? [...removedCode(root, unexplained, OTHER_BRANCHES), ...removedPackages(root, OTHER_BRANCHES)]
      : [],
  );

  const absent = new Set(missing);
  const isGone = (anchor: Anchor, memory: Memory): boolean => {
    const removal = removals.get(anchor);
    if (!absent.has(anchor)) return false;
    if (sightings[anchor]) return Boolean(removal) || !elsewhere.has(anchor);
    return removal !== undefined && removal.day >= vouchedOn(memory);
  };
  return new Map(
    anchored
      .map(({ memory, anchors }) => [memory.id, anchors.filter((anchor) => isGone(anchor, memory))] as const)
      .filter(([, gone]) => gone.length > 0)
      .map(([id, gone]) => [id, describe(root, gone, removals)]),
  );
}

function lookFor(
  root: string,
  files: readonly string[],
  packages: Witnesses,
  wanted: ReadonlySet<Anchor>,
  earlier: Sightings,
): { sightings: Sightings; missing: Anchor[] } {
  const paths = findPaths(files, namesOfKind(wanted, "file"));
  // Where they were last is where they most likely are, and the pass ends once all are found.
  const likely = new Set(Object.values(earlier));
  const ordered = [...files.filter((file) => likely.has(file)), ...files.filter((file) => !likely.has(file))];
  const { declared, mentioned } = findSymbols(root, ordered, namesOfKind(wanted, "symbol"));
  const packageNames = [...packages.keys()].join(" ");
  // What is still there in some way: a file that git ignores, a symbol now imported, Redis by way of ioredis.
  const kinds: Record<string, [Witnesses, (name: string) => boolean]> = {
    file: [paths, (name) => existsSync(join(root, name))],
    symbol: [declared, (name) => mentioned.has(name)],
    package: [packages, (name) => name.length > 3 && packageNames.includes(name)],
  };
  const result = { sightings: {} as Sightings, missing: [] as Anchor[] };
  for (const anchor of wanted) {
    const [witnesses, lingers] = kinds[anchor.slice(0, anchor.indexOf(":"))] ?? [];
    const witness = witnesses?.get(nameOf(anchor));
    result.sightings[anchor] = witness ?? earlier[anchor];
    if (!witness && !lingers?.(nameOf(anchor))) result.missing.push(anchor);
  }
  return result;
}

function describe(root: string, anchors: Anchor[], removals: Removals): Drift {
  const renames: Drift["renames"] = [];
  const reasons = anchors.map((anchor) => {
    const [from, to] = [nameOf(anchor), removals.get(anchor)?.renamedTo];
    if (anchor.startsWith("package")) return `${from} is no longer a dependency`;
    if (anchor.startsWith("symbol")) return `${from} is no longer in the code`;
    if (!to || !existsSync(join(root, to))) return `${from} no longer exists`;
    renames.push({ from, to });
    return `${from} was renamed to ${to}`;
  });
  return { reason: reasons.join(", and "), anchors, renames };
}

/** What was removed before this day, its author knew to be gone. */
function vouchedOn({ date, last_verified }: Memory): string {
  return last_verified ?? date;
}

function readSightings(project: Project): Sightings {
  return readRecords<Sightings>(sightingsPath(project))[0] ?? {};
}

function sightingsPath(project: Project): string {
  return join(cacheFolder(project), "sightings.json");
}
