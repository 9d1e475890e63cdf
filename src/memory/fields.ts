import { parseDay } from "./dates";
import { splitList } from "./loose-yaml";
import { type Fields, FOLDERS, type Level, MEMORY_TYPES, type MemoryType } from "./types";

const STATUS_WORDS = {
  active: "accepted approved current open pending todo proposed draft in-progress 有效 生效 进行中 已接受 已采纳",
  deprecated:
    "superseded replaced obsolete outdated archived rejected retired inactive 废弃 已废弃 弃用 已弃用 过时 已取代",
  done: "completed complete closed finished resolved 完成 已完成",
};
const POLARITY_WORDS = { positive: "neutral 正面 正向", negative: "avoid 负面 负向" };
const LEVEL_WORDS = { high: "critical 高", medium: "normal med 中", low: "低" };
const TYPE_WORDS: Record<MemoryType, string> = {
  decision: "决策 决定",
  convention: "约定 规范",
  pitfall: "踩坑 坑",
  entity: "实体",
  todo: "待办",
  preference: "偏好",
  session: "会话",
};
const KEY_ALIASES: Record<string, string> = {
  tag: "tags",
  cue: "cues",
  path: "paths",
  superseded_by: "replaced_by",
  类型: "type",
  标题: "title",
  日期: "date",
  状态: "status",
  标签: "tags",
};
/** A record's own line or section on its status, as in `**Status:** Superseded` or `## 状态`. */
const STATUS_IN_TEXT = /^[-*# ]{0,8}(?:status|状态)\*{0,2}(?: ?[:：]|$)\s{0,4}(.+)/im;

/** In the order in which they are written. */
const READERS: { [Key in keyof Fields]: (value: unknown) => Fields[Key] | undefined } = {
  id: readText,
  type: (value) => readType(readText(value)),
  title: readText,
  date: (value) => parseDay(readText(value)),
  status: (value) => readChoice(value, STATUS_WORDS),
  tags: (value) => [...new Set(readList(value).flatMap(splitTags))],
  cues: readList,
  // In "src\new", YAML sees a newline.
  paths: (value) =>
    readList(value).map((path) =>
      path
        .replaceAll("\n", "/n")
        .replaceAll("\\", "/")
        .replace(/^\.?\//, ""),
    ),
  polarity: (value) => readChoice(value, POLARITY_WORDS),
  confidence: readLevel,
  importance: readLevel,
  topic: readText,
  pinned: readBoolean,
  branch: readText,
  last_verified: (value) => parseDay(readText(value)),
  source_session_id: readText,
  source_quote: readText,
  source_range: (value) => (Array.isArray(value) ? value.join("..") : readText(value)),
  supersedes: readLinks,
  replaced_by: (value) => readLinks(value)[0],
  related: readLinks,
  depends_on: readLinks,
};

export const FIELD_NAMES = Object.keys(READERS) as (keyof Fields)[];

/** `Tags`, `last-verified` and `lastVerified` name the same fields as their plain spellings. */
export function fieldName(key: string): keyof Fields | undefined {
  const name = key
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|[ -]/g, "_")
    .toLowerCase();
  return FIELD_NAMES.find((field) => field === name || field === KEY_ALIASES[name]);
}

/** One field from a key and value as typed; nothing for an unknown key or an empty value. Throws on a bad value. */
export function readField(key: string, value: unknown): Partial<Fields> {
  const name = fieldName(key);
  if (!name || value === undefined || value === null || (typeof value === "string" && /^(?:null|~|)$/.test(value)))
    return {};
  try {
    const read = READERS[name](value);
    return read === undefined ? {} : { [name]: read };
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`);
  }
}

/** The fields of any record, such as a line of JSON or a form, read by the rules of a memory file. */
export function readFields(record: object): Partial<Fields> {
  return Object.assign({}, ...Object.entries(record).map(([key, value]) => readField(key, value)));
}

/** Nothing for another tool's word, such as "note": the folder then gives the type. */
export function readType(word: string): MemoryType | undefined {
  const plain = toKeyword(word);
  return MEMORY_TYPES.find((type) => [type, FOLDERS[type], ...TYPE_WORDS[type].split(" ")].includes(plain));
}

/** For a file whose front matter gives no status: a record that calls itself superseded must not pass for current. */
export function callsItselfDeprecated(text: string): boolean {
  // Further down, a status is more likely that of an option which was weighed.
  const [opening = ""] = text.split(/^#{2,6} ?(?![# ]|status|状态)/im, 1);
  const [, status = ""] = STATUS_IN_TEXT.exec(opening) ?? [];
  return findChoice(status, STATUS_WORDS) === "deprecated";
}

export function readBoolean(value: unknown): boolean {
  return readChoice(value, { true: "yes y on 1 是", false: "no n off 0 否" }) === "true";
}

function readText(value: unknown): string {
  if (Array.isArray(value)) return value.map(readText).join(", ");
  if (typeof value === "object") throw new Error("expected text, not nested keys");
  return String(value).trim();
}

function readList(value: unknown): string[] {
  const items = Array.isArray(value)
    ? value.map((item) => readText(item ?? ""))
    : splitList(readText(value)).map(unquote);
  return items.filter(Boolean);
}

/** Ids, which note-taking editors put in double brackets. */
function readLinks(value: unknown): string[] {
  return readList(value).map((id) => id.replace(/^\[\[?(.+?)\]\]?$/, "$1"));
}

function unquote(item: string): string {
  return item.replace(/^(?:(["'])(.*)\1|[“‘](.*)[”’])$/, "$2$3");
}

function splitTags(item: string): string[] {
  return item
    .split(/(?:^|\s)[#＃]|[;；]/)
    .map((tag) => tag.trim())
    .filter(Boolean);
}

function readChoice<Choice extends string>(value: unknown, words: Record<Choice, string>): Choice {
  const choice = findChoice(readText(value), words);
  if (!choice) throw new Error(`"${readText(value)}" is not one of ${Object.keys(words).join(", ")}`);
  return choice;
}

function findChoice<Choice extends string>(typed: string, words: Record<Choice, string>): Choice | undefined {
  const word = toKeyword(typed);
  return (Object.keys(words) as Choice[]).find((name) => name === word || words[name].split(" ").includes(word));
}

/** Without its marks and asides: `**Done.**`, `Superseded by 002`, `已废弃（见 002）`. */
function toKeyword(typed: string): string {
  const [word = ""] = typed
    .normalize("NFKC")
    .toLowerCase()
    .split(/\s#|\(| by /, 1);
  return (word.match(/[\p{L}\d?]+/gu) ?? []).join("-");
}

/** Also takes a fraction, or a mark out of five. */
function readLevel(value: unknown): Level {
  const text = readText(value);
  if (!/^(?:\d*\.)?\d+$/.test(text)) return readChoice(text, LEVEL_WORDS);
  const share = text.includes(".") && Number(text) <= 1 ? Number(text) : Number(text) / 5;
  return share > 0.7 ? "high" : share > 0.4 ? "medium" : "low";
}
