// Whether a fresh fact overturns a stored one. No single sign settles that in free wording, so the signs add up.
import { type Fact, isAmount, isChosen, isValue, type Part, type Stance, weigh } from "./fact";
import { type Side, shareOf, sideOf } from "./fact-side";
import { differInScope, differTwice, followOnePattern, qualifyOneNoun } from "./fact-subject";
import type { Role } from "./fact-words";

/** Points, and how far a sign is there, from 0 to 1. */
type Sign = [points: number, isThere: (stored: Side, fresh: Side) => number | boolean];

/** The points that make a conflict. Fewer would flag more changes, and more facts that can both hold. */
const NEEDED_POINTS = 47;
/** In words. Facts longer than this share some by chance. */
const LONG_FACT = 9;
/** In words: sharing more than this tells no more. */
const MANY_WORDS = 4;
/** The share of a denial that the other fact must ask for: "never log tokens" does not oppose "log requests". */
const OPPOSED_SHARE = 0.6;
/** A project may have one of these for each of several jobs, so choosing one says nothing of the others. */
const PER_JOB_KINDS = new Set(
  "programming language|serialization format|path|database|cache|api style|cloud provider|message queue".split("|"),
);
const UNSETTLED =
  /\b(?:to-?do|still|not yet|pending|planned|blocked|in progress|halfway|under ?way|beta|flaky|crashes|fails|drops|leaks|freezes|hangs|bug|broken|workaround)\b|待办|还没|尚未|还需|还在|待[做补改加]|卡住|阻塞|一半|暂时|进行中|正在|会[丢崩报漏卡]/;
const SETTLED =
  /\b(?:done|finished|completed?|shipped|merged|fixed|(?:re)?solved|landed|live|now|works|again|available|no longer|ha(?:s|ve) (?:been|had))\b|已|[完好]了|[做迁修改]完|完成|结束|上线|不再/;
const STILL_OPEN = /to-?do|not yet|待办|还没/;

/** Points are tenths of log-odds on the development pairs in bench/data. Check any change with `npm run eval`. */
const SIGNS: Record<string, Sign> = {
  // One subject
  sharedWords: [22, (...sides) => Math.min(MANY_WORDS, ...sides.map(sharedWeight)) / MANY_WORDS],
  bothTopicsShared: [31, (...sides) => Math.min(...sides.map((side) => shareOf(side.topic, side)))],
  oneTopicShared: [24, (...sides) => Math.max(...sides.map((side) => shareOf(side.topic, side)))],
  // Another answer
  otherAmount: [35, (...sides) => haveRivalAmounts(...sides) && Math.max(...sides.map(shareAroundValues))],
  otherName: [13, (stored, fresh) => hasPair(namesIn(stored), namesIn(fresh), (...names) => !areOtherKinds(...names))],
  otherOfOneKind: [35, (...sides) => rivalChoices(...sides).length > 0],
  otherSoleTool: [41, haveRivalTools],
  otherOwner: [15, (stored, fresh) => stored.keys.has("=own") && (fresh.keys.has("=own") || !!fresh.change)],
  oppositeStance: [21, (...sides) => areOpposed(...sides) && sides.some(({ words }) => words.length === 0)],
  turnsDown: [19, turnsDown],
  restricts: [34, (stored, fresh) => stanceOf(stored) === "may" && setsCondition(fresh)],
  statesChange: [11, (_, fresh) => fresh.change === "stated"],
  settles: [15, (stored, fresh) => settles(stored, fresh) && shareOf(stored.claim, stored)],
  // Another subject
  twoDifferences: [-13, (...sides) => differTwice(...sides, areAtOdds(...sides))],
  onePattern: [-26, followOnePattern],
  siblings: [-20, qualifyOneNoun],
  long: [-11, (...sides) => sides.every(({ parts }) => weigh(parts) > LONG_FACT)],
  // Something more about the same subject
  onlyOneAmount: [-14, (stored, fresh) => stored.values.some(isAmount) !== fresh.values.some(isAmount)],
  leavesNameAlone: [-8, (stored, fresh) => namesIn(stored).length > 0 && namesIn(fresh).length === 0 && !fresh.change],
  otherKindOfTool: [-22, answerWithOtherKinds],
  keepsValue: [-18, keepsValue],
  addsRule: [-14, (stored, fresh) => says(fresh, "must") && !says(stored, "must")],
  forbidsOtherThing: [-11, (stored, fresh) => stanceOf(fresh) === "never" && !areOpposed(stored, fresh)],
  followsChange: [-20, (stored) => !!stored.change],
};

/** Whether both facts are about one subject, and cannot both hold. */
export function contradicts(storedFact: Fact, freshFact: Fact): boolean {
  const [stored, fresh] = [sideOf(storedFact, freshFact), sideOf(freshFact, storedFact)];
  if (reordersSteps(stored, fresh)) return true;
  if (!haveCommonGround(stored, fresh) || differInScope(stored, fresh) || onlyAdds(stored, fresh)) return false;
  const points = Object.values(SIGNS).map(([worth, isThere]) => worth * Number(isThere(stored, fresh)));
  return points.reduce((sum, some) => sum + some) >= NEEDED_POINTS;
}

