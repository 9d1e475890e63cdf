import { relative } from "node:path";
import type { Command } from "commander";
import { pathOf } from "../store/shelves";
import { oneLine, plural, printable } from "../text/measure";
import { distill } from "../upkeep/distill";
import { listDoubts, retireMemories, verifyMemories } from "../upkeep/doubts";
import { IDLE_DAYS, listPrunable, listTrash, pruneMemories, restoreMemories } from "../upkeep/prune";
import { planShares, shareMemories } from "../upkeep/share";
import { confirm, undoHint } from "./ask";
import { addEditCommand } from "./edit-command";
import { memoryRows, table } from "./format";
import { addHealthCommand } from "./health-command";
import { commandName, examples, type Io, type Report, report } from "./io";

type Consent = { yes?: boolean; json?: boolean };

export function addUpkeepCommands(program: Command, io: Io): void {
  addEditCommand(program, io);
  addHealthCommand(program, io);
  const define = (usage: string, description: string, ...shown: string[]): Command =>
    program
      .command(usage)
      .description(description)
      .addHelpText("after", examples(...shown));

  report(io, define("verify <id...>", "say that a memory still holds", "verify k3f9"), (references: string[]) => {
    const memories = verifyMemories(io.project(), references);
    const lines = memories.flatMap(({ id, gist, renames }) => [
      `Verified ${oneLine(id)}: ${oneLine(gist, 120)}`,
      ...renames.map(({ from, to }) => oneLine(`It now names ${to} instead of ${from}.`)),
    ]);
    return { data: memories.map(({ id, renames }) => ({ id, renames })), lines };
  });

  const retire = define("retire <id...>", "say that a memory no longer holds; it stays as history", "retire k3f9");
  report(io, retire, (references: string[]) => {
    const memories = retireMemories(io.project(), references);
    const ids = new Set(memories.map(({ id }) => id));
    const resting = listDoubts(io.project()).filter(({ memory }) => memory.depends_on?.some((id) => ids.has(id)));
    const lines = [
      ...memories.map(({ id, gist }) => `Retired ${oneLine(id)}: ${oneLine(gist, 120)}`),
      ...resting.map(
        ({ memory }) => `${oneLine(memory.id)} depends on it, and needs a look: ${oneLine(memory.gist, 120)}`,
      ),
      ...(memories.some(({ shelf }) => shelf === "team") ? ["Commit .claude-mem/ to tell the team."] : []),
    ];
    return { data: memories.map(({ id }) => ({ id })), lines: [...lines, undoHint(io)] };
  });

  const share = define("share <id...>", "move a personal memory to the team shelf", "share k3f9");
  report(io, share.option("-y, --yes", "do not ask"), (ids: string[], consent: Consent) =>
    shareReport(io, ids, consent),
  );

  const prune = define(
    "prune",
    "list old, unimportant, unused memories, and remove them",
    "prune",
    "prune --restore k3f9",
  )
    .option("-y, --yes", "remove them without asking")
    .option("--restore [id...]", "bring some back; with no id, list the trash");
  report(io, prune, ({ restore, ...consent }: Consent & { restore?: string[] | true }) =>
    restore ? restoreReport(io, restore) : pruneReport(io, consent),
  );

  const distil = define("distill", "find what recurs across session notes", "distill --dry-run");
  report(io, distil.option("--dry-run", "queue nothing"), ({ dryRun }: { dryRun?: boolean }) =>
    distillReport(io, dryRun),
  );
}

async function shareReport(io: Io, references: string[], { yes, json }: Consent): Promise<Report> {
  const project = io.project();
  const shares = planShares(project, references);
  const named = (path: string): string => io.colors.bold(oneLine(relative(project.root, path)));
  const preview = shares.flatMap(({ memory, place, content, deprecates }) => [
    named(pathOf(project, place)),
    printable(content),
    ...deprecates.map(({ path }) => `${named(path)}\nstatus: deprecated\nreplaced_by: ${oneLine(memory.id)}\n`),
  ]);
  const result = (shared: boolean, ...lines: string[]): Report => ({
    data: shares.map(({ memory, place, content }) => ({
      id: memory.id,
      path: pathOf(project, place),
      content,
      shared,
    })),
    lines,
  });
  const ids = oneLine(shares.map(({ memory }) => memory.id).join(" "));
  (json ? io.warn : io.print)(preview.join("\n"));
  if (!yes && io.surface === "slash")
    return result(false, `To write this in the repository: ${commandName(io, `share ${ids} --yes`)}`);
  if (!yes && io.interactive && !(await confirm("Write this in the repository?")))
    return result(false, "Nothing was shared.");
  shareMemories(project, shares);
  return result(true, `Shared ${ids}. Commit .claude-mem/ to pass it on.`, undoHint(io));
}

async function pruneReport(io: Io, { yes, json }: Consent): Promise<Report> {
  const memories = listPrunable(io.project());
  if (memories.length === 0) return { data: [], lines: [`Nothing unimportant has been idle for ${IDLE_DAYS} days.`] };
  const count = plural(memories.length, "memory", "memories");
  if (!json) io.print(memoryRows(io, memories).join("\n"));
  if (!yes && !(io.interactive && !json && (await confirm(`Move ${count} to the trash?`))))
    return { data: memories, lines: [`Nothing was removed. To move ${count} to the trash: carryover prune --yes`] };
  pruneMemories(io.project(), memories);
  return { data: memories, lines: [`Moved ${count} to the trash. To bring one back: carryover prune --restore ID`] };
}

function restoreReport(io: Io, references: string[] | true): Report {
  if (references !== true) {
    const ids = restoreMemories(io.project(), references);
    return { data: ids.map((id) => ({ id })), lines: ids.map((id) => `Restored ${oneLine(id)}.`) };
  }
  const trashed = listTrash(io.project());
  const rows = table(trashed.map(({ id, gist }) => [oneLine(id, 120), oneLine(gist, 110)]));
  return { data: trashed, lines: rows.length > 0 ? rows : ["The trash is empty."] };
}

function distillReport(io: Io, dryRun = false): Report {
  const { facts, admissions } = distill(io.project(), { dryRun });
  const queued = admissions.filter(({ outcome }) => outcome === "queued" || outcome === "conflict");
  const section = (heading: string, items: string[]): string[] => (items.length > 0 ? [heading, ...items] : []);
  const lines = [
    ...section(
      "Lines that you could add to facts.md:",
      facts.map(({ text, notes }) => `- ${oneLine(text)}  ${io.colors.dim(`(${notes.length} notes)`)}`),
    ),
    ...section(
      dryRun ? "Would be queued:" : `Queued for ${commandName(io, "review")}:`,
      queued.map(({ text }) => `- ${oneLine(text)}`),
    ),
  ];
  return { data: { facts, queued }, lines: lines.length > 0 ? lines : ["Nothing new recurs in the session notes."] };
}
