import type { Fact, Part, Stance } from "./fact";

/** The parts on which two facts disagree, and how much of the rest must agree for that to be a conflict. */
type Dispute = { parts: Part[]; needs: number };

/** Shares of the shorter claim, its disputed parts aside, that the other fact must have too. */
const NEEDS = { rejection: 0, tool: 0.3, amount: 0.6, name: 0.65, stance: 0.75, word: 0.9 };
/** Someone who says "now" or "moved to" is correcting something, and often in other words. */
const CHANGE_ALLOWANCE = 0.3;
const OPPOSED: [Stance, Stance][] = [["do", "never"], ["may", "never"], ["do", "optional"]];
/** A project has several of these side by side. */
const COMMON_KINDS = new Set(["programming language", "serialization format", "path"]);

const MEASURED = /^(?:~timeout|~retry|~threshold|size|count|length|depth|level)$/;

/** Whether both facts are about one subject, and cannot both hold. */
export function contradicts(stored: Fact, fresh: Fact): boolean {
  if (differInScope(stored, fresh)) return false;
  const allowance = fresh.announcesChange ? CHANGE_ALLOWANCE : 0;
  if (choosesOtherTool(stored, fresh)) return true;
  return [rejection, rivalValues, opposedStances, otherComplement].some((find) => {
    const dispute = find(stored, fresh);
    return dispute && shareSubject(stored, fresh, dispute.parts, dispute.needs - allowance);
  });
}

function differInScope(stored: Fact, fresh: Fact): boolean {
  const [storedOwn, freshOwn] = [ownParts(stored, fresh), ownParts(fresh, stored)];
  const isAnswer = (part: Part) => !part.inSubject && (part.lead === "link" || part.lead === "change" || part.lead === "target");
  const isBound = ({ key }: Part) => key === "=min" || key === "=max";
  return storedOwn.some((one) =>
    freshOwn.some((other) => {
      if (one.scope && one.scope === other.scope) return !(isAnswer(one) && isAnswer(other) && (fresh.announcesChange || storedOwn.length + freshOwn.length === 2));
      if (isBound(one) && isBound(other)) return true;
      return isLabel(one, stored) && isLabel(other, fresh);
    }),
  );
}

/** The 17 of "service 17" names a thing, where that of "Postgres 17" or "17 retries" is a value. */
function isLabel(part: Part, { parts }: Fact): boolean {
  if (part.family !== "§number") return false;
  const at = parts.indexOf(part);
  const [before, after] = [parts[at - 1], parts[at + 1]];
  if (!before || before.lead !== part.lead || before.family || /^(?:=|node|jdk|go$|~python|~port|version)/.test(before.key)) return false;
  if (after && /^(?:time|[次位条天张台倍元人份])$/.test(after.key)) return false;
  return part.lead === "purpose" || after?.key === "about" || (part.inSubject && (after !== undefined || !MEASURED.test(before.key)));
}

/** "Jobs run on Quartz in cluster mode" and "jobs run on Temporal with retries": how each goes on does not matter. */
function choosesOtherTool(stored: Fact, fresh: Fact): boolean {
  const [one, other] = [choiceOf(stored), choiceOf(fresh)];
  if (!one || !other || fresh.keys.has(one.tool.key) || stored.keys.has(other.tool.key)) return false;
  if (one.tool.family && other.tool.family && one.tool.family !== other.tool.family) return false;
  const within = (subject: Part[], { claim }: Fact) => subject.every(({ key }) => claim.some((part) => part.key === key));
  return within(one.subject, fresh) && within(other.subject, stored);
}

function choiceOf({ claim }: Fact): { subject: Part[]; tool: Part } | undefined {
  const at = claim.findIndex(({ inSubject }) => !inSubject);
  const tool = claim.slice(at, at + 2).find(({ sort }) => sort === "name");
  const isPlain = tool && isChosen(tool) && !tool.clause.roles.has("must") && tool.lead !== "purpose" && tool.lead !== "target";
  const subject = claim.slice(0, tool ? claim.indexOf(tool) : 0);
  return at > 0 && isPlain && tool.family !== "path" && weigh(subject) >= 1 ? { subject, tool } : undefined;
}

