import stringWidth from "string-width";

/** Claude Code shows no more of a form's message than this, and cuts a row at the terminal's edge. */
export const MESSAGE_ROWS = 4;
/** In cells: what an 80-column terminal leaves, less one for an ellipsis. */
const ROW_WIDTH = 73;

/** Rows that are never cut. They break between words where there are any. */
export function wrap(text: string): string[] {
  return text.split("\n").flatMap((line) => {
    const rows = [""];
    for (const piece of line.replaceAll("\t", " ").match(/[!-~]{1,40}|[^!-~]/gu) ?? []) {
      if (stringWidth(rows.at(-1) + piece) > ROW_WIDTH) rows.push("");
      rows[rows.length - 1] += piece;
    }
    return rows.flatMap((row) => row.trim() || []);
  });
}

/** One message. Each line gets a row, and the earlier lines get the rows that are left. */
export function fitRows(lines: readonly string[]): string {
  let spare = MESSAGE_ROWS - lines.length;
  return lines
    .map((line) => {
      const rows = wrap(line);
      const shown = rows.slice(0, 1 + spare);
      spare -= shown.length - 1;
      return shown.join("\n") + (shown.length < rows.length ? "…" : "");
    })
    .join("\n");
}
