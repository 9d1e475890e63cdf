import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import type { Command } from "commander";
import { readFields } from "../memory/fields";
import type { Content } from "../memory/file";
import { MEMORY_TYPES, type Memory, STATUSES } from "../memory/types";
import { findMemory } from "../recall/catalog";
import { withIndex } from "../recall/memory-index";
import { locate, readIfPresent, readText, writeAtomic } from "../store/files";
import { oneLine } from "../text/measure";
import { editStored, rewriteStored, withoutSecrets } from "../upkeep/edit";
import { confirm, undoHint } from "./ask";
import { examples, type Io, report } from "./io";
import { requireType } from "./memory-commands";

type Flags = { text?: string; type?: string; status?: string; tags?: string; pin?: boolean; unpin?: boolean };

export function addEditCommand(program: Command, io: Io): void {
  const command = program
    .command("edit <id>")
    .description("change a memory in $VISUAL or $EDITOR, or with flags")
    .option("--text <text>", "its new text")
    .option("--type <type>", MEMORY_TYPES.join(", "))
    .option("--status <status>", STATUSES.join(", "))
    .option("--tags <tags>", "comma-separated; they replace the old ones")
    .option("--pin", "hand it to Claude at every start")
    .option("--unpin", "no longer do so")
    .addHelpText("after", examples("edit k3f9", "edit k3f9 --pin --tags database,orm", "edit k3f9 --status done"));
  report(io, command, async (reference: string, flags: Flags) => {
    const changes = readFlags(flags);
    const before = withIndex(io.project(), (index) => findMemory(index, reference));
    const source = readText(before.path);
    const memory =
      Object.keys(changes).length > 0
        ? editStored(io.project(), before.path, changes)
        : await editByHand(io, before, source);
    const edited = [`Edited ${oneLine(memory.id)}: ${oneLine(memory.gist, 160)}`, undoHint(io)];
    return {
      data: memory,
      lines: readText(memory.path) === source && memory.status === before.status ? ["Nothing changed."] : edited,
    };
  });
}

function readFlags({ text, type, status, tags, pin, unpin }: Flags): Partial<Content> {
  if (pin && unpin) throw new Error("give --pin or --unpin, not both");
  return {
    ...(text !== undefined && { text }),
    ...(type !== undefined && { type: requireType(type) }),
    ...(tags !== undefined && { tags: [] }),
    ...readFields({ status, tags }),
    ...((pin || unpin) && { pinned: Boolean(pin) }),
  };
}

/** The editor gets a copy, which is removed only once it has been stored or holds nothing new. */
async function editByHand(io: Io, memory: Memory, source: string): Promise<Memory> {
  const named = process.env.VISUAL?.trim() || process.env.EDITOR?.trim();
  if (!named && !io.interactive) throw new Error("set EDITOR, or say what to change with a flag such as --text");
  const editor = named || (process.platform === "win32" ? "notepad" : "vi");
  const copy = join(io.project().privateDir, "edits", `${process.pid}-${basename(memory.path)}`);
  const original = withoutSecrets(source);
  writeAtomic(copy, original);
  for (;;) {
    const failure = runEditor(editor, copy);
    const edited = readText(copy);
    if (edited === original) {
      rmSync(copy);
      if (failure) throw new Error(failure);
      return memory;
    }
    try {
      if (failure) throw new Error(failure);
      const stored = rewriteStored(io.project(), memory.path, (current) => {
        if (current !== source) throw new Error(`${memory.path} changed while you were editing`);
        return edited;
      });
      rmSync(copy);
      return stored;
    } catch (error) {
      const problem = oneLine(locate(copy, error));
      const isMendable = !failure && readIfPresent(memory.path) === source;
      if (isMendable && io.interactive && (await confirm(`${problem}. Edit it again?`))) continue;
      throw new Error(`${problem}\nThe memory is unchanged, and your edit is kept in that file.`);
    }
  }
}

/** Why it failed, if it did. No shell is involved, except on Windows, where editors are batch files. */
function runEditor(editor: string, file: string): string | undefined {
  const words = [...editor.matchAll(/(?:"[^"]*"|'[^']*'|\\ |\S)+/g)].map(([word]) =>
    word.replace(/"([^"]*)"|'([^']*)'|\\( )/g, "$1$2$3"),
  );
  const { error, status } =
    process.platform === "win32"
      ? spawnSync(`${editor} "${file}"`, { stdio: "inherit", shell: true })
      : spawnSync(words[0] as string, [...words.slice(1), file], { stdio: "inherit" });
  if (error) return `cannot run the editor "${editor}": ${error.message}`;
  return status === 0 ? undefined : `the editor "${editor}" ended with an error`;
}
