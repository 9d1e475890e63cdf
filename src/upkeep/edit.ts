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
  const revived = changes.status === "active" ? { replaced_by: undefined } : {};
  return rewriteStored(project, reference, (source) => editMemory(source, { ...revived, ...given }));
}

/** Replaces a memory's file as one change that `undo` takes back. Throws, changing nothing, if it would be unreadable. */
export function rewriteStored(project: Project, reference: string, rewrite: (source: string) => string): Memory {
  return withLock(project, () => {
    const memory = withIndex(project, (index) => findMemory(index, reference));
    const source = readText(memory.path);
    const edited = rewrite(source);
    if (edited === source && memory.status === (parseMemory(source).status ?? "active")) return memory;
    const content = check(edited);
    if (content.id && content.id !== memory.id) throw new Error(`the id must stay ${memory.id}: links lead to it`);
    const isRevived = content.status === "active" && parseMemory(source).status === "deprecated";
    const successor = withIndex(project, (index) => memoryById(index, memory.replaced_by ?? ""));

    const place = placeOf(project, memory);
    makeChange(project, `editing ${memory.id}`, (change) => {
      // Without these, the id would fall back to the file's name and the date to that of this write.
      const kept = {
        ...(!content.id && parseMemory(source).id && { id: memory.id }),
        ...(!content.date && { date: memory.date }),
      };
      change.write(place, withoutSecrets(Object.keys(kept).length > 0 ? editMemory(edited, kept) : edited));
      // Its replacement would go on hiding it.
      if (isRevived && successor?.supersedes?.includes(memory.id))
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

/** Field by field, so that hiding a secret cannot break the front matter. */
export function withoutSecrets(source: string): string {
  const written = { type: "decision" as const, ...parseMemory(source) };
  const changed = Object.entries(redactDraft(written)).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(written[key as keyof Content]),
  );
  return changed.length > 0 ? editMemory(source, Object.fromEntries(changed)) : source;
}

/** They were about the old wording. The next check raises any that still apply. */
function settleDoubts(project: Project, memory: Memory): void {
  dropDrifts(project, [memory]);
  marks.update(project, ({ byId }) => {
    delete byId[memory.id]?.reported;
  });
}
