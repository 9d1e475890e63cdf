import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listFolder, locate } from "../store/files";
import { builtInMemoryFolder, hostProjectFolder } from "../store/host-notes";
import { readLines } from "../store/lines";
import type { Project } from "../store/project";
import { isInside } from "./source";

/** Paths, by what they hold. A page is Markdown, which only reading it tells apart; `notes` are known to be notes. */
export type Sources = Record<"pages" | "notes" | "stores" | "transcripts" | "repositories" | "problems", string[]> & {
  /** The file or plain folder that a person named. A named page is split as notes unless it is a record. */
  named?: string;
};

const MARKDOWN = /\.(?:md|markdown|mdx)(?:\.txt)?$/i;
const NOTES = /^(?:CLAUDE|AGENTS)(?:\.local)?\.md(?:\.txt)?$|^MEMORY\.md$/i;
const SUBAGENT = /^agent-/;
const NEVER_WALKED = /^(?:\.(?!claude$)|node_modules$|subagents$|tool-results$)/;
const NOT_THE_PROJECTS_OWN =
  /^(?:vendor|third[_-]party|dist|build|target|venv|tests?|testdata|fixtures|examples|worktrees)$/;
const RECORD_PATH =
  /(?:^|[\\/_-])(?:adrs?|decisions?|decision-(?:records|log))[\\/]|决策|(?:^|[\\/])(?:adr[-_]?\d|\d{3,}-(?!\d\d-\d\d)|decisions?(?:[-_]log)?\.)[^\\/]*$/i;
const MEMORY_PATH = /^[\\/]\.claude[\\/]memory[\\/]/;
const RULES_PATH = /[\\/]\.claude[\\/]rules[\\/]/;
const STORE_PATH = /^[\\/](?:(?:\.claude[\\/])?memory[\\/])?memory\.jsonl$/;
const HOST_RECORD = /^(?:summary|system|attachment|progress|queue-operation|file-history-snapshot)$/;
const MAX_DEPTH = 8;
const SNIFFED_LINES = 20;

/** What a file or folder holds. A repository gives its history and its records, not every file in it. */
export function sourcesAt(named: string): Sources {
  if (!existsSync(named)) throw new Error(`${named} does not exist`);
  const [path, sources] = [realpathSync.native(named), noSources()];
  if (!statSync(path).isDirectory()) {
    sources.named = path;
    if ([named, path].some((name) => NOTES.test(basename(name)))) sources.notes.push(path);
    else if (MARKDOWN.test(path) || /rules$/i.test(path)) sources.pages.push(path);
    else sources[sniff(path).kind === "transcripts" ? "transcripts" : "stores"].push(path);
  } else if (existsSync(join(path, ".git"))) addCheckout(sources, path, true);
  else {
    sources.named = path;
    for (const file of walk(path, sources)) addFile(sources, file);
  }
  return inOrder(sources);
}

/** The project's own records, store and history, and what Claude Code keeps about it. */
export function sourcesOf(project: Project): Sources {
  const sources = noSources();
  addCheckout(sources, project.root, Boolean(project.git));
  const memory = builtInMemoryFolder(project);
  if (existsSync(memory)) for (const file of walk(memory, sources)) if (MARKDOWN.test(file)) sources.notes.push(file);
  const roots = [project.root, project.git ? dirname(project.git.commonDir) : project.root];
  const projects = dirname(hostProjectFolder(project.root));
  // A conversation launched in a subfolder has a longer name, but so has a neighbour such as api-v2 beside api.
  for (const folder of listFolder(projects).map((name) => join(projects, name))) {
    if (!roots.some((root) => `${folder}-`.startsWith(`${hostProjectFolder(root)}-`))) continue;
    const isExact = roots.some((root) => folder === hostProjectFolder(root));
    for (const file of transcriptsIn(folder))
      attempt(sources, file, () => {
        const { cwd } = sniff(file, true);
        if (cwd ? roots.some((root) => isInside(root, cwd)) : isExact) sources.transcripts.push(file);
      });
  }
  return inOrder(sources);
}

function transcriptsIn(folder: string): string[] {
  return listFolder(folder).flatMap((name) =>
    name.endsWith(".jsonl") && !SUBAGENT.test(name) ? [join(folder, name)] : [],
  );
}

function addCheckout(sources: Sources, root: string, hasHistory: boolean): void {
  if (hasHistory) sources.repositories.push(root);
  const enters = (folder: string): boolean =>
    !NOT_THE_PROJECTS_OWN.test(basename(folder)) && !existsSync(join(folder, ".git"));
  for (const file of walk(root, sources, enters)) {
    const way = file.slice(root.length);
    if (STORE_PATH.test(way)) sources.stores.push(file);
    if (!MARKDOWN.test(way)) continue;
    if (MEMORY_PATH.test(way)) sources.notes.push(file);
    else if (RECORD_PATH.test(way) && !NOTES.test(basename(file))) sources.pages.push(file);
  }
}

function addFile(sources: Sources, file: string): void {
  const name = basename(file);
  const isNotes = NOTES.test(name) || RULES_PATH.test(file) || existsSync(join(dirname(file), "MEMORY.md"));
  if (MARKDOWN.test(name)) sources[isNotes ? "notes" : "pages"].push(file);
  else if (/\.(?:jsonl|ndjson)$/i.test(name) && !SUBAGENT.test(name))
    attempt(sources, file, () => {
      const { kind = /memor/i.test(name) ? "stores" : undefined } = sniff(file);
      if (kind) sources[kind].push(file);
    });
}

/** The files under a folder, in order. Links are not followed. */
function* walk(folder: string, sources: Sources, enters = (_folder: string) => true, depth = 0): Generator<string> {
  const entries = attempt(sources, folder, () => readdirSync(folder, { withFileTypes: true })) ?? [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (NEVER_WALKED.test(entry.name)) continue;
    if (entry.isFile()) yield path;
    else if (entry.isDirectory() && depth < MAX_DEPTH && enters(path)) yield* walk(path, sources, enters, depth + 1);
  }
}

/** Tells a transcript from a store by its first lines. */
function sniff(path: string, wantsCwd = false): { kind?: "transcripts" | "stores"; cwd?: string } {
  let left = SNIFFED_LINES;
  for (const { text = "" } of readLines(path)) {
    if (left-- === 0) break;
    const { type, message, sessionId, cwd } = parseObject(text);
    if (typeof cwd === "string" && sessionId) return { kind: "transcripts", cwd };
    if (wantsCwd) continue;
    if (typeof message === "object" || HOST_RECORD.test(String(type))) return { kind: "transcripts" };
    if (/"(?:content|text)"\s*:\s*"/i.test(text)) return { kind: "stores" };
    if (sessionId) return { kind: "transcripts" };
  }
  return {};
}

function parseObject(line: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(line.trim()) };
  } catch {
    return {};
  }
}

function attempt<Result>({ problems }: Sources, path: string, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    return void problems.push(locate(path, error));
  }
}

function noSources(): Sources {
  return { pages: [], notes: [], stores: [], transcripts: [], repositories: [], problems: [] };
}

/** Oldest conversation first, so that a later word overturns an earlier one. */
function inOrder(sources: Sources): Sources {
  const times = new Map(sources.transcripts.map((path) => [path, statSync(path).mtimeMs]));
  sources.transcripts.sort((a, b) => (times.get(a) ?? 0) - (times.get(b) ?? 0));
  return sources;
}
