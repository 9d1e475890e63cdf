import { CONCEPTS, EVERYDAY, KINDS, ROUTINE, SCENES } from "./vocabulary";
import { lookUp, type WordTable } from "./word-table";

type Entry = { concept: string; length: number };

/** The longest lexicon member that starts at a position in a list of terms. Concept names start with "~". */
export function conceptAt(terms: readonly string[], start: number): Entry | undefined {
  return entryAt(CONCEPTS, terms, start);
}

/** What the terms mean in either language: "sign in" and 登录 both give "~login". */
export function toConcepts(terms: readonly string[]): string[] {
  return entriesIn(CONCEPTS, terms);
}

/** The kinds of the tools that the terms name. */
export function kindsOf(terms: readonly string[]): string[] {
  return entriesIn(KINDS, terms);
}

/** The kinds of work that the terms belong to, such as "debug" or "deploy". */
export function scenesOf(terms: readonly string[]): string[] {
  return entriesIn(SCENES, terms);
}

export function isEveryday(term: string): boolean {
  return lookUp(EVERYDAY, term) !== undefined;
}

export function isRoutine(termOrConcept: string): boolean {
  return lookUp(ROUTINE, termOrConcept) !== undefined;
}

export function isTelling(term: string): boolean {
  return !isEveryday(term) && !isRoutine(term);
}

function entriesIn(table: WordTable, terms: readonly string[]): string[] {
  const found = new Set<string>();
  for (let start = 0; start < terms.length; start++) {
    const entry = entryAt(table, terms, start);
    if (entry) found.add(entry.concept);
  }
  return [...found];
}

function entryAt(table: WordTable, terms: readonly string[], start: number): Entry | undefined {
  let longest: Entry | undefined;
  let key = "";
  for (let length = 1; start + length <= terms.length; length++) {
    key += (length > 1 ? " " : "") + terms[start + length - 1];
    const concept = lookUp(table, key);
    if (concept === undefined) break;
    if (concept) longest = { concept, length };
  }
  return longest;
}