/** One fact turns down by name what the other chooses. */
function rejection(stored: Fact, fresh: Fact): Dispute | undefined {
  for (const [chooser, rejecter] of [[stored, fresh], [fresh, stored]] as const) {
    const isTurnedDown = (part: Part) => part.rejected || (part.clause.roles.has("drop") && part.clause.stance === "never" && part.sort === "name");
    const rejected = rejecter.parts.filter((part) => isTurnedDown(part) && !part.clause.isReason && !rejecter.parts.some((other) => other.key === part.key && isChosen(other) && rejecter.claim.includes(other)));
    const chosen = chooser.claim.filter((part) => isChosen(part) && rejected.some(({ key }) => key === part.key));
    const isValue = chosen.some(({ sort, family }) => sort === "name" || family);
    if (chosen.length === 0 || (!isValue && weigh(chosen) < Math.max(1, weigh(rejected) / 2))) continue;
    const replacements = ownParts(rejecter, chooser).filter(({ sort, family }) => sort === "name" || family);
    const agreesAnyway = rejecter.claim.some((part) => isChosen(part) && part.family && chosen.some(({ family }) => family === part.family) && chooser.keys.has(part.key));
    if (!agreesAnyway) return { parts: [...chosen, ...rejected, ...replacements], needs: rejecter === fresh && isValue ? NEEDS.rejection : NEEDS.amount };
  }
  return undefined;
}

/** Two amounts of one dimension, two tools of one kind, or two names in one place. */
function rivalValues(stored: Fact, fresh: Fact): Dispute | undefined {
  const storedValues = valuesOf(stored, fresh);
  const freshValues = valuesOf(fresh, stored);
  let needs = Number.POSITIVE_INFINITY;
  const parts: Part[] = [];
  for (const one of storedValues) {
    for (const other of freshValues) {
      const need = rivalry(one, other, stored, fresh);
      if (need === undefined) continue;
      needs = Math.min(needs, need);
      parts.push(one, other);
    }
  }
  return parts.length > 0 ? { parts, needs } : undefined;
}

function valuesOf(fact: Fact, other: Fact): Part[] {
  const isShared = ({ key }: Part) => other.parts.some((part) => part.key === key && !part.rejected && !part.clause.isReason);
  return fact.parts.filter((part) => (part.family || part.sort === "name") && !part.rejected && !isShared(part) && (fact.claim.includes(part) || part.clause.roles.has("change")));
}

function rivalry(one: Part, other: Part, stored: Fact, fresh: Fact): number | undefined {
  if (one.sort === "amount" || other.sort === "amount") return one.family === other.family && isChosen(one) === isChosen(other) ? NEEDS.amount : undefined;
  if (!isChosen(one) || !isChosen(other) || one.lead === "purpose" || other.lead === "purpose") return undefined;
  if (one.family && one.family === other.family) {
    if (!COMMON_KINDS.has(one.family)) return NEEDS.tool;
    return one.inSubject || other.inSubject ? undefined : NEEDS.name;
  }
  if (one.sort !== "name" || other.sort !== "name" || (one.family && other.family && !fresh.announcesChange)) return undefined;
  if (one.inSubject || other.inSubject) return stored.keys.has("=own") && fresh.keys.has("=own") ? NEEDS.name : undefined;
  return NEEDS.name;
}

function opposedStances(stored: Fact, fresh: Fact): Dispute | undefined {
  const [one, other] = [stored.claim.at(-1)?.clause.stance, fresh.claim.at(-1)?.clause.stance];
  if (!OPPOSED.some((pair) => one !== other && pair.some((stance) => stance === one) && pair.some((stance) => stance === other))) return undefined;
  // What is ruled out must be what the other asks for: "never log tokens" does not oppose "log requests".
  const [denier, affirmer] = one === "do" || one === "may" ? [fresh, stored] : [stored, fresh];
  const beyond = denier.claim.filter(({ key }) => !affirmer.claim.some((part) => part.key === key && !part.rejected));
  if (beyond.some(({ sort, family, scope }) => sort === "name" || family || scope)) return undefined;
  return weigh(beyond) <= weigh(denier.claim) * (fresh.announcesChange ? 0.4 : 0.25) ? { parts: [], needs: NEEDS.stance } : undefined;
}

