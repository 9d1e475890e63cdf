import { hasHan } from "../../text/terms";

/**
 * Ways of saying one thing, as regular expressions in which `…` is a short gap. English ones match whole words of
 * the text that `toPlain` returns, so they are in lower case and have no contractions.
 */
export type Phrases = { en?: string[]; zh?: string[] };
export type Cue = (plain: string) => boolean;

const ENGLISH_GAP = ".{0,70}?";
const CHINESE_GAP = ".{0,30}?";

/** Compiles each language when it is first needed: a hook meets few of the cues, and usually one language. */
export function cue({ en, zh }: Phrases): Cue {
  let english: RegExp | undefined;
  let chinese: RegExp | undefined;
  return (plain) => {
    if (hasHan(plain)) {
      if (!zh) return false;
      chinese ??= new RegExp(zh.join("|").replaceAll("…", CHINESE_GAP));
      return chinese.test(plain);
    }
    if (!en) return false;
    english ??= new RegExp(`\\b(?:${en.join("|").replaceAll("…", ENGLISH_GAP)})(?:\\b|(?!\\w))`);
    return english.test(plain);
  };
}

/** A group that matches any of the words, which are given between spaces; `_` is a space within one. */
export function anyOf(words: string): string {
  return `(?:${words.trim().replace(/\s+/g, "|").replaceAll("_", " ")})`;
}

/** Inline code, and whatever stands between quotation marks. An apostrophe inside a word opens nothing. */
export const QUOTED =
  /`[^`\n]{1,200}`|"[^"\n]{1,400}"|“[^“”\n]{1,400}”|「[^「」\n]{1,400}」|『[^『』\n]{1,400}』|‘[^‘’\n]{1,400}’(?!\w)|(?<!\w)'(?:[^'\n]|\b'\b){1,400}'(?!\w)/g;

const CONTRACTIONS: [RegExp, string][] = [
  [/\bwon'?t\b/g, "will not"],
  [/\bcan'?t\b|\bcannot\b/g, "can not"],
  [/\b(do|does|did|is|are|was|were|has|have|had|should|would|could|must)n'?t\b/g, "$1 not"],
  [/\blet'?s\b/g, "let us"],
  [/\b(it|that|there|here|what|everything)'s\b|\b(that|what)s\b/g, "$1$2 is"],
  [/\bi'?m\b/g, "i am"],
  [/'re\b/g, " are"],
  [/'ve\b/g, " have"],
  [/'ll\b/g, " will"],
  [/'d\b/g, " would"],
  [/\bgonna\b/g, "going to"],
];

/** What cues are matched against. Quotations and code become the one word `a_name`: their words are not the speaker's. */
export function toPlain(text: string): string {
  const lower = text.replace(QUOTED, "a_name").toLowerCase().replaceAll("’", "'").replace(/\s+/g, " ").trim();
  if (hasHan(lower)) return lower;
  return CONTRACTIONS.reduce((plain, [short, long]) => plain.replace(short, long), lower);
}
