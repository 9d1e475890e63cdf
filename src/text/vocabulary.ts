// Turns the word lists into lookup tables. The build runs this file and bundles its result, so that no hook pays for it.
import everydayWords from "./everyday.json";
import { digest } from "./hash";
import kinds from "./kinds.json";
import lexicon from "./lexicon.json";
import scenes from "./scenes.json";
import { toTerms } from "./terms";
import { lookUp, toWordTable, type WordTable } from "./word-table";

/** The start of a longer member has an empty name, which tells a reader to go on. */
function tabulate(groups: [name: string, members: string][]): WordTable {
  const table = new Map<string, string>();
  for (const [name, members] of groups) {
    for (const member of members.split("|")) {
      const terms = toTerms(member);
      // "on call" without its stop word would claim every "call".
      if (terms.length === 1 && /[ -]/.test(member) && !terms[0]?.startsWith(member.replace(/[ -]/, "").slice(0, -1)))
        continue;
      for (let length = 1; length <= terms.length; length++) {
        const key = terms.slice(0, length).join(" ");
        if (!table.get(key)) table.set(key, length === terms.length ? name : "");
      }
    }
  }
  return toWordTable(table);
}

const toSet = (keys: string[]): WordTable => toWordTable(new Map(keys.map((key) => [key, ""])));

/** From a member's terms, joined by spaces, to the name of its concept. */
export const CONCEPTS = tabulate(lexicon.map((group) => [`~${group.split("|", 1)[0]?.replaceAll(" ", "-")}`, group]));
/** From a tool's terms to its kind: pnpm is a package manager. */
export const KINDS = tabulate(Object.entries(kinds));
/** From a word's terms to the kind of work that it belongs to. */
export const SCENES = tabulate(Object.entries(scenes));
/** Terms that say little about a subject. */
export const EVERYDAY = toSet(toTerms(`${everydayWords.en} ${everydayWords.zh}`));
const routineTerms = toTerms(everydayWords.routine);
/** The terms and concepts of the daily round of commits, tests and logs, which come up whatever the work is. */
export const ROUTINE = toSet([...routineTerms, ...routineTerms.flatMap((term) => lookUp(CONCEPTS, term) || [])]);
/** An index built with other lists is rebuilt. */
export const VOCABULARY_ID = digest(JSON.stringify([CONCEPTS, SCENES]));
