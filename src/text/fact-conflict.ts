import { type Clause, type Fact, isChosen, isTopic, ownParts, type Part, weigh } from "./fact";
import { ANY_SUBJECT, differInScope, shareSubject } from "./fact-subject";

/** The parts on which two facts disagree, and how much of the rest must agree for that to be a conflict. */
type Dispute = { parts: Part[]; needs: number };

/** Shares of the shorter claim. The plainer the disagreement, the less the wording around it has to match. */
const NEEDS = {
  rejection: 0.2,
  tool: 0.25,
  unit: 0.35,
  measure: 0.45,
  number: 0.5,
  name: 0.6,
  stance: 0.6,
  word: 0.75,
};
/** Someone who says "now" or "moved to" is correcting something, and often in other words. */
const ALLOWANCE = { hinted: 0.2, stated: 0.3 };
/** A project has several of these side by side. */
const COMMON_KINDS = new Set(["programming language", "serialization format", "path"]);

/** A project may have one of these for each of several jobs, so replacing one says nothing of the others. */
const PER_JOB_KINDS = new Set([...COMMON_KINDS, "database", "cache", "api style", "cloud provider", "message queue"]);

/** Whether both facts are about one subject, and cannot both hold. */
export function contradicts(stored: Fact, fresh: Fact): boolean {
  if (differInScope(stored, fresh)) return false;
  if (choosesOtherTool(stored, fresh)) return true;
  const allowance = fresh.change ? ALLOWANCE[fresh.change] : 0;
  return [rejection, rivalValues, opposedStances, otherEnding, statedChange].some((find) => {
    const dispute = find(stored, fresh);
    return dispute && shareSubject(stored, fresh, dispute.parts, dispute.needs - allowance);
  });
}

/** "Jobs run on Quartz in cluster mode" and "jobs run on Temporal with retries": how each goes on does not matter. */
function choosesOtherTool(stored: Fact, fresh: Fact): boolean {
  const [one, other] = [choiceOf(stored), choiceOf(fresh)];
  if (!one || !other || fresh.keys.has(one.tool.key) || stored.keys.has(other.tool.key)) return false;
  const within = (subject: Part[], { claim }: Fact) =>
    subject.every(({ key }) => claim.some((part) => part.key === key));
  return !areOtherKinds(one.tool, other.tool) && within(one.subject, fresh) && within(other.subject, stored);
}

function choiceOf({ claim }: Fact): { subject: Part[]; tool: Part } | undefined {
  const at = claim.findIndex(({ inSubject }) => !inSubject);
  const tool = claim.slice(at, at + 2).find(({ sort }) => sort === "name");
  if (at < 1 || !tool || !isChosen(tool) || tool.family === "path" || tool.clause.roles.has("must")) return undefined;
  const hasPurpose = tool.lead === "target" || claim.some(({ lead }) => lead === "purpose");
  return hasPurpose ? undefined : { subject: claim.slice(0, claim.indexOf(tool)), tool };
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
  const choosesBoth = chooser.claim.some(
    (part) => part.family && isKept(part) && chosen.some(({ family }) => family === part.family),
  );
  if (choosesBoth) return undefined;
  const replacements = ownParts(rejecter, chooser).filter(isValue);
  const parts = [...chosen, ...rejected, ...replacements];
  const isReplaced = rejecter.change && replacements.some(({ sort }) => sort === "name") && chosen.some(isSoleTool);
  if (isReplaced && needs === NEEDS.rejection) return { parts, needs: ANY_SUBJECT };
  return { parts, needs: namesValue ? needs : Math.max(needs, NEEDS.measure) };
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
      // A value that is mentioned in passing is weaker evidence.
      const isClaimed = stored.claim.includes(one) && (fresh.claim.includes(other) || fresh.change);
      dispute.needs = Math.min(dispute.needs, isClaimed ? needs : needs + 0.25);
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
    if (one.family === "§number" && isVersion(one) && !isVersion(other) && !fresh.change) return undefined;
    if (one.family === other.family && measureOneThing(one, other)) return NEEDS.unit;
    if (one.family === other.family) return one.family === "§number" ? NEEDS.number : NEEDS.measure;
    const isTime = ({ family }: Part) => family === "§period" || family === "§duration" || family === "§weekday";
    return isTime(one) && isTime(other) ? NEEDS.word : undefined;
  }
  if (!isChosen(one) || !isChosen(other) || one.lead === "purpose" || other.lead === "purpose") return undefined;
  if (one.family && one.family === other.family && !COMMON_KINDS.has(one.family))
    return fresh.change === "stated" && isSoleTool(one) ? ANY_SUBJECT : NEEDS.tool;
  if (one.sort !== "name" || other.sort !== "name" || areOtherKinds(one, other)) return undefined;
  if (stored.keys.has(other.key) && fresh.keys.has(one.key)) return undefined;
  return one.inSubject && other.inSubject && !isAboutOwner(stored, fresh) ? undefined : NEEDS.name;
}

