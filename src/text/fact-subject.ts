// Whether two facts are about one thing, leaving aside the parts on which they disagree.
import { type Fact, isTopic, LINKS, ownParts, type Part, weigh } from "./fact";

/** Words after which a bare number is a value or a version, and no label. */
const MEASURED = /^(?:=|node|jdk|go$|version|size|count|length|depth|level|~(?:python|port|timeout|retry|threshold)$)/;
const COUNTED = /^(?:time|[次位条天张台倍元人份])$/;
/** Added to the needed share when each fact's subject has words that the other lacks. */
const OTHER_TOPIC_PENALTY = 0.15;

/** "We moved to pnpm" names no subject, which only the plainest disputes can do without. */
const UNSAID_SUBJECT_LIMIT = 0.3;

/** For a dispute so plain that the subjects may be worded quite differently. */
export const ANY_SUBJECT = Number.NEGATIVE_INFINITY;

/** Staging and production, a minimum and a maximum, service 17 and service 18. */
export function differInScope(stored: Fact, fresh: Fact): boolean {
  const [storedOwn, freshOwn] = [ownParts(stored, fresh), ownParts(fresh, stored)];
  const isAnswer = ({ inSubject, lead }: Part) => !inSubject && lead !== "purpose" && lead !== "place";
  const isBound = ({ key }: Part) => key === "=min" || key === "=max" || key === "=default";
  const isOnlyDifference = storedOwn.length + freshOwn.length === 2;
  return storedOwn.some((one) =>
    freshOwn.some((other) => {
      if (one.scope && one.scope === other.scope)
        return !(isAnswer(other) && (fresh.change === "stated" || (isAnswer(one) && isOnlyDifference)));
      return (
        (isBound(one) && isBound(other)) ||
        areNumberedAlike(one, other) ||
        (isLabel(one, stored) && isLabel(other, fresh))
      );
    }),
  );
}

/** `needs` is the share of the shorter claim that the other fact must have too. */
export function shareSubject(stored: Fact, fresh: Fact, disputed: Part[], needs: number): boolean {
  if (needs === ANY_SUBJECT) return true;
  const [one, other] = [frameOf(stored, disputed), frameOf(fresh, disputed)];
  if (one.length === 0 || other.length === 0) return needs <= UNSAID_SUBJECT_LIMIT || one.length + other.length === 0;
  const [oneOwn, otherOwn] = [unmatched(one, fresh), unmatched(other, stored)];
  const isSibling = (part: Part) =>
    otherOwn.some((rival) => areSiblings(part, rival, one, other, fresh.change === "stated"));
  if (oneOwn.some(isSibling)) return false;
  if (!fresh.change && (isNarrower(otherOwn, other) || isNarrower(oneOwn, one))) return false;
  const shared = Math.min(weigh(one) - weigh(oneOwn), weigh(other) - weigh(otherOwn));
  const topicsDiffer = weigh(oneOwn.filter(isTopic)) >= 1 && weigh(otherOwn.filter(isTopic)) >= 1;
  if (shared < 1) return false;
  const [shorter, longer] = [Math.min(weigh(one), weigh(other)), Math.max(weigh(one), weigh(other))];
  const needed = topicsDiffer ? Math.max(needs, 0.25) + OTHER_TOPIC_PENALTY : needs;
  return shared / shorter >= needed && shared / longer >= needs / 2;
}

/** The lesser share of either topic that the other fact speaks of. Nothing when the topics are siblings. */
export function topicOverlap(one: Part[], other: Part[], stored: Fact, fresh: Fact): number {
  const nouns = (topic: Part[]) => topic.filter(({ isGeneric, isParticiple }) => !isGeneric && !isParticiple);
  const [oneOwn, otherOwn] = [unmatched(one, fresh), unmatched(other, stored)];
  if (oneOwn.some((part) => otherOwn.some((rival) => areSiblings(part, rival, one, other, fresh.change === "stated"))))
    return 0;
  if (!fresh.change && (isNarrower(otherOwn, other) || isNarrower(oneOwn, one))) return 0;
  const share = (topic: Part[], own: Part[]) => {
    const shared = weigh(topic) - weigh(own);
    return shared < 1 ? 0 : shared / (shared + weigh(nouns(own)));
  };
  return Math.min(share(one, oneOwn), share(other, otherOwn));
}

