import { hasHan } from "../../text/terms";

/**
 * Ways of saying one thing, as regular expressions in which `…` is a short gap. English ones match whole words of
 * the text that `toPlain` returns, so they are in lower case and have no contractions.
 */
export type Phrases = { en?: string[]; zh?: string[] };
export type Cue = (plain: string) => boolean;

const ENGLISH_GAP = ".{0,70}?";
const CHINESE_GAP = ".{0,30}?";
const MACHINE_CODE_LENGTH = 1000;

/** Builds and compiles each language when it is first needed: a hook meets few of the cues, and usually one language. */
export function cue(phrases: () => Phrases): Cue {
  let english: RegExp | undefined;
  let chinese: RegExp | undefined;
  return (plain) => {
    if (hasHan(plain)) chinese ??= compile(anyWay(phrases().zh, CHINESE_GAP), plain);
    else english ??= compile(`\\b(?:${anyWay(phrases().en, ENGLISH_GAP)})(?!\\B\\w)`, plain);
    return (hasHan(plain) ? chinese : english)?.test(plain) ?? false;
  };
}

function anyWay(ways: string[] | undefined, gap: string): string {
  return ways?.join("|").replaceAll("…", gap) ?? "(?!)";
}

/** V8 compiles a pattern to bytecode first, which takes four times as long as machine code. A long text skips that. */
function compile(source: string, sample: string): RegExp {
  const pattern = new RegExp(source);
  pattern.test(sample.padEnd(MACHINE_CODE_LENGTH, "\n"));
  return pattern;
}

export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** The words are given between spaces; `_` is a space within one. */
export function listOf(words: string): string[] {
  const list = words.replaceAll("\n", " ").split(" ").filter(Boolean);
  return list.map((word) => word.replaceAll("_", " "));
}

/** A group that matches any of the words. */
export function anyOf(words: string): string {
  return `(?:${listOf(words).join("|")})`;
}

/** Inline code, and whatever stands between quotation marks. An apostrophe inside a word opens nothing. */
export const QUOTED =
  /`[^`\n]{1,200}`|"[^"\n]{1,400}"|“[^“”\n]{1,400}”|「[^「」\n]{1,400}」|『[^『』\n]{1,400}』|‘[^‘’\n]{1,400}’(?!\w)|(?<!\w)'(?:[^'\n]|\b'\b){1,400}'(?!\w)/g;

const CONTRACTION =
  /\b(?:(do|does|did|is|are|was|were|has|have|had|should|would|could|must|wo|ca)n'?t|cannot|let's|(?<=^|[,.] |(?:ok|so|then|and|now|yeah) )lets|i'?m|gonna|thats|whats)\b|'(?:re|ve|ll|d)\b|(?<=\b(?:it|that|t?here|what|\w{2,5}thing))'s\b|'s(?= been)/g;
const IN_FULL: Record<string, string> = {
  wont: "will not",
  cant: "can not",
  cannot: "can not",
  lets: "let us",
  im: "i am",
  gonna: "going to",
  thats: "that is",
  whats: "what is",
  re: " are",
  ve: " have",
  ll: " will",
  d: " would",
  s: " is",
};

/** What cues are matched against. Quotations and code become the one word `a_name`: their words are not the speaker's. */
export function toPlain(text: string): string {
  const lower = text.replace(QUOTED, "a_name").toLowerCase().replaceAll("’", "'").replace(/\s+/g, " ").trim();
  if (hasHan(lower)) return lower;
  return lower.replace(CONTRACTION, (short, verb) => IN_FULL[short.replace("'", "")] ?? `${verb} not`);
}
