import { existsSync } from "node:fs";
import { FIELD_NAMES } from "../memory/fields";
import { FOLDERS, MEMORY_TYPES, type Memory } from "../memory/types";
import { listMemories } from "../recall/catalog";
import { writeAtomic } from "../store/files";
import { readLines } from "../store/lines";
import { lastVerified, marks } from "../store/marks";
import type { Project } from "../store/project";
import { oneLine } from "../text/measure";

export type Export = { content: string; count: number };

/** Every memory with every field, one to a line, under the keys of a hand-kept store. */
export function exportLines(project: Project): Export {
  const { byId } = marks.read(project);
  const lines = inOrder(listMemories(project)).map((memory) => {
    const { id, type, text, date, shelf } = memory;
    const fields = Object.fromEntries(FIELD_NAMES.map((name) => [name, memory[name]]));
    const verified = lastVerified(memory, byId[id]);
    const last_verified = verified === date ? memory.last_verified : verified;
    const line = { id, type, content: text, created_at: date, ...fields, date: undefined, last_verified, shelf };
    // JSON leaves these control characters as they are, and a terminal would obey them.
    return `${JSON.stringify(line).replace(/[\x7f-\x9f]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)}\n`;
  });
  return { content: lines.join(""), count: lines.length };
}

/** What holds today, a line each, for agents that read an AGENTS.md. The global shelf is the user's own and is left out. */
export function exportDigest(project: Project): Export {
  const current = inOrder(listMemories(project)).filter(
    ({ status, type, shelf }) => status === "active" && type !== "session" && shelf !== "global",
  );
  const sections = MEMORY_TYPES.flatMap((type) => {
    const lines = current.flatMap((memory) =>
      memory.type === type ? `- ${asListItem(memory.gist)} (${memory.date})\n` : [],
    );
    return lines.length > 0
      ? `\n### ${FOLDERS[type].replace(/^./, (first) => first.toUpperCase())}\n\n${lines.join("")}`
      : [];
  });
  return { content: `## Project memory\n${sections.join("")}`, count: current.length };
}

/** Replaces nothing but an earlier JSONL export: any other file may hold someone's own words. */
export function writeExport(path: string, content: string): void {
  const [first] = existsSync(path) ? readLines(path) : [];
  if (first && !/^\{"id":.*"shelf":"\w+"\}\n$/s.test(first.text ?? ""))
    throw new Error(`${path} exists and was left as it is; name a new file`);
  writeAtomic(path, content, { shared: true });
}

function inOrder(memories: readonly Memory[]): Memory[] {
  return memories.toSorted((a, b) => (`${a.date} ${a.id}` < `${b.date} ${b.id}` ? -1 : 1));
}

/** Outside code, `<` could open a comment that hides the rest, and Claude Code reads `@path` as a file to pull in. */
function asListItem(gist: string): string {
  return oneLine(gist).replace(/`[^`]*`|(?<!\S)(@\S+)|(<|^[#>])/g, (code, mention, mark) =>
    mention ? `\`${mention}\`` : mark ? `\\${mark}` : code,
  );
}
