import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Memory } from "../memory/types";
import { ancestorsOf } from "./git";
import { type Project, userHome } from "./project";

/** The host loads this much of its own memory index. */
const BUILT_IN_LINES = 200;
const MAX_NOTE_BYTES = 256 * 1024;
/** Any Markdown file may be one that a CLAUDE.md pulls in. */
const LINE_OF_NOTES = /\.md\b/i;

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
  const texts = files.flatMap((file) => {
    const text = readNote(file);
    const imported = [...text.matchAll(/(?<!\S)@([\w./-]{1,200}\.md)\b/g)].map(([, path]) =>
      resolve(dirname(file), path as string),
    );
    return [text, ...imported.slice(0, 20).map(readNote)];
  });
  const builtIn = readNote(join(builtInMemoryFolder(project), "MEMORY.md"));
  return [...texts, ...builtIn.split("\n", BUILT_IN_LINES)].join("\n");
}

/** A memory imported from one of the host's files is not injected while that file still says it. */
export function isLoadedByHost(project: Project, { source_range, source_quote }: Memory): boolean {
  if (!source_quote || !LINE_OF_NOTES.test(source_range ?? "")) return false;
  const squeeze = (text: string): string => text.replace(/\s+/g, "");
  const notes = squeeze(readHostNotes(project));
  return source_quote.split("[redacted]").every((part) => notes.includes(squeeze(part)));
}

function readNote(path: string): string {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats?.isFile() && stats.size <= MAX_NOTE_BYTES ? readFileSync(path, "utf8") : "";
}
