import { hasHan } from "../../text/terms";
import { pattern, QUOTED, toPlain } from "./cue";

export type Sentence = {
  /** Exactly as it stands in the turn. */
  raw: string;
  plain: string;
  /** Sentences of one line share this number. */
  line: number;
  /** The number, letter or bullet of the list item that it opens. */
  marker?: string;
};

/** Nobody types a longer sentence, and the bound keeps every pattern cheap. */
const MAX_SENTENCE_LENGTH = 500;
const MAX_LINE_LENGTH = 4000;
const MAX_TURN_LENGTH = 100_000;
const MAX_LINES = 2000;
const MAX_SENTENCES = 80;

const PASTE = /<pasted_content\b[^<>]{0,300}>[\s\S]*?(?:<\/pasted_content\b[^<>]{0,300}>|$)/g;
export const FENCED = /(`{3,9}|~{3,9}|""")[\s\S]*?(?:\1|$)/g;
const TAGGED = /^<([a-z][\w-]{0,40})[^<>]{0,200}>/i;
const LIST_MARKER = /^(?:([-*•])\s+|\(?(\d{1,2}|[A-Da-d])(?:[.)]\s+|[、）]\s*))/;
const notSpeech = pattern(() =>
  [
    /^(?: {4}|\t)(?!\s{0,8}(?:[-*•]|\d{1,2}\.) )/, // indented code
    /^\s{0,3}(?:[>|$#@<{}+]|\/\/|\/\*|--|\*\/)/, // a quotation, table, command, heading, comment or diff
    /^\s{0,3}\[?(?:\d{4}[-/]\d\d[-/]\d\d[ T]\d|\d\d:\d\d)/, // a log with a time
    /^\s{0,3}\[?(?:ERROR|WARN(?:ING)?|INFO|NOTICE|DEPRECAT(?:ED|ION)|DEBUG|FATAL|FAIL|Traceback|npm (?:ERR|WARN|warn|error))\b/,
    /^\s{0,3}(?:[\w.]{0,60}(?:Error|Exception|Warning)|error|warning|fatal|hint|panic|remote)(?:\[\w{1,9}\])?: /,
    /^\s{0,8}at \S{1,200} \(|^\S{1,200}:\d+:\d+/, // a stack frame or a linter's position
    /^(?![Rr]emember\b[ :,]|请?记住).*[{};]$/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
/** "Fix the test, and remember that…" is read as two sentences. */
const BEFORE_REQUEST =
  /[,;](?= (?:and |but |also |please ){1,3}(?:remember|don['’]t forget|keep in mind)(?: that \w|:))|[，；](?=(?:另外|还有|对了|请){1,2}记住[^了。]{4}|记住：|(?:另外|还有)?别忘了.{4})/gi;
const SENTENCE_END =
  /[。！？]+|(?<!\b(?:e\.g|i\.e|vs|etc|\.)|(?:^|[:：;；.。] ?)[1-4A-D])[.!?]{1,3}\*{0,2}(?= |$)|[!?](?=[\u4e00-\u9fff])/g;

/** The speaker's own prose: no pastes, code, logs or quoted blocks. */
export function toSentences(content: string): Sentence[] {
  const sentences: Sentence[] = [];
  const lines = content.replace(PASTE, "\n").slice(0, MAX_TURN_LENGTH).replace(FENCED, "\n").split(/\r?\n/, MAX_LINES);
  let closingTag = "";
  for (const [line, text] of lines.entries()) {
    if (sentences.length >= MAX_SENTENCES) break;
    const tag = closingTag ? undefined : TAGGED.exec(text)?.[1];
    if (tag) closingTag = `</${tag}`;
    if (closingTag) {
      if (text.includes(closingTag)) closingTag = "";
      continue;
    }
    if (!text || text.length > MAX_LINE_LENGTH || notSpeech(text).test(text)) continue;
    sentences.push(...splitLine(text.trim(), line));
  }
  return sentences.slice(0, MAX_SENTENCES);
}

function splitLine(text: string, line: number): Sentence[] {
  const item = LIST_MARKER.exec(text);
  const body = text.slice(item?.[0].length);
  const masked = body.replace(QUOTED, (quoted) => "x".repeat(quoted.length));
  const ends = [...masked.matchAll(SENTENCE_END), ...masked.matchAll(BEFORE_REQUEST)]
    .map((end) => end.index + end[0].length)
    .sort((a, b) => a - b);
  return [...ends, body.length]
    .map((end, index) => body.slice(ends[index - 1] ?? 0, end).trim())
    .filter((raw) => raw.length > 0 && raw.length <= MAX_SENTENCE_LENGTH)
    .map((raw, index) => ({
      raw,
      plain: toPlain(raw.replaceAll("**", "")),
      line,
      marker: index === 0 ? (item?.[1] ?? item?.[2]) : undefined,
    }));
}

/** Splits after commas, semicolons and dashes. Each clause keeps its mark, so that joining them gives the text back. */
export function toClauses(text: string): string[] {
  const masked = text.replace(QUOTED, (quoted) => "x".repeat(quoted.length));
  const ends = [...masked.matchAll(/[,;] |[，；]|,(?=[\u4e00-\u9fff])| [-–—]{1,2} |—+/g)].map(
    (end) => end.index + end[0].length,
  );
  return [...ends, text.length].map((end, index) => text.slice(ends[index - 1] ?? 0, end)).filter(Boolean);
}

/** Length in English words; a Chinese word is about two characters. */
export function countWords(text: string): number {
  const han = hasHan(text) ? (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0) : 0;
  return (text.match(/\w[\w./'-]*/g)?.length ?? 0) + han / 2;
}