/** "Android 8" and "Android 10", "4 workers" and "16 workers". */
function measureOneThing(one: Part, other: Part): boolean {
  return [-1, 1].some((step) => {
    const word = beside(one, step);
    return word && word.sort !== "character" && word.key === beside(other, step)?.key;
  });
}

function isVersion(number: Part): boolean {
  const tool = beside(number, -1);
  return tool?.sort === "name" && tool.family !== undefined && tool.lead === number.lead;
}

function beside(part: Part, step: number): Part | undefined {
  return part.clause.parts[part.clause.parts.indexOf(part) + step];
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

/** "Docs live in the wiki" and "docs live in the handbook": one subject, one verb, and another ending. */
function otherEnding(stored: Fact, fresh: Fact): Dispute | undefined {
  const [one, other] = [ownParts(stored, fresh), ownParts(fresh, stored)];
  const [first, rival] = [one[0], other[0]];
  if (
    !first ||
    !rival ||
    stored.claim.every((part) => one.includes(part) || isAmount(part)) ||
    ![...one, ...other].every(isChosen)
  )
    return undefined;
  const dispute = { parts: [...one, ...other], needs: NEEDS.word };
  if (isAboutOwner(stored, fresh)) return weigh(one) <= 1.5 && weigh(other) <= 1.5 ? dispute : undefined;
  const shared = weigh(stored.claim) - weigh(one);
  const sharesWording = shared >= 2 && shared >= Math.max(weigh(one), weigh(other));
  const isEnding = (parts: Part[]) =>
    weigh(parts) <= 4 && weigh(parts.filter(isTopic)) < 1 && (sharesWording || parts.some(({ lead }) => lead));
  if (!isEnding(one) || !isEnding(other) || areOtherKinds(first, rival)) return undefined;
  // Another verb makes another statement: "orders are stored in…" and "orders are archived after…".
  if (first.isParticiple || rival.isParticiple || one.some(isAmount) !== other.some(isAmount)) return undefined;
  const isRule = ({ clause: { roles } }: Part) => roles.has("must") || roles.has("may");
  const hasLikeLead =
    first.lead === rival.lead ||
    (first.lead !== "change" && rival.lead !== "change" && sharesWording) ||
    (fresh.change && rival.lead !== "change");
  return hasLikeLead && (sharesWording || !(isRule(first) || isRule(rival))) ? dispute : undefined;
}

/** "The cart moved to the server" replaces whatever was said of where the cart is. */
function statedChange(stored: Fact, fresh: Fact): Dispute | undefined {
  if (fresh.change !== "stated") return undefined;
  const outcome = ownParts(fresh, stored).filter((part) => !isTopic(part));
  const before = ownParts(stored, fresh).filter((part) => !part.inSubject);
  const hasOwnSubject = weigh(ownParts(fresh, stored).filter(isTopic)) > weigh(fresh.claim.filter(isTopic)) * 0.4;
  const differing = ownParts(stored, fresh).length;
  if (hasOwnSubject || differing === 0 || differing === stored.claim.length || outcome.length === 0) return undefined;
  if (outcome.some(isAmount) && outcome.every(isAmount) && !stored.claim.some(isAmount)) return undefined;
  if (before.some((one) => outcome.some((other) => areOtherKinds(one, other))) && before.length === 1) return undefined;
  return { parts: [...before, ...outcome], needs: NEEDS.word };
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
