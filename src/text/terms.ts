import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  `a about above after again against all also am an and any are aren as at be because been before being below between
  both but by can cannot cant could couldn d did didn do does doesn doing don dont down during each else etc few for
  from further had has hasn have haven having he her here hers him his how i if im in into is isn it its itself just let
  lets ll m may me might more most much must my no nor not now of off ok okay on once only onto or other our ours out
  over own per please pls re redacted s same shall she should shouldn so some such t than thanks that thats the their them then
  there these they this those through to too under until up us ve very via was wasn we were what whats when where which
  while who whom whose why will with won would wouldn yeah yes yet you your`.split(/\s+/),
);
const HAN_STOP_WORDS =
  /我们|你们|咱们|他们|这个|那个|这些|那些|这里|那里|这样|那样|这边|那边|一下|一个|一些|怎么|为什么|什么|因为|所以|但是|如果|然后|可以|已经|还是|就是|是不是|能不能|有没有|帮我|来着|[的了吗呢吧啊呀嘛哦咋啥我你它他她是把]/g;
/** "log in" and "login" are one word. */
const PARTICLE_VERB =
  /\b(log|sign|set|roll|time|check|back|lock|pop|look|clean|shut)(?:s|d|ed|ing|ged|ging)?[ -](in|out|up|back|down)\b/gi;
const HAN = "\\u3400-\\u9fff\\uf900-\\ufaff";
/** Latin, Greek, Cyrillic, kana and Hangul. Ranges compile many times faster than Unicode properties. */
const LETTER = "A-Za-z0-9\\u00c0-\\u052f\\u3040-\\u30ff\\uac00-\\ud7af";
const TOKEN = new RegExp(`[${HAN}]+|[${LETTER}_]+(?:\\+\\+|#(?!\\w))?`, "g");
const HAN_CHARACTER = new RegExp(`[${HAN}]`);
const WORD_JOINT = /_+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;
/** Longer runs are hashes or encoded data. */
const MAX_WORD_LENGTH = 48;

/** Starts of words that stemming would turn into other words: authorize into author, performance into perform. */
const OWN_STEMS =
  "accessib accounting authoriz dependenc experiment generic localiz normaliz organiz performan validat".split(" ");

/** Begins with the whole words to which that would happen. */
const stems = new Map(Object.entries({ ios: "ios", news: "news", added: "add", adding: "add" }));

export function hasHan(text: string): boolean {
  return HAN_CHARACTER.test(text);
}

/**
 * The searchable terms of a text, in order and with repeats: stems for words, overlapping pairs for Chinese, and for
 * an identifier its parts followed by the whole. `isIdentifier` tells the whole from an ordinary word.
 */
export function toTerms(text: string): string[] {
  const terms: string[] = [];
  const plain = text.normalize("NFKC").replace(PARTICLE_VERB, "$1$2");
  const isMixed = hasHan(plain);
  for (const token of (isMixed ? plain.replace(HAN_STOP_WORDS, " ") : plain).match(TOKEN) ?? []) {
    if (isMixed && hasHan(token)) pushPairs(terms, token);
    else if (token.length <= MAX_WORD_LENGTH) pushWords(terms, token);
  }
  return terms;
}

export function isIdentifier(term: string): boolean {
  return term.includes("_");
}

function pushPairs(terms: string[], run: string): void {
  if (run.length === 1) terms.push(run);
  for (let start = 0; start + 2 <= run.length; start++) terms.push(run.slice(start, start + 2));
}

function pushWords(terms: string[], token: string): void {
  const tail = token.slice(1);
  if (tail === tail.toLowerCase() && !token.includes("_")) {
    pushStem(terms, token);
    return;
  }
  const parts = token.split(WORD_JOINT).filter(Boolean);
  // A brand such as PostgreSQL or GitHub is as often typed in lower case.
  if (parts.length === 2 && /^[A-Z]/.test(token) && !token.includes("_")) pushStem(terms, token);
  for (const part of parts) pushStem(terms, part);
  if (parts.length > 1) terms.push(parts.join("_").toLowerCase());
}

function pushStem(terms: string[], word: string): void {
  const lower = word.toLowerCase();
  if (STOP_WORDS.has(lower)) return;
  let stem = stems.get(lower);
  if (stem === undefined) {
    stem = OWN_STEMS.find((start) => lower.startsWith(start)) ?? stemmer(lower);
    stems.set(lower, stem);
  }
  terms.push(stem);
}
