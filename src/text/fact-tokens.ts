import { AMOUNT_MARK, markAmounts } from "./amounts";
import { conceptAt, kindsOf } from "./concepts";
import { type Entry, entryOf } from "./fact-words";
import { hasHan, toTerms } from "./terms";

export type Token = Entry & {
  /** Equal for words of one meaning, in either language. Absent from words that only have a role. */
  key?: string;
  /** The word itself, since the lexicon's groups are too wide to prove two facts the same. */
  form?: string;
  isParticiple?: boolean;
  sort?: "word" | "character" | "name" | "amount" | "pause" | "stop";
};

const LEXEME = new RegExp(
  `${AMOUNT_MARK}\\S+|[\\u3400-\\u9fff]+|[-.@$~/*]{0,3}[\\w\\u00c0-\\u1fff\\u3040-\\u30ff\\uac00-\\ud7af]+(?:[-./:@'*=]{1,4}\\w+)*[+#]{0,2}|[<>=!]=|[,;:.!?。()—<>$€£¥≤≥+-]`,
  "g",
);
const IDENTIFIER = /[\d_./:@$*=+#]|^-|.[A-Z]/;
const STOP_DOING = /\b[Ss]top (?=\w+ing\b)/g;
const MAX_PHRASE_WORDS = 3;
const MAX_HAN_WORD = 5;
const MAX_REMEMBERED_WORDS = 20_000;

const knownWords = new Map<string, Token[]>();

/** A text as words of known meaning. Chinese that is in no list comes as single characters. */
export function toTokens(text: string): Token[] {
  const plain = text
    .normalize("NFKC")
    .replaceAll("’", "'")
    .replaceAll(AMOUNT_MARK, " ")
    .replace(STOP_DOING, "no longer ");
  const lexemes = markAmounts(plain).match(LEXEME) ?? [];
  const amidHan = hasHan(plain);
  const tokens: Token[] = [];
  for (let at = 0; at < lexemes.length; at++) {
    const lexeme = lexemes[at] ?? "";
    if (lexeme.startsWith(AMOUNT_MARK)) tokens.push({ sort: "amount", key: lexeme, family: lexeme.split("=")[0] });
    else if (hasHan(lexeme)) pushHan(tokens, lexeme);
    else if (",:()—-".includes(lexeme)) tokens.push({ sort: "pause" });
    else if (";.!?。".includes(lexeme)) tokens.push({ sort: "stop" });
    else {
      const phrase = phraseAt(lexemes, at);
      const opensSentence = at === 0 || tokens.at(-1)?.sort === "stop";
      tokens.push(
        ...(phrase ? [phrase.token] : readWord(lexeme, amidHan || (!opensSentence && /^[A-Z]/.test(lexeme)))),
      );
      at += (phrase?.length ?? 1) - 1;
    }
  }
  return tokens;
}

function phraseAt(lexemes: string[], start: number): { token: Token; length: number } | undefined {
  for (let length = Math.min(MAX_PHRASE_WORDS, lexemes.length - start); length > 1; length--) {
    const entry = entryOf(
      lexemes
        .slice(start, start + length)
        .join(" ")
        .toLowerCase(),
    );
    if (entry) return { token: fromEntry(entry), length };
  }
  // "Back up" is "backup". Not so "log in", which may go on "production".
  const joined = /^(?:up|out|back|down)$/.test(lexemes[start + 1] ?? "")
    ? toTerms(`${lexemes[start]} ${lexemes[start + 1]}`)
    : [];
  const verb = joined.length === 1 && joined[0] !== termsOf(lexemes[start] ?? "")[0] ? conceptAt(joined, 0) : undefined;
  if (verb) return { token: { sort: "word", key: verb.concept, form: joined[0] }, length: 2 };
  const pair = [lexemes[start], lexemes[start + 1] ?? ""].map((word = "") => termsOf(word));
  const terms = pair.flat();
  if (terms.length !== 2 || pair[0]?.length !== 1 || entryOf(lexemes[start]?.toLowerCase() ?? "")?.scope)
    return undefined;
  const [family] = kindsOf(terms);
  if (family && !terms.some((term) => kindsOf([term]).length > 0))
    return { token: { sort: "name", key: terms.join(" "), family }, length: 2 };
  const found = conceptAt(terms, 0);
  return found?.length === 2
    ? { token: { sort: "word", key: found.concept, form: terms.join(" ") }, length: 2 }
    : undefined;
}

const knownTerms = new Map<string, string[]>();

function termsOf(word: string): string[] {
  return remember(knownTerms, word, () => (/^[a-z]+$/i.test(word) ? toTerms(word.toLowerCase()) : []));
}

function readWord(word: string, standsOut: boolean): Token[] {
  return remember(knownWords, standsOut ? `^${word}` : word, () => {
    const lower = word.toLowerCase();
    const entry = word === "IT" || (standsOut && word === "A") ? undefined : entryOf(word === "US" ? "usa" : lower);
    if (entry) return [fromEntry(entry)];
    if (lower.endsWith("'s")) return readWord(word.slice(0, -2), standsOut);
    const bare = /^[A-Z]{2,}s$/.test(word) ? lower.slice(0, -1) : lower;
    const terms = toTerms(bare);
    const found = conceptAt(terms, 0);
    const concept = found?.length === terms.length && !/^[-./]|[/_]/.test(bare) ? found.concept : undefined;
    const isParticiple = /[^e]ed$/.test(lower);
    const family = kindOfTool(bare, terms);
    // Rivals may share a lexicon group, so a name takes the group's key only as another spelling: Postgres, PostgreSQL.
    const name = concept && isSameWord(concept.slice(1), bare) ? concept : bare;
    if (family) return [{ sort: "name", key: name, family }];
    if (concept && /[a-z][A-Z]/.test(word)) return [{ sort: "name", key: name, form: word }];
    if (concept) return [{ sort: "word", key: concept, form: terms.join(" "), isParticiple }];
    if (IDENTIFIER.test(word))
      return [{ sort: "name", key: bare, form: word, family: word.includes("/") ? "path" : undefined }];
    if (word.includes("-") && word.length > 1) return word.split("-").flatMap((part) => readWord(part, standsOut));
    return [{ sort: standsOut ? "name" : "word", key: terms.join(" ") || lower, isParticiple }];
  });
}

/** Or its short form: "repo" and "repository", "db" and "database", "pr" and "pull request". */
export function isSameWord(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (short.length === long.length || hasHan(short)) return short === long;
  if (long.startsWith(short)) return !long.includes(" ");
  return short.length === 2 && short[0] === long[0] && long.includes(short.charAt(1), 1);
}

/** Only when the whole word is the tool: prisma/schema.prisma is a file. */
function kindOfTool(word: string, terms: string[]): string | undefined {
  if (
    /[/_]/.test(word) ||
    (terms.length > 1 && !word.endsWith("js") && terms.some((term) => kindsOf([term]).length > 0))
  )
    return undefined;
  return kindsOf(terms)[0];
}

function pushHan(tokens: Token[], run: string): void {
  const pairs = Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2));
  for (let at = 0; at < run.length; ) {
    const found = conceptAt(pairs, at);
    const conceptLength = found ? found.length + 1 : 0;
    let length = Math.min(MAX_HAN_WORD, run.length - at);
    while (length > 0 && !entryOf(run.slice(at, at + length))) length--;
    const entry = length >= conceptLength ? entryOf(run.slice(at, at + length)) : undefined;
    const form = run.slice(at, at + Math.max(length, conceptLength, 1));
    if (entry?.isCompound) tokens.push({ sort: "word", key: found?.length === 1 ? found.concept : form, form });
    else if (entry) tokens.push(fromEntry(entry));
    else tokens.push(found ? { sort: "word", key: found.concept, form } : { sort: "character", key: form });
    at += form.length;
  }
}

function fromEntry(entry: Entry): Token {
  return entry.key && !entry.role ? { ...entry, sort: "word" } : entry;
}

function remember<Value>(known: Map<string, Value>, key: string, compute: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    if (known.size >= MAX_REMEMBERED_WORDS) known.clear();
    value = compute();
    known.set(key, value);
  }
  return value;
}
