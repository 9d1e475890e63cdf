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
  const english = pattern(() => `\\b(?:${anyWay(phrases().en, ENGLISH_GAP)})(?!\\B\\w)`);
  const chinese = pattern(() => anyWay(phrases().zh, CHINESE_GAP));
  return (plain) => (hasHan(plain) ? chinese : english)(plain).test(plain);
}

function anyWay(ways: string[] | undefined, gap: string): string {
  return ways?.join("|").replaceAll("…", gap) ?? "(?!)";
}

/**
 * A large pattern, compiled for the first text that it meets. V8 would make bytecode first, which takes four times as
 * long as machine code, unless that text is long.
 */
export function pattern(source: () => string, flags?: string): (text: string) => RegExp {
  let compiled: RegExp | undefined;
  return (text) => {
    if (!compiled) {
      compiled = new RegExp(source(), flags);
      text.padEnd(MACHINE_CODE_LENGTH, "\n").search(compiled);
    }
    return compiled;
  };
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

const contraction = pattern(
  () =>
    /\b(?:(do|does|did|is|are|was|were|has|have|had|should|would|could|must|wo|ca)n'?t|cannot|let's|(?<=^|[,.] |(?:ok|so|then|and|now|yeah) )lets|i'?m|ive|gonna|thats|whats)\b|'(?:re|ve|ll|d)\b|(?<=\b(?:it|that|t?here|what|\w{2,5}thing))'s\b|'s(?= been)/
      .source,
  "g",
);
const IN_FULL: Record<string, string> = {
  wont: "will not",
  cant: "can not",
  cannot: "can not",
  lets: "let us",
  im: "i am",
  ive: "i have",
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
  return lower.replace(contraction(lower), (short, verb) => IN_FULL[short.replace("'", "")] ?? `${verb} not`);
}
