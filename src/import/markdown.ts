import { assertMerged } from "../memory/file";
import { readSourceLines } from "./source";

export type Block = {
  kind: "heading" | "paragraph" | "item" | "step" | "row" | "code";
  /** As written, less a code block's fences. */
  lines: string[];
  /** Counted from 1. */
  line: number;
  /** A code block's language, or the names of a row's columns. */
  labels?: string[];
  /** Set when only a part of the block is meant. */
  text?: string;
};

export type Page = {
  path: string;
  /** Front matter by lower-case key, nested keys too. Read line by line, since other tools' YAML is often not valid. */
  meta: Map<string, string>;
  /** With front matter and comments blanked, so that lines keep their numbers. */
  lines: string[];
};

const FENCE = /^\s*(?:```|~~~)\s*([\w-]*)/;
const HEADING = /^ {0,3}(?:#{1,6}\s|#{2,6}[\u4e00-\u9fff])/;
const MARKER = /^(\s*)(?:([-*+•])\s+|\d{1,3}(?:[.)]\s+|、))(?:\[[ xX]\]\s+)?/;
const RULE = /^\s*(?:[-*_] ?){3,}$/;
const TABLE_RULE = /^\s*\|[-:| ]+$/;
const SHORT_CODE_LINES = 4;

export function readPage(path: string): Page {
  const lines = readSourceLines(path).map((line) => line.trimEnd());
  assertMerged(lines);
  const meta = new Map<string, string>();
  const open = lines.findIndex(Boolean);
  const close = lines[open] === "---" ? lines.indexOf("---", open + 1) : -1;
  let last = "";
  for (const line of lines.slice(0, close + 1)) {
    const [, key, value = line.replace(MARKER, ", ")] = /^\s*([\w\u4e00-\u9fff-]+)\s?[:：](.*)$/.exec(line) ?? [];
    last = key?.toLowerCase() ?? last;
    const own = value.trim().replace(/^(["'])(.*)\1$|^[|>]-?$|^---$/, "$2");
    meta.set(last, `${key ? "" : (meta.get(last) ?? "")} ${own}`.trim());
  }
  const body = lines.fill("", 0, close + 1).join("\n");
  const visible = body.replace(/(?<!`)<!--.*?(?:-->|$)/gs, (comment) => comment.replace(/[^\n]+/g, ""));
  return { path, meta, lines: withHashHeadings(visible.split("\n").map((line) => line.trimEnd())) };
}

/** An item holds its nested items and continuation lines. A table gives one block a row. */
export function toBlocks(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let columns: string[] | undefined;
  let afterBlank = false;
  for (const [at, text] of lines.entries()) {
    const start = (kind: Block["kind"], own = [text], labels?: string[]): Block =>
      blocks[blocks.push({ kind, lines: own, line: at + 1, labels }) - 1] as Block;
    const [fence, marker] = [FENCE.exec(text), MARKER.exec(text)];
    const isListed = open?.kind === "item" || open?.kind === "step";
    const isNested = isListed && text.search(/\S/) > (open?.lines[0]?.search(/\S/) ?? 0) + 1;
    if (open?.kind === "code" && open.labels) {
      if (fence) open = undefined;
      else open.lines.push(text);
    } else if (isNested) open?.lines.push(text);
    else if (fence) open = start("code", [], [fence[1] ?? ""]);
    else if (!text || RULE.test(text)) open = isListed && !text ? open : undefined;
    else if (HEADING.test(text)) open = void start("heading");
    else if (TABLE_RULE.test(text) && blocks.at(-1)?.kind === "row") columns = cellsOf(blocks.pop()?.lines[0] ?? "");
    else if (/^\s*\|/.test(text)) open = void start("row", [text], columns);
    else if (marker) open = start(marker[2] ? "item" : "step");
    else if (open && !afterBlank) open.lines.push(text);
    else open = start(/^(?: {4}|\t)/.test(text) ? "code" : "paragraph");
    afterBlank = !text;
    if (afterBlank) columns = undefined;
  }
  return blocks;
}

/** A block on one line, without markup. Long code and drawings give nothing. */
export function plainText({ kind, lines, labels = [], text }: Block): string {
  if (text !== undefined) return text;
  if (kind === "heading") return stripMarkup((lines[0] ?? "").replace(/^\s*#+| #+$/g, ""));
  if (kind === "row") {
    const [subject, ...cells] = cellsOf(lines[0] ?? "");
    const named = cells.map((cell, at) =>
      cell && cells.length > 1 && labels[at + 1] ? `${labels[at + 1]} = ${cell}` : cell,
    );
    return [subject, named.filter(Boolean).join(", ")].filter(Boolean).join(": ");
  }
  const filled = lines.map((line) => line.trim()).filter((line) => line && !FENCE.test(line));
  if (kind === "code") {
    const isDrawing = labels[0] === "mermaid" || filled.some((line) => /[\u2500-\u257f↑↓]/.test(line));
    return isDrawing || filled.length > SHORT_CODE_LINES ? "" : filled.map(codeLine).join(", ").replaceAll(", (", " (");
  }
  const parts = filled.map((line) => ({
    text: line.replace(/^>+\s*/, "").replace(MARKER, ""),
    isItem: MARKER.test(line),
  }));
  return stripMarkup(joinParts(parts));
}

/** Running text from consecutive blocks. */
export function toProse(blocks: readonly Block[]): string {
  const parts = blocks.map((block) => ({
    text: plainText(block) + (block.kind === "heading" ? ":" : ""),
    isItem: true,
  }));
  return joinParts(parts.filter(({ text }) => text));
}

export function stripMarkup(markdown: string): string {
  return markdown
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, "")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/<(https?:[^<>]*)>/g, "$1")
    .replace(
      /(`[^`]*`)|\*\*(?![/*])|<br ?\/?>|(?<![\w*/])([*_])([A-Za-z"\u4e00-\u9fff][^*_`]{0,200})\2(?![\w*])/g,
      "$1$3",
    )
    .replace(/\s+/g, " ")
    .trim();
}

export function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/)
    .map(stripMarkup);
}

function codeLine(line: string): string {
  const [command = "", ...comment] = line.replace(/\s+/g, " ").split(/(?:^| )# /);
  return [command && `\`${command}\``, comment.length > 0 && `(${comment.join("; ")})`].filter(Boolean).join(" ");
}

function joinParts(parts: readonly { text: string; isItem: boolean }[]): string {
  return parts
    .map(({ text, isItem }, at) => {
      const before = parts[at - 1]?.text.slice(-20);
      if (before === undefined) return text;
      return isItem && !/(?:[.:;,!?。：；，！？]|\b(?:because|and|or))[*_")]*$/.test(before) ? `; ${text}` : ` ${text}`;
    })
    .join("");
}

/** Headings that are underlined become ones that start with `#`. */
function withHashHeadings(lines: string[]): string[] {
  let fenced = false;
  for (const [at, line] of lines.entries()) {
    if (FENCE.test(line)) fenced = !fenced;
    const underline = /^(?:(=)={2,}|-{3,})$/.exec(lines[at + 1] ?? "");
    if (!fenced && underline && !lines[at - 1] && /^[\w\u4e00-\u9fff].{0,99}(?<![.。])$/.test(line))
      lines.splice(at, 2, `${underline[1] ? "#" : "##"} ${line}`, "");
  }
  return lines;
}
