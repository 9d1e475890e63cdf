import { FIELD_NAMES, fieldName, readField } from "./fields";
import { type Entry, FormatError, readEntries, splitComment } from "./loose-yaml";
import type { Draft, Fields } from "./types";

export type Content = Partial<Fields> & { text: string };

type Layout = {
  /** Where the front matter's own lines start and end. */ open: number;
  close: number;
  entries: Entry[];
};

const FENCE = /^-{3,}\s*$/;
const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |$)/;

/** Reads a memory file. Throws a FormatError, and nothing else, when it cannot. */
export function parseMemory(source: string): Content {
  const lines = splitLines(source).map((line) => line.replace(/\r?\n?$/, ""));
  assertMerged(lines);
  const layout = findFrontMatter(lines);
  const fields: Partial<Fields> = {};
  for (const { key, value, first } of layout?.entries ?? []) {
    try {
      Object.assign(fields, readField(key, value));
    } catch (cause) {
      throw new FormatError((cause as Error).message, (layout?.open ?? 0) + first + 1);
    }
  }
  return {
    ...fields,
    text: lines
      .slice(layout ? layout.close + 1 : 0)
      .join("\n")
      .trim(),
  };
}

export function formatMemory(draft: Draft): string {
  const lines = FIELD_NAMES.filter((name) => !isEmpty(draft[name])).map(
    (name) => `${name}: ${formatValue(draft[name])}`,
  );
  return `---\n${lines.join("\n")}\n---\n${draft.text.trim()}\n`;
}

/** Sets keys, or removes those given as undefined, and leaves every other byte as it was. */
export function editMemory(source: string, changes: Partial<Content>): string {
  const newline = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
  const bom = source.startsWith("\ufeff") ? "\ufeff" : "";
  const lines = splitLines(source);
  const bare = (): string[] => lines.map((line) => line.trimEnd());
  if (!findFrontMatter(bare())) lines.unshift(`---${newline}`, `---${newline}`);

  for (const [name, value] of Object.entries(changes)) {
    const { open, close, entries } = findFrontMatter(bare()) as Layout;
    if (name === "text") {
      lines.splice(
        close,
        lines.length,
        `---${newline}`,
        ...splitLines(`${String(value).trim()}\n`.replace(/\r?\n/g, newline)),
      );
      continue;
    }
    const entry = entries.findLast(({ key }) => fieldName(key) === name);
    const oldLine = entry && entry.first === entry.last ? (lines[open + entry.first] as string).trimEnd() : "";
    const [, comment] = splitComment(oldLine.replace(/^[^:：]*[:：]/, ""));
    const fresh = isEmpty(value) ? [] : [`${entry?.key ?? name}: ${formatValue(value)}${comment}${newline}`];
    lines.splice(entry ? open + entry.first : close, entry ? entry.last - entry.first + 1 : 0, ...fresh);
  }
  return bom + lines.join("");
}

/** Half of a merge is neither side's truth. */
export function assertMerged(lines: readonly string[]): void {
  const marker = lines.findIndex((line) => CONFLICT_MARKER.test(line));
  if (marker >= 0) throw new FormatError("it has merge conflict markers; finish the merge", marker + 1);
}

/** Each line with its own ending. */
function splitLines(source: string): string[] {
  return source.replace(/^\ufeff/, "").split(/(?<=\n|\r(?!\n))/);
}

function findFrontMatter(lines: readonly string[]): Layout | undefined {
  const fence = lines.findIndex((line) => line.trim());
  if (!FENCE.test(lines[fence]?.trimStart() ?? "")) return undefined;
  const open = fence + 1;
  const close = lines.findIndex((line, at) => at >= open && (FENCE.test(line) || line === "..."));
  if (close < 0) throw new FormatError("its front matter has no closing ---", open);
  return { open, close, entries: readEntries(lines.slice(open, close).join("\n"), open + 1) };
}

function isEmpty(value: unknown): boolean {
  return value === undefined || value === false || value === "" || (Array.isArray(value) && value.length === 0);
}

/** Plain where every YAML reader takes it for the same text; otherwise a JSON string, which is YAML too. */
function formatValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(formatValue).join(", ")}]`;
  if (typeof value !== "string") return String(value);
  const isWords =
    /^[A-Za-z\u4e00-\u9fff](?: ?[\w./\u4e00-\u9fff-])*$/.test(value) &&
    !/^(?:true|false|null|yes|no|on|off)$/i.test(value);
  if (isWords || /^\d{4}-\d\d-\d\d$/.test(value)) return value;
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
