// One fact as it looks beside another: what they share, and what it alone says.
import { isEveryday } from "./concepts";
import { type Fact, isAmount, isChosen, isValue, type Part } from "./fact";
import { isSameWord } from "./fact-tokens";
import { hasHan } from "./terms";

export type Side = Fact & {
  /** The parts of the claim that the other fact does not state. */
  own: Part[];
  /** Those of them that can tell two things apart: no amounts, and none of the small words. */
  words: Part[];
  /** Names, amounts and choices that the other fact does not hold. */
  values: Part[];
  /** The first thing said of the topic that is new: Drizzle in "data access uses Drizzle". */
  answer: Part | undefined;
  /** What the answer is for. */
  topic: Part[];
  isShared: (part: Part) => boolean;
};

export function sideOf(fact: Fact, other: Fact): Side {
  // A reason mentions many things in passing, so its words do not count.
  const stated = [...other.claim, ...other.statement];
  const pieces = new Set(stated.flatMap(piecesOf));
  const isStated = (part: Part) => stated.some((known) => isSameThing(part, known));
  const isShared = (part: Part) => isStated(part) || piecesOf(part).every((piece) => pieces.has(piece));
  const claim = fact.claim.flatMap((part) => (isStated(part) ? part : split(part, pieces)));
  const own = claim.filter((part) => !part.rejected && !isShared(part));
  const words = own.filter((part) => !isAmount(part) && !isSmall(part));
  const values = fact.statement.filter(
    (part) =>
      isValue(part) &&
      (isAmount(part) ? !part.rejected : isChosen(part)) &&
      !other.claim.some(({ key, rejected }) => key === part.key && !rejected),
  );
  const answer = own.find((part) => isChosen(part) && canAnswer(part, claim));
  const topic = claim.filter((part, at) => !answer || at < claim.indexOf(answer) || part.lead === "purpose");
  const side = { ...fact, claim, own, words, values, answer, topic, isShared };
  return answer || !other.claim.some(({ sort, key }) => sort === "name" && !fact.keys.has(key))
    ? side
    : withNameFirst(side);
}

/** "Zenoss handles monitoring" puts the answer first, where a capital letter does not mark it as a name. */
function withNameFirst(side: Side): Side {
  const [first, ...topic] = side.claim;
  const [only, another] = side.words.filter((word) => !isPlain(word));
  if (!first || first !== only || another || !/^[a-z]/.test(first.key)) return side;
  return { ...side, values: [{ ...first, sort: "name" }, ...side.values], answer: first, topic };
}

/** A lexicon group may hold rivals, such as ESM and CommonJS, so it only serves to translate. */
function isSameThing(one: Part, other: Part): boolean {
  if (one.key !== other.key) return false;
  return !one.key.startsWith("~") || isSameWord(one.form, other.form) || hasHan(one.form) !== hasHan(other.form);
}

/** The lexicon reads "refresh token" and 消息队列 as one word each, which still speak of tokens and of 消息. */
function split(part: Part, stated: Set<string>): Part[] {
  const pieces = piecesOf(part);
  if (pieces.length === 1 || !pieces.some((piece) => stated.has(piece))) return [part];
  return pieces.map((form) => ({ ...part, key: form, form, sort: hasHan(form) ? "character" : part.sort }));
}

function piecesOf({ key, form, family }: Part): string[] {
  if (family) return [key];
  return hasHan(form) ? [...form] : form.split(" ");
}

function canAnswer(part: Part, claim: Part[]): boolean {
  if (part.isGeneric || part.lead === "purpose" || part.lead === "condition") return false;
  return part.lead
    ? !part.isParticiple && !isSmall(part)
    : isValue(part) && part !== claim[0] && !claim.some(({ lead }) => lead === "link");
}

/** The share of the parts that the other fact has too. Plain words count for half, as rewording changes them first. */
export function shareOf(parts: Part[], { isShared }: Side): number {
  const heft = (some: Part[]) =>
    some.reduce((sum, part) => sum + (part.sort === "character" || isPlain(part) ? 0.5 : 1), 0);
  return heft(parts.filter(isShared)) / (heft(parts) || 1);
}

export function isPlain(part: Part): boolean {
  return isSmall(part) || part.isGeneric || (part.isParticiple && !part.inSubject) || isEveryday(part.form);
}

function isSmall({ key, scope, family }: Part): boolean {
  return key.startsWith("=") && !scope && !family;
}
