import stringWidth from "string-width";

/** Rows of at most `width` cells, broken between words where there are any. Blank rows are left out. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((line) => {
    const rows = [""];
    for (const piece of line.replaceAll("\t", " ").match(/[!-~]{1,40}|[^!-~]/gu) ?? []) {
      if (stringWidth(rows.at(-1) + piece) > width) rows.push("");
      rows[rows.length - 1] += piece;
    }
    return rows.flatMap((row) => row.trim() || []);
  });
}
