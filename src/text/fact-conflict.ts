import { type Clause, type Fact, isChosen, ownParts, type Part, weigh } from "./fact";
import { ANY_SUBJECT, differInScope, shareSubject, topicOverlap } from "./fact-subject";

/** The parts on which two facts disagree, and how much of the rest must agree for that to be a conflict. */
type Dispute = { parts: Part[]; needs: number };

/** Shares of the shorter claim. The plainer the disagreement, the less the wording around it has to match. */
const NEEDS = { rejection: 0.2, tool: 0.25, amount: 0.45, name: 0.6, stance: 0.6, word: 0.75 };
/** How far the topics of two choices must agree. */
const TOPIC_NEEDS = { change: 0.5, names: 0.5, words: 0.7 };
/** The name may come last in its phrase: "a self-hosted Sentry". */
const ANSWER_WORDS = 3;
/** Someone who says "now" or "moved to" is correcting something, and often in other words. */
const CHANGE_ALLOWANCE = 0.25;
/** A project has several of these side by side. */
const COMMON_KINDS = new Set(["programming language", "serialization format", "path"]);

/** A project may have one of these for each of several jobs, so replacing one says nothing of the others. */
const PER_JOB_KINDS = new Set([...COMMON_KINDS, "database", "cache", "api style", "cloud provider", "message queue"]);

/** Whether both facts are about one subject, and cannot both hold. */
export function contradicts(stored: Fact, fresh: Fact): boolean {
  if (differInScope(stored, fresh)) return false;
  if (answersOtherwise(stored, fresh) || namesOtherOwner(stored, fresh) || reordersSteps(stored, fresh)) return true;
  const allowance = fresh.change ? CHANGE_ALLOWANCE : 0;
  return [rejection, rivalValues, opposedStances].some((find) => {
    const dispute = find(stored, fresh);
    return dispute && shareSubject(stored, fresh, dispute.parts, dispute.needs - allowance);
  });
}

/** "Jobs run on Quartz in cluster mode" and "jobs run on Temporal with retries": how each goes on does not matter. */
function answersOtherwise(stored: Fact, fresh: Fact): boolean {
  const [one, other] = [choiceOf(stored, fresh), choiceOf(fresh, stored)];
  if (!one || !other) return false;
  const verbs = [one, other].map(
    ({ topic }) => topic.findLast(({ isParticiple, inSubject }) => isParticiple && !inSubject)?.key,
  );
  const hasSameVerb = verbs[0] !== undefined && verbs[0] === verbs[1];
  if (areOtherKinds(one.answer, other.answer) && !hasSameVerb) return false;
  if (isAmount(one.answer) !== isAmount(other.answer)) return false;
  const overlap = topicOverlap(one.topic, other.topic, stored, fresh);
  if (fresh.change === "stated") return overlap >= TOPIC_NEEDS.change;
  // Rules add up: "avatars must be small" and "avatars must be square".
  if ([one, other].every(({ answer }) => answer.clause.roles.has("must") || answer.clause.roles.has("may")))
    return false;
  if (one.answer.sort === "name" && other.answer.sort === "name") return overlap >= TOPIC_NEEDS.names;
  // Another verb makes another statement: "orders are stored in…" and "orders are archived after…".
  const hasOtherVerb = verbs.some((verb) => verb && !(stored.keys.has(verb) && fresh.keys.has(verb)));
  if (hasOtherVerb && (one.answer.lead !== other.answer.lead || verbs.every(Boolean))) return false;
  return overlap >= TOPIC_NEEDS.words;
}

