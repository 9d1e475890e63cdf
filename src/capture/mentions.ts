import { gistOf } from "../memory/gist";
import type { Draft } from "../memory/types";
import { toTerms } from "../text/terms";

export const FORGOTTEN = "[forgotten]";

/** A sentence with this share of a statement's terms repeats it, even in other words. */
const MENTION_SHARE = 0.8;
const MIN_TERMS = 3;
/** A longer "sentence" is a log or minified code, in which any few terms can meet by chance. */
const MAX_SENTENCE_CHARACTERS = 600;
const SENTENCE_END = /(?<=[\n。！？]|[.!?] )/;

/** Finds the sentences that say what some memories or candidates say. */
export class Mentions {
  readonly #literal: string[] = [];
  readonly #statements: { words: string; terms: Set<string> }[] = [];

  constructor(subjects: readonly Draft[]) {
    const wholes = new Set(subjects.map(({ text }) => text));
    const parts = subjects.flatMap((subject) => [
      gistOf(subject),
      subject.source_quote ?? "",
      ...subject.text.split(SENTENCE_END),
    ]);
    for (const passage of new Set([...wholes, ...parts])) {
      const terms = new Set(toTerms(passage));
      // A quote such as "yes, do that" says nothing by itself, and neither does a heading.
      if (terms.size >= MIN_TERMS) this.#literal.push(passage);
      else if (!wholes.has(passage)) continue;
      this.#statements.push({ words: passage.toLowerCase().replace(/[.!。！]$/, ""), terms });
    }
  }

  in(text: string | undefined): boolean {
    return text !== undefined && this.erase(text) !== text;
  }

  /** The text with each such sentence replaced by a mark. */
  erase(text: string): string {
    const sentences = text
      .split(SENTENCE_END)
      .map((sentence) => (this.#says(sentence) ? FORGOTTEN + (/\s$/.exec(sentence)?.[0] ?? "") : sentence));
    return this.#literal.reduce((rest, passage) => rest.replaceAll(passage, FORGOTTEN), sentences.join(""));
  }

  #says(sentence: string): boolean {
    const lower = sentence.toLowerCase();
    const present = new Set(toTerms(sentence));
    return this.#statements.some(({ words, terms }) => {
      const [fewer, more] = terms.size < present.size ? [terms, present] : [present, terms];
      const shared = [...fewer].filter((term) => more.has(term)).length;
      if (shared === terms.size && lower.includes(words) && (shared > 0 || lower.trim() === words)) return true;
      // Either way round, because a note or a log keeps only the start of a prompt.
      return sentence.length <= MAX_SENTENCE_CHARACTERS && shared >= Math.max(MIN_TERMS, fewer.size * MENTION_SHARE);
    });
  }
}
