/** A mistake in a file that a person wrote. */
export class FormatError extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

/** A top-level key, with the lines that it spans, counted from 0. */
export type Entry = { key: string; value: unknown; first: number; last: number };

export const MAX_YAML_LENGTH = 32_000;
const MAX_DEPTH = 20;
const MAX_ALIASES = 50;
const KEY_LINE = /^([A-Za-z_\u4e00-\u9fff][\w\u4e00-\u9fff -]{0,60})[:：](.*)$/s;
const ITEM_LINE = /^( *- +)(.*)$/s;
/** "# note" is a comment. "#41" and "#db" are text, whatever YAML says. */
const COMMENT = /(?:^|\s)#(?:\s|$)|(?<=\S)\s\s+#(?!\S+\s+#)/;
/** A whole quoted value or list, after which even "#note" is a comment. */
const CLOSED = /^\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|\[(?:"(?:[^"\\]|\\.)*"|[^"])*?\])(?=\s*$|\s+#(?!\d))/s;
const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')$/;
const LIST_ITEM =
  /\s*(?:"(?:[^"\\]|\\.)*"(?=\s*(?:[,，、]|$))|'(?:[^']|'')*'(?=\s*(?:[,，、]|$))|(?:\{[^{}]{0,200}\}|[^,，、])+)/g;

/**
 * Reads YAML or JSON as people type it. Every scalar stays a string, so `id: 00123` keeps its zeros. Values that YAML
 * would cut or refuse, such as `Fix #41: retry` or `[#db, **\/*.sql]`, are quoted first.
 */
export function readEntries(source: string, firstLine = 1): Entry[] {
  if (source.length > MAX_YAML_LENGTH)
    throw new FormatError(`its YAML is over ${MAX_YAML_LENGTH} characters long`, firstLine);
  // Loaded here because most hook runs parse nothing, and the import costs more than the rest of the run.
  const yaml: typeof import("yaml") = require("yaml");
  const lines = quoteLooseValues(source.split(/\r\n?|\n/));
  if (nestsTooDeep(lines)) throw new FormatError(`its YAML nests deeper than ${MAX_DEPTH} levels`, firstLine);

  const lineCounter = new yaml.LineCounter();
  const document = yaml.parseDocument(lines.join("\n"), { schema: "failsafe", lineCounter, prettyErrors: false });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line - 1;
  const [error] = document.errors;
  if (error) throw new FormatError(`bad YAML: ${error.message}`, firstLine + lineAt(error.pos[0]));
  if (document.contents === null) return [];
  if (!yaml.isMap(document.contents)) throw new FormatError("expected lines of the form `key: value`", firstLine);

  return document.contents.items.map(({ key, value }) => {
    const first = lineAt(key.range[0]);
    const last = Math.max(first, lineAt((value ?? key).range[1] - 1));
    try {
      return { key: String(key), value: value?.toJS(document, { maxAliasCount: MAX_ALIASES }), first, last };
    } catch (cause) {
      throw new FormatError(`bad YAML: ${(cause as Error).message}`, firstLine + first);
    }
  });
}

/** Splits `a, b`, `认证，登录` and `"a, b", c`, leaving the commas of `*.{ts,js}` alone. */
export function splitList(text: string): string[] {
  return (text.match(LIST_ITEM) ?? []).map((item) => item.trim()).filter(Boolean);
}

export function splitComment(raw: string): [value: string, comment: string] {
  const found = CLOSED.exec(raw)?.[0].length ?? raw.search(COMMENT);
  const end = found < 0 ? raw.length : raw.slice(0, found).trimEnd().length;
  return [raw.slice(0, end).trim(), raw.slice(end)];
}

function quoteLooseValues(source: string[]): string[] {
  const spaced = source.map((line) => line.replace(/^[\t\u00a0\u3000]+/, (blanks) => "  ".repeat(blanks.length)));
  const margin = spaced.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/[^ ]/)) : least), Infinity);
  const lines = quoteWrappedTags(spaced.map((line) => line.slice(margin)));
  let inList = false;
  return lines.map((line, at) => {
    const isKey = KEY_LINE.test(line);
    const [, head, raw] = (isKey ? KEY_LINE.exec(line) : inList && ITEM_LINE.exec(line)) || [];
    if (head === undefined || raw === undefined) return line;
    const [value] = splitComment(raw);
    if (isKey) inList = value === "";
    const next = lines[at + 1] ?? "";
    const continues = /^ +[^\s#]/.test(next) && (isKey || !ITEM_LINE.test(next));
    return (isKey ? `${head}: ` : head) + (continues ? raw.trimStart() : quoteValue(value));
  });
}

/** In a `[…]` that runs over several lines, YAML would take `#db` for a comment. */
function quoteWrappedTags(lines: string[]): string[] {
  let isOpen = false;
  return lines.map((line) => {
    isOpen = (isOpen && !KEY_LINE.test(line)) || /^(?:\w+:)? *\[[^\]]*$/.test(line);
    const quoted = isOpen && !/["']/.test(line) ? line.replace(/(?<![^\s[,])#[^\s,\]]+/g, '"$&"') : line;
    isOpen &&= !line.includes("]");
    return quoted;
  });
}

function quoteValue(value: string): string {
  // `[WIP] fix [db]` is no list.
  const isList = /^[[【［].*[\]】］]$/s.test(value) && !/^.[^[【［"'\]】］]*[\]】］]./.test(value);
  if (isList) return `[${splitList(value.slice(1, -1)).map(quoteScalar).join(", ")}]`;
  // A bracket or quote that is never closed is a real mistake, for YAML to report.
  const isUnclosed = /^(?:\[[^\]]*|\{[^}]*|"[^"]*|'[^']*)$/.test(value);
  return value === "" || isUnclosed || /^[|>][+-]?\d?$/.test(value) ? value : quoteScalar(value);
}

function quoteScalar(value: string): string {
  const hasBadEscape =
    value.startsWith('"') && /\\[^"nu]/.test(value.replaceAll("\\\\", "")) && /^"[\w.]+\\/.test(value);
  if (QUOTED.test(value) && !hasBadEscape) return value;
  return JSON.stringify(hasBadEscape || /^(?:“[^“]*”|‘[^‘]*’)$/.test(value) ? value.slice(1, -1) : value);
}

function nestsTooDeep(lines: string[]): boolean {
  let depth = 0;
  return lines.some((line) => {
    for (const bracket of line.replace(/"(?:[^"\\]|\\.)*(?:"|$)/g, "").match(/[[\]{}]/g) ?? []) {
      depth += "[{".includes(bracket) ? 1 : -1;
      if (depth > MAX_DEPTH) return true;
    }
    return (/^[ ?-]*/.exec(line)?.[0].length ?? 0) > MAX_DEPTH * 4;
  });
}
