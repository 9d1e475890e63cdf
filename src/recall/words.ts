import { conceptAt } from "../text/concepts";
import { toTerms } from "../text/terms";

/** A term, and the lexicon's concept when the term is part of one of its members. */
export type Word = { term: string; concept?: string };

export function toWords(text: string): Word[] {
  const terms = toTerms(text);
  const words: Word[] = terms.map((term) => ({ term }));
  for (let start = 0; start < terms.length; start++) {
    const entry = conceptAt(terms, start);
    if (entry) for (const word of words.slice(start, start + entry.length)) word.concept ??= entry.concept;
  }
  return words;
}

/** As the index keeps them: `sign~login page`. */
export function packWords(words: readonly Word[]): string {
  return words.map(({ term, concept = "" }) => term + concept).join(" ");
}

export function unpackWords(packed: string): Word[] {
  if (!packed) return [];
  return packed.split(" ").map((word) => {
    const mark = word.indexOf("~");
    return mark < 0 ? { term: word } : { term: word.slice(0, mark), concept: word.slice(mark) };
  });
}
