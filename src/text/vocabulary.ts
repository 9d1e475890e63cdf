// Turns the word lists into lookup tables. The build runs this file and bundles its result, so that no hook pays for it.
import everydayWords from "./everyday.json";
import { digest } from "./hash";
import kinds from "./kinds.json";
import lexicon from "./lexicon.json";
import scenes from "./scenes.json";
import { toTerms } from "./terms";

type Table = Record<string, string>;

function tabulate(groups: [name: string, members: string][]): Table {
  const table: Table = Object.create(null);
  for (const [name, members] of groups) {
    for (const member of members.split("|")) {
      const terms = toTerms(member);
      // "on call" without its stop word would claim every "call".
      if (terms.length === 1 && member.includes(" ") && !terms[0]?.startsWith(member.replace(" ", "").slice(0, -1)))
        continue;
      if (terms.length > 0) table[terms.join(" ")] ??= name;
    }
  }
  return table;
}

/** From a member's terms, joined by spaces, to the name of its concept. */
export const CONCEPTS = tabulate(lexicon.map((group) => [`~${group.split("|", 1)[0]?.replaceAll(" ", "-")}`, group]));
/** From a tool's terms to its kind: pnpm is a package manager. */
export const KINDS = tabulate(Object.entries(kinds));
/** From a word's terms to the kind of work that it belongs to. */
export const SCENES = tabulate(Object.entries(scenes));
/** Terms that say little about a subject, each between spaces. */
export const EVERYDAY = ` ${[...new Set(toTerms(`${everydayWords.en} ${everydayWords.zh}`))].join(" ")} `;
const routineTerms = toTerms(everydayWords.routine);
/** The terms and concepts of the daily round of commits, tests and logs, which come up whatever the work is. */
export const ROUTINE = ` ${[...new Set([...routineTerms, ...routineTerms.flatMap((term) => CONCEPTS[term] ?? [])])].join(" ")} `;
/** An index built with other lists is rebuilt. */
export const VOCABULARY_ID = digest(JSON.stringify([CONCEPTS, SCENES]));
