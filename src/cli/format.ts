import type { Settlement } from "../capture/confirm";
import type { Memory } from "../memory/types";
import { oneLine } from "../text/measure";
import { undoHint } from "./ask";
import { commandName, type Io } from "./io";

const GIST_CHARACTERS = 110;

/** Pads every column but the last, a Chinese character taking two cells. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => (column < row.length - 1 ? Math.max(widest, cells(row[column] ?? "")) : 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - (widths[column] ? cells(cell) : 0))))
      .join("  ")
      .trimEnd(),
  );
}

export function memoryRows({ colors }: Io, memories: readonly Memory[]): string[] {
  return table(
    memories.map(({ id, type, date, shelf, status, pinned, gist }) => [
      colors.cyan(oneLine(id, 120)),
      type,
      colors.dim(date),
      colors.dim(shelf),
      `${status === "active" ? "" : colors.yellow(`(${status}) `)}${pinned ? "(pinned) " : ""}${oneLine(gist, GIST_CHARACTERS)}`,
    ]),
  );
}

export function settlementLines(io: Io, settlements: readonly Settlement[]): string[] {
  const lines = settlements.flatMap(({ id, text, outcome, target, edited }) => {
    const [name, old] = [oneLine(id, 120), oneLine(target ?? "", 120)];
    if (outcome === "gone") return [`${name} is no longer waiting`];
    if (outcome === "closed") return [`Closed the todo ${old}: ${oneLine(text, GIST_CHARACTERS)}`];
    const head = `${{ saved: "Saved", shared: "Shared", rejected: "Rejected" }[outcome]} ${name}: ${oneLine(text, GIST_CHARACTERS)}`;
    if (!edited) return target ? [head, `  It replaces ${old}.`] : [head];
    return [
      head,
      `  It conflicts with ${old}, which was edited since and is left as it is:`,
      io.colors.red(`  - ${oneLine(edited.before, 600)}`),
      io.colors.green(`  + ${oneLine(edited.now, 600)}`),
      `  If that no longer holds: ${commandName(io, `retire ${old}`)}`,
    ];
  });
  if (settlements.some(({ outcome }) => outcome === "shared")) lines.push("Commit .claude-mem/ to pass it on.");
  return settlements.some(({ outcome }) => outcome !== "gone") ? [...lines, undoHint(io)] : lines;
}

function cells(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const { default: stringWidth }: typeof import("string-width") = require("string-width");
  return stringWidth(text);
}
