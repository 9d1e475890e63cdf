import { FIELD_NAMES, fieldName, readField } from "./fields";
import { type Entry, FormatError, readEntries, splitComment } from "./loose-yaml";
import type { Draft, Fields } from "./types";

export type Content = Partial<Fields> & { text: string };

type Layout = {
  /** Where the front matter's own lines start and end. */
  open: number;
  close: number;
  entries: Entry[];
};

const FENCE = /^-{3,}\s*$/;
/** What an editor makes of three hyphens, and other tools' fences. */
const ODD_FENCE = /^\u200b?(?:[-–—]+|\+{3}|---ya?ml)\s*$/;
const COMMON_KEY = /^(?:id|type|title|date|status|tags) ?[:=]/;
const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |$)/;

/** Reads a memory file. Throws a FormatError, and nothing else, when it cannot. */
export function parseMemory(source: string): Content {
  const lines = splitLines(source).map((line) => line.replace(/\r?\n?$/, ""));
  assertMerged(lines);
  const layout = findFrontMatter(lines);
  const fields: Partial<Fields> = {};
  for (const { key, value, first } of layout?.entries ?? []) {
    try {
      const [name, field] = [fieldName(key), readField(key, value)];
      if (name && name in field && name in fields && String(field[name]) !== String(fields[name]))
        throw new Error(`${name} is given twice`);
      Object.assign(fields, field);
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
  return `---\n${lines.join("\n")}\n---\n${formatBody(draft.text)}`;
}

/** Sets keys, or removes those given as undefined, and leaves every other byte as it was. */
export function editMemory(source: string, changes: Partial<Content>): string {
  const newline = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
  const bom = source.startsWith("\ufeff") ? "\ufeff" : "";
  let lines = splitLines(source);
  const bare = (): string[] => lines.map((line) => line.trimEnd());
  if (!findFrontMatter(bare())) lines.unshift(`---${newline}`, `---${newline}`);

  for (const [name, value] of Object.entries(changes)) {
    const { open, close, entries } = findFrontMatter(bare()) as Layout;
    if (name === "text") {
      const body = formatBody(String(value)).replace(/\r?\n/g, newline);
      lines = [...lines.slice(0, close), `---${newline}`, ...splitLines(body)];
      continue;
    }
    const entry = entries.findLast(({ key }) => fieldName(key) === name);
    const oldLine = entry && entry.first === entry.last ? (lines[open + entry.first] as string).trimEnd() : "";
    const [, comment] = splitComment(oldLine.replace(/^[^:：]*[:：]/, ""));
    const margin = entries[0] ? /^\s*/.exec(lines[open + entries[0].first] ?? "")?.[0] : "";
    const fresh = isEmpty(value) ? [] : [`${margin}${entry?.key ?? name}: ${formatValue(value)}${comment}${newline}`];
    lines.splice(entry ? open + entry.first : close, entry ? entry.last - entry.first + 1 : 0, ...fresh);
  }
  const edited = bom + lines.join("");
  // Front matter written as one `{…}` cannot be edited line by line. That throws here, before the file is harmed.
  parseMemory(edited);
  return edited;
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
  if (!FENCE.test(lines[fence]?.trimStart() ?? "")) {
    assertNotMisplaced(lines);
    return undefined;
  }
  const open = fence + 1;
  const close = lines.findIndex(
    (line, at) => at >= open && (line === lines[fence] || FENCE.test(line) || line === "..."),
  );
  if (close < 0) throw new FormatError("its front matter has no closing ---", open);
  return { open, close, entries: readEntries(lines.slice(open, close).join("\n"), open + 1) };
}

/** Read as text, front matter below a title or with no opening line would pass a deprecated memory for a current one. */
function assertNotMisplaced(lines: readonly string[]): void {
  const [first = "", second = "", third = ""] = lines.filter((line) => line.trim());
  if (FENCE.test(second) && COMMON_KEY.test(third))
    throw new FormatError("its front matter must come before any text", lines.indexOf(second) + 1);
  if (ODD_FENCE.test(first) && COMMON_KEY.test(second.toLowerCase()))
    throw new FormatError("its front matter must be YAML between two lines of ---", lines.indexOf(first) + 1);
  const keys = lines.slice(lines.indexOf(first));
  if (COMMON_KEY.test(first) && FENCE.test(keys.find((line) => !/^(?:\w+:| +\S)/.test(line)) ?? ""))
    throw new FormatError("its front matter has no opening ---", lines.indexOf(first) + 1);
}

/** Less what would make the file unreadable: NUL, half a surrogate pair, and a line that looks like an unfinished merge. */
function formatBody(text: string): string {
  const lines = splitLines(Buffer.from(text).toString().replaceAll("\0", "").trim());
  return `${lines.map((line) => (CONFLICT_MARKER.test(line.trimEnd()) ? ` ${line}` : line)).join("")}\n`;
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
  const toCode = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // `\t` and its like are read as parts of a Windows path.
  return JSON.stringify(value)
    .replace(/\\./g, (pair) => (/[bfrt]/.test(pair) ? toCode(JSON.parse(`"${pair}"`)) : pair))
    .replace(/[\x7f-\x9f\u2028\u2029\ufeff]/g, toCode);
}
