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
const SHORT_FORMS = new Set(["db", "pr", "mr", "config", "postgres", "org"]);
const MAX_PHRASE_WORDS = 3;
const MAX_HAN_WORD = 5;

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
  const words = lexemes.slice(start, start + MAX_PHRASE_WORDS).map((lexeme) => lexeme.toLowerCase());
  for (let length = words.length; length > 1; length--) {
    const entry = entryOf(words.slice(0, length).join(" "));
    if (entry) return { token: fromEntry(entry), length };
  }
  const pair = words.slice(0, 2).join(" ");
  const terms = /^[a-z]+ [a-z]+$/.test(pair) ? toTerms(pair) : [];
  const form = terms.join(" ");
  // "Back up" is "backup". Not so "log in", which may go on "production".
  const isOneVerb = / (?:up|out|back|down)$/.test(pair) && form !== toTerms(words[0] ?? "").join();
  if (terms.length !== 2 && !isOneVerb) return undefined;
  const [family] = kindsOf(terms);
  if (family && !terms.some((term) => kindsOf([term]).length > 0))
    return { token: { sort: "name", key: form, family }, length: 2 };
  const found = conceptAt(terms, 0);
  return found?.length === terms.length ? { token: { sort: "word", key: found.concept, form }, length: 2 } : undefined;
}

function readWord(word: string, standsOut: boolean): Token[] {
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
}

/** For two members of one lexicon group. A common start proves nothing: utf8 is not utf8mb4, nor xls xlsx. */
export function isSameWord(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  return short === long.replace(/\.?js$/, "") || short === long || (SHORT_FORMS.has(short) && short[0] === long[0]);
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
