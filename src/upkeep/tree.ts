import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runGit } from "../store/git";
import type { Project } from "../store/project";
import { manifestReader, packagesIn } from "./manifests";

/** From a name to a file that has it. */
export type Witnesses = Map<string, string>;

const NOT_OURS = /(?:^|\/)(?:\.claude-mem|\.git|node_modules|vendor|\.?venv|__pycache__)(?:\/|$)/;
/** A changelog or a lock file goes on naming what the code has lost. */
const NOT_CODE = /\.(?:mdx?|markdown|txt|rst|adoc|lock|sum|log|map|snap|svg|png|jpe?g|gif|pdf|zip|jar)$|-lock\.\w+$/i;
const MAX_CODE_BYTES = 2 * 1024 * 1024;
/** Outside git, a folder with more in it than this is taken to be no project. */
const MAX_WALKED = 100_000;
const IDENTIFIER = /[A-Za-z_$][\w$]{2,}/g;
const DECLARING =
  /\b(?:function\*?|class|interface|type|enum|struct|trait|record|module|const|let|var|val|def|fn|func(?: \([^()]*\))?|fun|define|table) +$/i;
/** A method with its body, or an assignment that starts a line. */
const DEFINING = /^\([^()]*\)[^(){};=]{0,60}\{|^ *=[^=]/;
const LINE_START = /(?:^|\n)[\w <>[\]*&\t]*$/;

/** The project's files as they are on disk, less those that git ignores. Nothing when they cannot be told. */
export function listFiles({ git, root }: Project): string[] | undefined {
  if (!git) return walk(root);
  const list = (...flags: string[]): string[] | undefined => runGit(root, ["ls-files", "-z", ...flags])?.split("\0");
  const deleted = new Set(list("--deleted"));
  return list("--cached", "--others", "--exclude-standard")?.filter(
    (file) => file && isOurs(file) && !deleted.has(file),
  );
}

export function isOurs(file: string): boolean {
  return !NOT_OURS.test(file);
}

export function isCode(file: string): boolean {
  return !NOT_CODE.test(file);
}

/** What a memory might call a file or a folder above it: the whole path, its start or its end. */
export function namesOfPath(file: string): string[] {
  const names = [file];
  for (let at = file.indexOf("/"); at >= 0; at = file.indexOf("/", at + 1))
    names.push(file.slice(0, at), file.slice(at + 1));
  return names;
}

export function findPaths(files: readonly string[], wanted: ReadonlySet<string>): Witnesses {
  const found: Witnesses = new Map();
  for (const file of files) for (const name of namesOfPath(file)) if (wanted.has(name)) found.set(name, file);
  return found;
}

export function findPackages(root: string, files: readonly string[]): Witnesses {
  const manifests = files.filter(manifestReader);
  return new Map(manifests.flatMap((file) => packagesIn(file, readCode(root, file)).map((name) => [name, file])));
}

/** One pass for all names. Only one that the project declares is its own: "PostgreSQL" in a comment is not. */
export function findSymbols(
  root: string,
  files: readonly string[],
  wanted: ReadonlySet<string>,
): { declared: Witnesses; mentioned: Set<string> } {
  const [declared, mentioned] = [new Map<string, string>(), new Set<string>()];
  for (const file of files.filter(isCode)) {
    if (declared.size === wanted.size) break;
    for (const { name, declares } of symbolsIn(
      readCode(root, file),
      (name) => wanted.has(name) && !declared.has(name),
    )) {
      mentioned.add(name);
      if (declares) declared.set(name, file);
    }
  }
  return { declared, mentioned };
}

export function* symbolsIn(code: string, isWanted: (name: string) => boolean) {
  // Most files have none, and a plain match is much quicker than one with positions.
  if (!code.match(IDENTIFIER)?.some(isWanted)) return;
  for (const { 0: name, index } of code.matchAll(IDENTIFIER)) {
    if (!isWanted(name)) continue;
    const before = code.slice(Math.max(0, index - 80), index);
    const after = code.slice(index + name.length, index + name.length + 300);
    yield { name, declares: DECLARING.test(before) || (DEFINING.test(after) && LINE_START.test(before)) };
  }
}

function readCode(root: string, file: string): string {
  try {
    const stats = lstatSync(`${root}/${file}`);
    return stats.isFile() && stats.size <= MAX_CODE_BYTES ? readFileSync(`${root}/${file}`, "latin1") : "";
  } catch {
    // Outside a sparse checkout, or not ours to read.
    return "";
  }
}

function walk(root: string): string[] | undefined {
  const [files, folders] = [[] as string[], [""]];
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        if (!isOurs(entry.name)) continue;
        if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
        else files.push(folder + entry.name);
      }
    } catch {
      // A folder that is not ours to read holds nothing that was ever seen.
    }
    if (files.length + folders.length > MAX_WALKED) return undefined;
  }
  return files;
}
