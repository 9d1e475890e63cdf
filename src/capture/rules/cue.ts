import { hasHan } from "../../text/terms";

/**
 * Ways of saying one thing, as regular expressions in which `…` is a short gap. English ones match whole words of
 * the text that `toPlain` returns, so they are in lower case and have no contractions.
 */
export type Phrases = { en?: string[]; zh?: string[] };
export type Cue = (plain: string) => boolean;

const ENGLISH_GAP = ".{0,70}?";
const CHINESE_GAP = ".{0,30}?";

/**
 * Builds and compiles each language when it is first needed: a hook meets few of the cues, and usually one language.
 * The last answer is kept, because several rules ask about one sentence and V8 compiles a pattern again on its second use.
 */
export function cue(phrases: () => Phrases): Cue {
  const english = lazy(() => compile(phrases().en, ENGLISH_GAP, (any) => `\\b(?:${any})(?!\\B\\w)`));
  const chinese = lazy(() => compile(phrases().zh, CHINESE_GAP, (any) => any));
  let asked: string | undefined;
  let answer = false;
  return (plain) => {
    if (plain !== asked) answer = (hasHan(plain) ? chinese : english)().test(plain);
    asked = plain;
    return answer;
  };
}

function compile(ways: string[] | undefined, gap: string, wrap: (any: string) => string): RegExp {
  return ways ? new RegExp(wrap(ways.join("|").replaceAll("…", gap))) : /(?!)/;
}

export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** A group that matches any of the words, which are given between spaces; `_` is a space within one. */
export function anyOf(words: string): string {
  return `(?:${words.trim().replace(/\s+/g, "|").replaceAll("_", " ")})`;
}

/** Inline code, and whatever stands between quotation marks. An apostrophe inside a word opens nothing. */
export const QUOTED =
  /`[^`\n]{1,200}`|"[^"\n]{1,400}"|“[^“”\n]{1,400}”|「[^「」\n]{1,400}」|『[^『』\n]{1,400}』|‘[^‘’\n]{1,400}’(?!\w)|(?<!\w)'(?:[^'\n]|\b'\b){1,400}'(?!\w)/g;

const CONTRACTION =
  /\b(?:(do|does|did|is|are|was|were|has|have|had|should|would|could|must|wo|ca)n'?t|cannot|let'?s|i'?m|gonna|thats|whats)\b|'(?:re|ve|ll|d)\b|(?<=\b(?:it|that|t?here|what|\w{2,5}thing))'s\b/g;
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
