import { toDay } from "../memory/dates";
import { runGit } from "../store/git";
import { type Anchor, namesOfKind } from "./anchors";
import { MANIFEST_PATHSPECS, packagesIn } from "./manifests";
import { isCode, isOurs, namesOfPath, symbolsIn } from "./tree";

/** When something was last taken out, and for a file where it went. */
type Removal = { day: string; renamedTo?: string };
export type Removals = Map<Anchor, Removal>;

/** The arguments that choose commits, and whether what is not yet committed counts too. */
export type Span = { commits: string[]; uncommitted?: boolean };

/** Reversed, so that what the other branches add shows as removed. */
export const OTHER_BRANCHES: Span = { commits: ["-R", "--branches", "--remotes", "--not", "HEAD"] };

const MAX_COMMITS_LISTED = 2_000;
const MAX_COMMITS_READ = 300;
const MAX_RENAMES_FOLLOWED = 20;
/** Whatever the user's or the repository's settings are, and running none of their programs. */
const PLAIN = ["--no-color", "--no-ext-diff", "--no-textconv", "--no-prefix", "--find-renames"];

/** What this branch has done from a day on, or ever. */
export function ownHistory(since?: string): Span {
  return { commits: [...(since ? [`--since=${since}T00:00`] : []), "HEAD"], uncommitted: true };
}

/** The files and symbols among `wanted` that a span removed. Symbols are costly to find, so theirs may be shorter. */
export function removedCode(root: string, wanted: readonly Anchor[], span: Span, recent = span): Removals {
  return new Map([
    ...removedPaths(root, span, namesOfKind(wanted, "file")),
    ...removedSymbols(root, recent, namesOfKind(wanted, "symbol")),
  ]);
}

export function removedPackages(root: string, span: Span): Removals {
  const removals: Removals = new Map();
  for (const { day, file, before, after } of readPatches(root, span, "--unified=100000", MANIFEST_PATHSPECS)) {
    const kept = new Set(packagesIn(file, after()));
    for (const name of packagesIn(file, before())) if (!kept.has(name)) removals.set(`package:${name}`, { day });
  }
  return removals;
}

function removedPaths(root: string, span: Span, wanted: ReadonlySet<string>): Removals {
  if (wanted.size === 0) return new Map();
  const changes = readCommits(root, span, MAX_COMMITS_LISTED, ["--name-status", "--diff-filter=DR"], []).flatMap(
    ({ day, output }) =>
      [...output.matchAll(/^[DR]\d*\t([^\t\n]+)(?:\t(.+))?/gm)].map(([, from = "", to]) => ({ day, from, to })),
  );
  const moves = new Map(changes.map(({ from, to }) => [from, to]));
  const removals: Removals = new Map();
  for (const { day, from } of changes.filter(({ from }) => isOurs(from))) {
    let to: string | undefined = from;
    for (let step = 0; to && moves.has(to) && step < MAX_RENAMES_FOLLOWED; step++) to = moves.get(to);
    for (const name of namesOfPath(from).filter((name) => wanted.has(name))) {
      // A folder went where its files went, if they kept their place in it.
      const inside = from.startsWith(`${name}/`) ? from.slice(name.length) : "";
      const renamedTo = to?.endsWith(inside) ? to.slice(0, to.length - inside.length) : undefined;
      const other = inside ? removals.get(`file:${name}`)?.renamedTo : undefined;
      removals.set(`file:${name}`, { day, renamedTo: renamedTo ?? other });
    }
  }
  return removals;
}

function removedSymbols(root: string, span: Span, wanted: ReadonlySet<string>): Removals {
  const removals: Removals = new Map();
  for (const { day, file, before } of wanted.size > 0 ? readPatches(root, span, "--unified=0", []) : []) {
    for (const { name, declares } of symbolsIn(isCode(file) ? before() : "", (name) => wanted.has(name)))
      if (declares) removals.set(`symbol:${name}`, { day });
  }
  return removals;
}

function* readPatches(root: string, span: Span, context: string, pathspecs: readonly string[]) {
  // Files that were only added hold no removal. Reversed, they are all that matters.
  const filter = span === OTHER_BRANCHES ? [] : ["--diff-filter=DMR"];
  for (const { day, output } of readCommits(root, span, MAX_COMMITS_READ, ["--patch", context, ...filter], pathspecs)) {
    for (const patch of output.split(/^diff --git /m)) {
      const file = /^--- ([^\t\n]+)/m.exec(patch)?.[1];
      const side = (other: RegExp): string => patch.slice(patch.indexOf("\n@@")).replace(other, "").replace(/^./gm, "");
      if (file && isOurs(file))
        yield { day, file, before: () => side(/^[+@\\].*\n/gm), after: () => side(/^[-@\\].*\n/gm) };
    }
  }
}

/** Oldest first, so that a later change overwrites an earlier one. */
function readCommits(root: string, span: Span, limit: number, flags: readonly string[], pathspecs: readonly string[]) {
  const show = (...command: string[]): string =>
    runGit(root, [...command, ...PLAIN, ...flags, "--", ...pathspecs]) ?? "";
  const commits = show("log", "--no-show-signature", "--format=%x00%ct", `--max-count=${limit}`, ...span.commits)
    .split(/^\0/m)
    .slice(1)
    .map((output) => ({ day: toDay(Number.parseInt(output, 10) * 1000), output }))
    .reverse();
  return span.uncommitted ? [...commits, { day: toDay(), output: show("diff", "HEAD") }] : commits;
}