/** A word in common, or a choice that can only be about the other's subject: "we moved to MySQL". */
function haveCommonGround(stored: Side, fresh: Side): boolean {
  if (Math.min(sharedWeight(stored), sharedWeight(fresh)) >= 1) return true;
  const isBareChoice = fresh.topic.length === 0 && rivalChoices(stored, fresh).length > 0;
  return isBareChoice || haveRivalTools(stored, fresh) || turnsDown(stored, fresh);
}

function sharedWeight({ claim, isShared }: Side): number {
  return weigh(claim.filter(isShared));
}

function shareAroundValues(side: Side): number {
  const frame = side.claim.filter((part) => !part.rejected && !side.values.includes(part));
  return shareOf(frame, side);
}

function haveRivalAmounts(stored: Side, fresh: Side): boolean {
  return hasPair(stored.values, fresh.values, (one, other) => isAmount(one) && one.family === other.family);
}

/** Tabs and spaces, MySQL and Postgres. */
function rivalChoices(stored: Side, fresh: Side): Part[] {
  const [ones = [], others = []] = [stored, fresh].map(({ values, answer }) =>
    values.filter((part) => part.family && !isAmount(part) && (!part.inSubject || !answer || answer.key === part.key)),
  );
  return others.filter((other) => ones.some((one) => one.family === other.family));
}

/** "Use yarn" and "we moved to pnpm" need no word in common. */
function haveRivalTools(stored: Side, fresh: Side): boolean {
  return rivalChoices(stored, fresh).some(
    ({ sort, key, family = "" }) => sort === "name" && !PER_JOB_KINDS.has(family) && !stored.keys.has(key),
  );
}

function namesIn({ values, claim }: Side): Part[] {
  return values.filter(({ sort, key }) => sort === "name" && claim.some((part) => part.key === key));
}

/** "The backend uses Django" and "the backend uses Postgres". */
function answerWithOtherKinds({ answer: one }: Side, { answer: other }: Side): boolean {
  return one?.sort === "name" && other?.sort === "name" && areOtherKinds(one, other);
}

function areOtherKinds(one: Part, other: Part): boolean {
  return one.family !== undefined && other.family !== undefined && one.family !== other.family;
}

function areAtOdds(stored: Side, fresh: Side): boolean {
  return [haveRivalAmounts, areOpposed, settles].some((holds) => holds(stored, fresh));
}

/** One asks for or allows what the other forbids or waives. */
function areOpposed(stored: Side, fresh: Side): boolean {
  const denies = ({ clauses, isShared }: Side, { statement }: Side) =>
    clauses.some(({ parts, isReason }) => {
      const denied = parts.filter(isDenied);
      const isUpheld = (part: Part) =>
        isShared(part) && !statement.some((other) => other.key === part.key && isDenied(other));
      return !isReason && weigh(denied.filter(isUpheld)) > OPPOSED_SHARE * weigh(denied);
    });
  return denies(fresh, stored) || denies(stored, fresh);
}

/** "Instead of Prisma" and "Prisma is gone" turn Prisma down, and "never flush Redis" does not turn down Redis. */
function turnsDown(stored: Side, fresh: Side): boolean {
  const dropped = fresh.statement.filter((part) => part.rejected || (part.clause.roles.has("drop") && isDenied(part)));
  return hasPair(dropped, stored.claim, (one, other) => one.key === other.key && !isDenied(other) && !other.inSubject);
}

/** Open work is done, or a fault is gone. */
function settles(stored: Side, fresh: Side): boolean {
  const report = fresh.text.toLowerCase();
  return UNSETTLED.test(stored.text.toLowerCase()) && SETTLED.test(report) && !STILL_OPEN.test(report);
}

function setsCondition(side: Side): boolean {
  return side.own.some(({ key }) => key === "=only") || says(side, "must");
}

function keepsValue(stored: Side, fresh: Side): boolean {
  // "Every 60 seconds" and "an interval of a minute".
  const sizeOf = ({ key }: Part) => key.replace("§period", "§duration");
  const kept = stored.claim.filter((part) => isValue(part) && (isAmount(part) || !part.inSubject));
  return hasPair(kept, fresh.claim, (one, other) => sizeOf(one) === sizeOf(other) && isChosen(one) && isChosen(other));
}

/** One fact has all the words of the other, and denies none of them. */
function onlyAdds(stored: Side, fresh: Side): boolean {
  const isContained = [stored, fresh].some(({ own, values }) => own.length + values.length === 0);
  return isContained && !fresh.change && !areAtOdds(stored, fresh);
}

/** "Validate, then save" and "save, then validate". */
function reordersSteps(stored: Fact, fresh: Fact): boolean {
  const [one = [], other = []] = [stored, fresh].map(({ statement }) => statement.map(({ key }) => key));
  const lastStep = (keys: string[]) => keys.slice(keys.indexOf("=then")).sort().join();
  const haveSameWords = one.toSorted().join() === other.toSorted().join();
  return haveSameWords && one.includes("=then") && lastStep(one) !== lastStep(other);
}

function isDenied(part: Part): boolean {
  return !isChosen(part) || part.clause.stance === "optional";
}

function stanceOf({ claim }: Fact): Stance | undefined {
  return claim.at(-1)?.clause.stance;
}

function says({ claim }: Fact, role: Role): boolean {
  return claim.some(({ clause }) => clause.roles.has(role));
}

function hasPair(ones: Part[], others: Part[], fits: (one: Part, other: Part) => boolean): boolean {
  return ones.some((one) => others.some((other) => fits(one, other)));
}
