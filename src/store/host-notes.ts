import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Memory } from "../memory/types";
import { ancestorsOf } from "./git";
import { type Project, userHome } from "./project";

/** The host loads this much of its own memory index. */
const BUILT_IN_LINES = 200;
const MAX_NOTE_BYTES = 256 * 1024;
/** Any Markdown file may be one that a CLAUDE.md pulls in. */
const LINE_OF_NOTES = /\.md\b/i;
const PULLED_IN = /(?<!\S)@([\w./-]{1,200}\.md)\b/g;
const MAX_FILES = 100;
/** The host loads such a rule only once a matching file is read. */
const FOR_SOME_PATHS = /^---\r?\n(?:(?!---).*\r?\n)*paths:/;

/** A hook asks about several memories. */
const bareLines = new WeakMap<Project, string[]>();

export function hostConfigFolder(): string {
  return process.env.CLAUDE_CONFIG_DIR || join(userHome(), ".claude");
}

/** Where Claude Code keeps the transcripts and built-in memory of conversations launched in a folder. */
export function hostProjectFolder(launchDir: string): string {
  return join(hostConfigFolder(), "projects", launchDir.replace(/[^A-Za-z0-9]/g, "-"));
}

/** Worktrees share the main checkout's. */
export function builtInMemoryFolder({ root, git }: Project): string {
  return join(hostProjectFolder(git ? dirname(git.commonDir) : root), "memory");
}

/** The text that Claude Code itself puts in every conversation here. It is only compared with, never stored or sent. */
export function readHostNotes(project: Project): string {
  const names = ["CLAUDE.md", "CLAUDE.local.md", join(".claude", "CLAUDE.md")];
  const folders = ancestorsOf(project.root);
  const own = folders.flatMap((folder) => names.map((name) => join(folder, name))).filter((file) => existsSync(file));
  // The host falls back on AGENTS.md only where there is no CLAUDE.md.
  const hasOwn = own.some((file) => file.startsWith(project.root));
  const files = [join(hostConfigFolder(), "CLAUDE.md"), ...own, ...(hasOwn ? [] : [join(project.root, "AGENTS.md")])];
  const rules = [hostConfigFolder(), join(project.root, ".claude")].flatMap((folder) => rulesIn(join(folder, "rules")));
  const loaded = new Set([...files, ...rules]);
  const texts: string[] = [];
  for (const file of loaded) {
    const text = readNote(file);
    if (FOR_SOME_PATHS.test(text) && rules.includes(file)) continue;
    texts.push(text);
    for (const [, path = ""] of text.matchAll(PULLED_IN))
      if (loaded.size < MAX_FILES) loaded.add(resolve(dirname(file), path));
  }
  const builtIn = readNote(join(builtInMemoryFolder(project), "MEMORY.md"));
  return [...texts, ...builtIn.split("\n", BUILT_IN_LINES)].join("\n");
}

/** True while the host's files hold the line that a memory was imported from, or its gist as a line, as a digest does. */
export function isLoadedByHost(project: Project, { gist, source_range, source_quote }: Memory): boolean {
  const lines = bareLines.get(project) ?? readHostNotes(project).split("\n").map(toBare);
  bareLines.set(project, lines);
  if (lines.includes(toBare(gist))) return true;
  if (!source_quote || !LINE_OF_NOTES.test(source_range ?? "")) return false;
  // A quote is the start of a line.
  const [start = "", ...rest] = toBare(source_quote).split("[redacted]");
  return lines.some((line) => line.startsWith(start) && rest.every((part) => line.includes(part)));
}

/** Without blanks, markup, a bullet or a digest's date. */
function toBare(line: string): string {
  return line.replace(/^\s*[-+] |\(\d{4}-\d\d-\d\d\)\s*$|[\s`*\\]/g, "");
}

function rulesIn(folder: string): string[] {
  if (!existsSync(`${folder}/`)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? rulesIn(path) : path.endsWith(".md") ? [path] : [];
  });
}

function readNote(path: string): string {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats?.isFile() && stats.size <= MAX_NOTE_BYTES ? readFileSync(path, "utf8") : "";
}
