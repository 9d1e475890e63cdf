export type Section = {
  /** Empty for the text before the first heading. */
  heading: string;
  /** The number of `#` marks; 0 with no heading. */
  level: number;
  body: string;
};

/** Cuts Markdown at its headings, leaving code fences whole. */
export function splitSections(markdown: string): Section[] {
  const sections = [{ heading: "", level: 0, lines: [] as string[] }];
  let fenced = false;
  for (const line of markdown.split(/\r\n?|\n/)) {
    if (/^ {0,3}(?:```|~~~)/.test(line)) fenced = !fenced;
    const [, marks, heading] = (!fenced && /^ {0,3}(#{1,6}(?=\s)|#{2,6}(?=[\u4e00-\u9fff]))(.*)$/.exec(line)) || [];
    if (marks && heading?.trim())
      sections.push({ heading: heading.replace(/ #{1,6} ?$/, "").trim(), level: marks.length, lines: [] });
    else sections.at(-1)?.lines.push(line);
  }
  return sections
    .map(({ heading, level, lines }) => ({ heading, level, body: lines.join("\n").trim() }))
    .filter(({ heading, body }) => heading || body);
}

/** A section's text on one line, with its list items joined by semicolons. */
export function flatten(body: string): string {
  return body
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line, at, lines) => {
      const item = /^(?:[-*+]|\d{1,3}[.)]) +(.*)$/s.exec(line)?.[1];
      if (at === 0) return item ?? line;
      return item && !/[:：.。;；]$/.test(lines[at - 1] ?? "") ? `; ${item}` : ` ${item ?? line}`;
    })
    .join("");
}