/** The claim, and any later clause that takes part in the dispute, without what is disputed. */
function frameOf({ parts, claim }: Fact, disputed: Part[]): Part[] {
  const isInvolved = (part: Part) =>
    claim.includes(part) || disputed.some(({ clause, rejected }) => clause === part.clause && !rejected);
  return parts.filter(
    (part) => !part.rejected && part.sort !== "aside" && !disputed.includes(part) && isInvolved(part),
  );
}

/** A reason mentions many things in passing, so its words do not count. */
function unmatched(frame: Part[], { statement, claim }: Fact): Part[] {
  const said = new Set([...claim, ...statement].map(({ key }) => key));
  return frame.filter(({ key }) => !said.has(key));
}

/** "Access logs" and "audit logs", "search API" and "search UI": two things of one sort. */
function areSiblings(one: Part, other: Part, oneFrame: Part[], otherFrame: Part[], isUpdate: boolean): boolean {
  if (one.lead === other.lead && (one.lead === "purpose" || one.lead === "condition")) return true;
  const beside = (part: Part, frame: Part[], step: number) => {
    const next = frame[frame.indexOf(part) + step];
    return next?.lead === part.lead && next?.inSubject === part.inSubject ? next?.key : undefined;
  };
  const share = (step: number) => {
    const neighbour = beside(one, oneFrame, step);
    return neighbour !== undefined && neighbour === beside(other, otherFrame, step);
  };
  const isQualifier = (part: Part) => isTopic(part) || part.lead === "place";
  if (!isQualifier(one) || !isQualifier(other)) return false;
  // An update names its subject afresh: "the delivery range" comes back as "the delivery radius".
  return share(1) || (!isUpdate && share(-1));
}

/** "Audit logs are kept for a year" is an exception to "logs are kept for a month". */
function isNarrower(own: Part[], [first, second]: Part[]): boolean {
  const qualifiesSubject = first && second?.inSubject && first === first.clause.parts[0] && !own.includes(second);
  if (
    qualifiesSubject &&
    first.sort !== "character" &&
    !first.key.startsWith("=") &&
    own.includes(first) &&
    hasKnownVerb(first)
  )
    return true;
  return own.some(({ key, scope, lead }) => scope || (lead === "condition" && key !== "=without"));
}

function hasKnownVerb({ clause }: Part): boolean {
  return [...LINKS, "means" as const, "change" as const].some((role) => clause.roles.has(role));
}

/** The subjects "queue q1" and "queue q2". */
function areNumberedAlike(...parts: [Part, Part]): boolean {
  const [one, other] = parts.map(({ key }) => key.replace(/\d+/g, "0"));
  return one === other && parts.every((part) => part.sort === "name" && isTopic(part) && part.lead !== "place");
}

/** The 17 of "service 17" names a thing, where that of "Postgres 17" or "17 retries" is a value. */
function isLabel(part: Part, { parts, change }: Fact): boolean {
  const at = parts.indexOf(part);
  const [before, after] = [parts[at - 1], parts[at + 1]];
  if (part.family !== "§number") return false;
  if (after?.key === "号") return isTopic(part);
  if (before?.clause !== part.clause || before.lead !== part.lead || before.family) return false;
  if (MEASURED.test(before.key) || COUNTED.test(after?.key ?? "")) return false;
  return (
    isTopic(part) || after?.key === "about" || (after?.clause !== part.clause && !change && before.sort === "word")
  );
}
