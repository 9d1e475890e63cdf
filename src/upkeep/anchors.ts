import { pathsIn } from "../capture/rules/subjects";
import type { Memory } from "../memory/types";
import { isEveryday, kindsOf, toConcepts } from "../text/concepts";
import { toTerms } from "../text/terms";

/** Something in the code that a memory names. Whether the code ever had it is for the tree and its history to say. */
export type Anchor = `${"file" | "symbol" | "package"}:${string}`;

const SYMBOL = /(?<![\w$/-])[A-Za-z_$][\w$]{2,80}(?![\w$/-])/g;
const COMPOUND = /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z]/;
const PACKAGE_WORD = /@?[A-Za-z](?:[\w./-]{0,120}\w)?/g;
const NAMED_BEFORE = /(?:[\u4e00-\u9fff] ?|\b(?:us(?:e|es|ed|ing)|with|via|through|on) )$/i;
const NAMED_AFTER = /^ (?:package|library|crate|gem|module)\b/;
const ENDS_PHRASE = /^(?! [a-z])|^ (?:for|to|in|and|as|on|at|because|since|when|everywhere)\b/;

const NEXT_CLAUSE = /，|\b(?:but|because|since|so|now that)\b/;
const SENTENCE_END = /[.;:!?](?=\s|$)|[。；：！？—]/;
const RULES_OUT =
  /\b(?:not|no|never|nor|avoid\w*|without|instead of|rather than|over|drop(?:ped|ping)?|remov(?:e|ed|ing)|delet(?:e|ed|ing)|ditch\w*|reject\w*|bann?(?:ed)?|stop(?:ped)?|rid of|retired?|deprecated?|uninstall\w*|replac(?:e|es|ed|ing)(?! (?:by|with))|(?:mov|migrat|switch|renam)\w*(?: \w+){0,3} (?:from|off)|renamed(?! to)|used to|formerly|previously|old|legacy)\b|n['’]t\b|不[要再用准许得能]|别用|禁[止用]|避免|[弃废][用弃]|放弃|[移删]除|[去删]掉|而[不非]|替[换代]|取代|以前|原来|从/gi;
/** What follows is chosen again: "replaced moment with dayjs", "never call the driver, use the repository". */
const TURNS_BACK =
  /\b(?:but|in favou?r of)\b|, *(?:and |so )?(?:use|always|call|go|we)\b|[改换][用为成]|迁移?到|，(?:统一|一律)?(?:使?用|走)/i;
const REPLACES = /^(?:replac|mov|migrat|switch|renam|drop|ditch)/i;
const REPLACEMENT = /\b(?:with|to|for|by)\b/i;
const RULED_OUT =
  /\b(?:(?:is|are|was|were|been|got|be)(?: now| all| both)? (?:remov|delet|dropp|deprecat|bann|replac|retir|reject|renam|mov|uninstall|avoid)ed|(?:is|are) (?:gone|dead|out|forbidden|obsolete|not (?:used|allowed|to be))|no longer|(?:must|should) (?:not|never) be)\b|已经?被?(?:[弃废][用弃]|[移删]除|下线|替换|取代)|不再|[删去换]掉了|[删废]了/i;

/**
 * The files and symbols that a memory relies on, and those of its words that `isPackage` knows. Only the gist is read:
 * the rest of a long record weighs options that were not taken.
 */
export function anchorsOf(
  { gist, paths = [], polarity, type }: Memory,
  isPackage: (word: string) => boolean,
): Anchor[] {
  const [kept, avoided] = [new Set<Anchor>(), new Set<Anchor>()];
  const sentences = gist.split(SENTENCE_END);
  for (const sentence of sentences) {
    for (const [anchor, at] of mentionsIn(sentence, isPackage)) (isAvoided(sentence, at) ? avoided : kept).add(anchor);
  }
  // A pitfall is negative too, but about code that it takes to be there.
  const warnsOff = polarity === "negative" && type !== "pitfall";
  if (warnsOff && avoided.size === 0) return [];
  const opening = sentences[0] ?? "";
  const reportsRemoval = RULED_OUT.test(opening) || (opening.search(RULES_OUT) + 1 || Number.POSITIVE_INFINITY) < 12;
  if (!warnsOff && !reportsRemoval) for (const path of paths) for (const anchor of fileAnchor(path)) kept.add(anchor);
  return [...kept].filter((anchor) => !avoided.has(anchor));
}

export function nameOf(anchor: Anchor): string {
  return anchor.slice(anchor.indexOf(":") + 1);
}

export function namesOfKind(anchors: Iterable<Anchor>, kind: "file" | "symbol"): Set<string> {
  return new Set([...anchors].filter((anchor) => anchor.startsWith(kind)).map(nameOf));
}

function* mentionsIn(sentence: string, isPackage: (word: string) => boolean): Generator<[Anchor, at: number]> {
  for (const path of /[/.]|file\b/.test(sentence) ? pathsIn(sentence) : []) {
    for (const anchor of fileAnchor(path)) yield [anchor, sentence.indexOf(nameOf(anchor))];
  }
  for (const { 0: name, index } of sentence.matchAll(SYMBOL)) {
    if (COMPOUND.test(name) || sentence[index - 1] === "`" || sentence.startsWith("()", index + name.length))
      yield [`symbol:${name}`, index];
  }
  for (const { 0: word, index } of sentence.matchAll(PACKAGE_WORD)) {
    if (isPackage(word.toLowerCase()) && isMeantAsName(sentence, word, index))
      yield [`package:${word.toLowerCase()}`, index];
  }
}

/** A glob is anchored to the folder that it starts in. */
function fileAnchor(pattern: string): Anchor[] {
  const path = pattern.replace(/(?:^|\/)[^/*?{]*[*?{].*|\/$/s, "");
  return path && !/^[/~!]|^\w:|(?:^|\/)\.\.?(?:\/|$)/.test(path) ? [`file:${path}`] : [];
}

/** Packages are called "request", "debug" and "uuid", which are also just words. */
function isMeantAsName(sentence: string, word: string, at: number): boolean {
  const [before, after] = [sentence.slice(0, at), sentence.slice(at + word.length)];
  if (before.endsWith("`") || NAMED_AFTER.test(after) || /[^A-Za-z]/.test(word)) return true;
  const terms = toTerms(word);
  const isOrdinary = terms.every(isEveryday) || (toConcepts(terms).length > 0 && kindsOf(terms).length === 0);
  if (word === word.toUpperCase()) return false;
  return (
    !isOrdinary || (NAMED_BEFORE.test(before) && ENDS_PHRASE.test(after)) || (/^[A-Z]/.test(word) && /\w/.test(before))
  );
}

function isAvoided(sentence: string, at: number): boolean {
  // "Prisma, lodash and Redis were dropped" is about all three, and 用 dayjs，不再用 moment only about the last.
  if (RULED_OUT.test(sentence.slice(at).split(NEXT_CLAUSE, 1)[0] ?? "")) return true;
  const markers = [...sentence.slice(0, at).matchAll(RULES_OUT)];
  const marker = markers.at(-1);
  if (!marker || (marker[0] === "without" && markers.length > 1)) return false;
  const between = sentence.slice(marker.index + marker[0].length, at);
  return !TURNS_BACK.test(between) && !(REPLACES.test(marker[0]) && REPLACEMENT.test(between));
}