/** The first thing said of the topic that the other fact does not say. */
function choiceOf({ claim }: Fact, other: Fact): { topic: Part[]; answer: Part } | undefined {
  const isNew = (part: Part) =>
    isChosen(part) &&
    !(other.change === "stated" ? other.claim : other.parts).some((known) => known.key === part.key && isChosen(known));
  const answers = claim.filter(
    (part, at) =>
      isNew(part) && part.lead !== "purpose" && (part.lead ? !part.isParticiple : part.sort === "name" && at > 0),
  );
  const [first] = answers;
  const [subject] = claim;
  const predicate = claim.filter(({ inSubject }) => !inSubject);
  // "Sentry handles error reports" puts the answer first.
  const isInverted = claim.every((part) => (part.inSubject ? isNew(part) : !isNew(part) && !isValue(part)));
  if (isInverted && subject?.inSubject && predicate.length > 0) return { topic: predicate, answer: subject };
  if (!first || first.lead === "condition") return undefined;
  const topic = claim.filter((part, at) => at < claim.indexOf(first) || part.lead === "purpose");
  const phrase = claim.slice(claim.indexOf(first)).slice(0, ANSWER_WORDS);
  const answer = phrase.find((part) => answers.includes(part) && (part.sort === "name" || isAmount(part))) ?? first;
  return isAmount(first) ? undefined : { topic, answer };
}

/** "Lena owns search" and "search is owned by Omar": the answer may come first. */
function namesOtherOwner(stored: Fact, fresh: Fact): boolean {
  const ownerIn = (fact: Fact, other: Fact): Part[] => {
    const own = ownParts(fact, other).filter(({ key }) => key !== "=own");
    const isAgent = own[0]?.lead || own[0] === fact.claim[0] || !own[0]?.inSubject || fact.claim.at(-1)?.key === "=own";
    const isOnePhrase = own.every((part, at) => part === fact.claim[fact.claim.indexOf(own[0] ?? part) + at]);
    return isAgent && isOnePhrase && weigh(own) <= 2 ? own : [];
  };
  const [one, other] = [ownerIn(stored, fresh), ownerIn(fresh, stored)];
  if (!isAboutOwner(stored, fresh) || one.length === 0 || other.length === 0) return false;
  return shareSubject(stored, fresh, [...one, ...other], NEEDS.word);
}

/** "Validate, then save" and "save, then validate". */
function reordersSteps(stored: Fact, fresh: Fact): boolean {
  const [one = [], other = []] = [stored, fresh].map(({ statement }) => statement.map(({ key }) => key));
  const lastStep = (keys: string[]) => keys.slice(keys.indexOf("=then")).sort().join();
  const haveSameWords = one.toSorted().join() === other.toSorted().join();
  return haveSameWords && one.includes("=then") && lastStep(one) !== lastStep(other);
}

/** One fact turns down what the other chooses: "instead of Prisma", "Prisma is gone". */
function rejection(stored: Fact, fresh: Fact): Dispute | undefined {
  return rejectionBy(fresh, stored, NEEDS.rejection) ?? rejectionBy(stored, fresh, NEEDS.name);
}

function rejectionBy(rejecter: Fact, chooser: Fact, needs: number): Dispute | undefined {
  const isKept = ({ key }: Part) => rejecter.claim.some((part) => part.key === key && isChosen(part));
  const rejected = rejecter.statement.filter((part) => isTurnedDown(part, chooser) && !isKept(part));
  if (rejected.length === 0) return undefined;
  const chosen = chooser.claim.filter((part) => isChosen(part) && rejected.some(({ key }) => key === part.key));
  const namesValue = chosen.some(isValue);
  if (!namesValue && weigh(chosen) < Math.max(1, weigh(rejected) / 2)) return undefined;
  const replacements = ownParts(rejecter, chooser).filter(isValue);
  const parts = [...chosen, ...rejected, ...replacements];
  const isReplaced =
    (rejecter.change === "stated" || (rejecter.change && rejected.every(isValue))) &&
    replacements.some(({ sort }) => sort === "name") &&
    chosen.some(isSoleTool);
  if (isReplaced && needs === NEEDS.rejection) return { parts, needs: ANY_SUBJECT };
  return { parts, needs: namesValue ? needs : Math.max(needs, NEEDS.amount) };
}

/** "Never use Redis" turns Redis down, and "never flush Redis" does not. */
function isTurnedDown(part: Part, chooser: Fact): boolean {
  const { rejected, clause } = part;
  if (rejected || clause.stance !== "never" || !isValue(part)) return rejected;
  return clause.roles.has("drop") || clause.parts.every(({ key }) => chooser.keys.has(key));
}