/** "Docs live in the wiki" and "docs live in the repo": one subject, one verb, and another ending. */
function otherComplement(stored: Fact, fresh: Fact): Dispute | undefined {
  const isOwnership = stored.keys.has("=own") && (fresh.keys.has("=own") || fresh.announcesChange);
  const endingOf = (fact: Fact, other: Fact) => ownParts(fact, other).filter((part) => isChosen(part) && (isOwnership || (!part.inSubject && part.lead !== undefined && part.lead !== "purpose" && part.lead !== "condition")));
  const [one, other] = [endingOf(stored, fresh), endingOf(fresh, stored)];
  if (!one[0] || !other[0]) return undefined;
  // Another verb makes another statement: "orders are stored in…" and "orders are archived after…".
  if (!isOwnership && (other[0].isParticiple || (one[0].isParticiple && !fresh.announcesChange))) return undefined;
  if (isOwnership && Math.max(weigh(one), weigh(other)) > 1.5) return undefined;
  const keepsSubject = (fact: Fact, rest: Fact) => isOwnership || weigh(ownParts(fact, rest).filter(isTopic)) < 1;
  if (!keepsSubject(fresh, stored) || (!fresh.announcesChange && !keepsSubject(stored, fresh))) return undefined;
  const [oneClause, otherClause] = [one[0].clause, other[0].clause];
  if (!oneClause.parts.some(({ key }) => fresh.keys.has(key))) return undefined;
  if (oneClause.roles.has("must") || otherClause.roles.has("must") || otherClause.roles.has("may")) return undefined;
  if (fresh.announcesChange && otherClause.roles.has("change")) return { parts: [...one, ...other], needs: NEEDS.word };
  const isShort = weigh(one) <= 2 && weigh(other) <= 2;
  const isAlike = one[0].lead === other[0].lead && (one[0].sort === "amount") === (other[0].sort === "amount");
  return isShort && isAlike && !one.some(({ sort }) => sort === "amount") ? { parts: [...one, ...other], needs: NEEDS.word } : undefined;
}

function shareSubject(stored: Fact, fresh: Fact, disputed: Part[], needs: number): boolean {
  const frameOf = ({ claim }: Fact) => claim.filter((part) => !disputed.includes(part) && !part.rejected);
  const [one, other] = [frameOf(stored), frameOf(fresh)];
  const [oneOwn, otherOwn] = [unmatched(one, fresh), unmatched(other, stored)];
  if (one.length === 0 || other.length === 0) return needs <= NEEDS.tool || one.length + other.length === 0;
  if (oneOwn.some((part) => otherOwn.some((rival) => areSiblings(part, rival, one, other)))) return false;
  if (!fresh.announcesChange && (isNarrower(otherOwn, other) || isNarrower(oneOwn, one))) return false;
  const shared = Math.min(weigh(one) - weigh(oneOwn), weigh(other) - weigh(otherOwn));
  const hasOwnTopic = (own: Part[]) => weigh(own.filter(isTopic)) >= 1;
  const topicsDiffer = hasOwnTopic(oneOwn) && hasOwnTopic(otherOwn);
  if (shared < 1 && (topicsDiffer || needs > 0)) return false;
  const [shorter, longer] = [weigh(one), weigh(other)].sort((a, b) => a - b) as [number, number];
  return shared / shorter >= (topicsDiffer ? Math.max(needs, 0.3) + 0.2 : needs) && shared / longer >= needs / 2;
}

/** "Access logs" and "audit logs", "search API" and "search UI": two things of one sort. */
function areSiblings(one: Part, other: Part, oneFrame: Part[], otherFrame: Part[]): boolean {
  const neighbour = (part: Part, frame: Part[], step: number) => {
    const next = frame[frame.indexOf(part) + step];
    return next?.lead === part.lead && next?.inSubject === part.inSubject ? next?.key : undefined;
  };
  const share = (step: number) => neighbour(one, oneFrame, step) !== undefined && neighbour(one, oneFrame, step) === neighbour(other, otherFrame, step);
  if (one.isParticiple !== other.isParticiple) return false;
  if (one.lead === other.lead && (one.lead === "purpose" || one.lead === "condition" || one.lead === "place")) return true;
  return share(1) || (isTopic(one) && isTopic(other) && share(-1));
}

/** "Audit logs are kept for a year" is an exception to "logs are kept for a month". */
function isNarrower(own: Part[], frame: Part[]): boolean {
  return own.some((part) => part.scope || part.lead === "condition" || (part === frame[0] && part.inSubject && part.sort !== "character" && frame[1]?.inSubject && !own.includes(frame[1])));
}

/** A long Chinese sentence holds almost any one character, so a character counts only if it is in the claim. */
function unmatched(frame: Part[], { keys, claim }: Fact): Part[] {
  return frame.filter(({ key, sort }) => (sort === "character" ? !claim.some((part) => part.key === key) : !keys.has(key)));
}

function ownParts({ claim }: Fact, other: Fact): Part[] {
  return claim.filter(({ key, rejected }) => !rejected && !other.keys.has(key));
}

function isTopic({ inSubject, lead }: Part): boolean {
  return inSubject || lead === "purpose";
}

function isChosen({ rejected, clause }: Part): boolean {
  return !rejected && clause.stance !== "never";
}

/** Two Chinese characters make a word. */
export function weigh(parts: Part[]): number {
  return parts.reduce((sum, { sort }) => sum + (sort === "character" ? 0.5 : 1), 0);
}
