import { MAX_TEXT_CHARACTERS } from "../capture/admit";
import { type Content, editMemory, parseMemory } from "../memory/file";
import type { Memory } from "../memory/types";
import { findMemory, memoryById } from "../recall/catalog";
import { withIndex } from "../recall/memory-index";
import { makeChange } from "../store/change";
import { readText } from "../store/files";
import { withLock } from "../store/lock";
import { marks } from "../store/marks";
import type { Project } from "../store/project";
import { placeOf, readMemory, redactDraft } from "../store/shelves";
import { redact } from "../text/redact";
import { dropDrifts } from "./doubts";

/** Sets fields, or removes those given as undefined. Returns the memory as it then is. */
export function editStored(project: Project, reference: string, changes: Partial<Content>): Memory {
  const clean = redactDraft({ type: "decision", text: "", ...changes });
  const given = Object.fromEntries(Object.keys(changes).map((key) => [key, clean[key as keyof Content]]));
  return rewriteStored(project, reference, (source) => editMemory(source, given), changes.status === "active");
}

/** Replaces a memory's file as one change that `undo` takes back. Throws, changing nothing, if it would be unreadable. */
export function rewriteStored(
  project: Project,
  reference: string,
  rewrite: (source: string) => string,
  activates = false,
): Memory {
  return withLock(project, () => {
    const memory = withIndex(project, (index) => findMemory(index, reference));
    const source = readText(memory.path);
    const edited = rewrite(source);
    const [before, after] = [parseMemory(source), check(edited)];
    if (after.id && after.id !== memory.id) throw new Error(`the id must stay ${memory.id}: links lead to it`);
    // A memory that its replacement only hides is active in its file all along.
    const revives =
      memory.status === "deprecated" && (activates || (after.status === "active" && before.status === "deprecated"));
    if (edited === source && !revives) return memory;
    const successor = revives ? withIndex(project, (index) => memoryById(index, memory.replaced_by ?? "")) : undefined;
    const mended = {
      // Otherwise the id would fall back to the file's name, and the date to that of this write.
      ...(before.id && !after.id && { id: memory.id }),
      ...(!after.date && { date: memory.date }),
      ...(revives && { replaced_by: undefined }),
    };

    const place = placeOf(project, memory);
    makeChange(project, `editing ${memory.id}`, (change) => {
      change.write(place, withoutSecrets(editMemory(edited, mended)));
      if (successor?.supersedes?.includes(memory.id))
        change.edit(successor, { supersedes: successor.supersedes.filter((id) => id !== memory.id) });
    });
    const now = readMemory(project, place).memory;
    if (now.text !== memory.text || String(now.paths) !== String(memory.paths)) settleDoubts(project, memory);
    return now;
  });
}

function check(source: string): Content {
  if (source.length > MAX_TEXT_CHARACTERS)
    throw new Error(`a memory may be at most ${MAX_TEXT_CHARACTERS} characters long`);
  if (source.includes("\0")) throw new Error("a memory must be plain text");
  const content = parseMemory(source);
  if (!redact(content.text).trim() && !content.title) throw new Error("a memory needs some text");
  return content;
}

/** Field by field first, so that hiding a secret cannot break the front matter. */
export function withoutSecrets(source: string): string {
  const written = { type: "decision" as const, ...parseMemory(source) };
  const changed = Object.entries(redactDraft(written)).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(written[key as keyof Content]),
  );
  return redactFile(changed.length > 0 ? editMemory(source, Object.fromEntries(changed)) : source);
}

/** Reaches comments and unknown keys too. A conversation's id only looks like a credential. */
export function redactFile(source: string): string {
  const parts = source.split(/^(source_session_id: "?[\da-f-]{36}\b)/m);
  return parts.map((part, at) => (at % 2 === 0 ? redact(part) : part)).join("");
}

/** They were about the old wording. The next check raises any that still apply. */
function settleDoubts(project: Project, memory: Memory): void {
  dropDrifts(project, [memory]);
  marks.update(project, ({ byId }) => {
    delete byId[memory.id]?.reported;
  });
}