/** Two amounts of one dimension, two tools of one kind, or two names in one place. */
function rivalValues(stored: Fact, fresh: Fact): Dispute | undefined {
  const dispute: Dispute = { parts: [], needs: 1 };
  const freshValues = ownValues(fresh, stored);
  for (const one of ownValues(stored, fresh)) {
    for (const other of freshValues) {
      const needs = rivalry(one, other, stored, fresh);
      if (needs === undefined) continue;
      dispute.needs = Math.min(dispute.needs, needs);
      dispute.parts.push(one, other);
    }
  }
  return dispute.parts.length > 0 ? dispute : undefined;
}

function ownValues({ statement }: Fact, other: Fact): Part[] {
  const isShared = ({ key }: Part) => other.claim.some((part) => part.key === key && !part.rejected);
  return statement.filter((part) => isValue(part) && !part.rejected && !isShared(part));
}

function rivalry(one: Part, other: Part, stored: Fact, fresh: Fact): number | undefined {
  if (one.sort === "amount" || other.sort === "amount") {
    if (one.family === other.family) return NEEDS.amount;
    const isTime = ({ family }: Part) => family === "§period" || family === "§duration" || family === "§weekday";
    return isTime(one) && isTime(other) ? NEEDS.word : undefined;
  }
  if (!isChosen(one) || !isChosen(other) || one.lead === "purpose" || other.lead === "purpose") return undefined;
  if (one.family && one.family === other.family && !COMMON_KINDS.has(one.family)) {
    // A decision written out with its reasons words its subject freely.
    const areArgued =
      isArgued(one, stored) && isArgued(other, fresh) && !stored.keys.has(other.key) && !fresh.keys.has(one.key);
    return (fresh.change === "stated" || areArgued) && isSoleTool(one) ? ANY_SUBJECT : NEEDS.tool;
  }
  if (one.sort !== "name" || other.sort !== "name" || areOtherKinds(one, other)) return undefined;
  return (one.inSubject || other.inSubject) && !isAboutOwner(stored, fresh) && !fresh.change ? undefined : NEEDS.name;
}

function isArgued(tool: Part, { claim, clauses }: Fact): boolean {
  return clauses.length > 1 && !tool.inSubject && claim.includes(tool);
}

/** One asks for or allows what the other forbids or waives. */
function opposedStances(stored: Fact, fresh: Fact): Dispute | undefined {
  const tolerance = fresh.change ? 0.5 : 0.34;
  const opposes = (denial: Clause, { statement }: Fact) => {
    if (denial.isReason || (denial.stance !== "never" && denial.stance !== "optional")) return false;
    const isUpheld = ({ rejected, clause }: Part) =>
      !rejected && (clause.stance === "do" || (clause.stance === "may" && denial.stance === "never"));
    // What is ruled out must be what the other asks for: "never log tokens" does not oppose "log requests".
    const beyond = denial.parts.filter(({ key }) => !statement.some((part) => part.key === key && isUpheld(part)));
    const isShared = weigh(denial.parts) - weigh(beyond) >= Math.min(2, weigh(denial.parts) / 2, weigh(statement) / 2);
    return (
      isShared &&
      !beyond.some((part) => isValue(part) || part.scope) &&
      weigh(beyond) <= weigh(denial.parts) * tolerance
    );
  };
  const isOpposed =
    fresh.clauses.some((clause) => opposes(clause, stored)) || stored.clauses.some((clause) => opposes(clause, fresh));
  return isOpposed ? { parts: [], needs: NEEDS.stance } : undefined;
}

function isAboutOwner(stored: Fact, fresh: Fact): boolean {
  return stored.keys.has("=own") && (fresh.keys.has("=own") || fresh.change === "stated");
}

function areOtherKinds(one: Part, other: Part): boolean {
  return one.family !== undefined && other.family !== undefined && one.family !== other.family;
}

function isSoleTool({ sort, family }: Part): boolean {
  return sort === "name" && !PER_JOB_KINDS.has(family ?? "");
}

function isValue({ sort, family }: Part): boolean {
  return sort === "name" || family !== undefined;
}

function isAmount({ sort }: Part): boolean {
  return sort === "amount";
}
