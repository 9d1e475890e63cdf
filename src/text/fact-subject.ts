// Signs that two facts, however alike in wording, are about two things.
import { type Fact, isAmount, isTopic, type Part } from "./fact";
import { isPlain, type Side } from "./fact-side";

/** Words after which a bare number is a value or a version, and no label. */
const MEASURED = /^(?:=|node|jdk|go$|version|size|count|length|depth|level|~(?:python|port|timeout|retry|threshold)$)/;
const COUNTED = /^(?:time|[次位条天张台倍元人份])$/;
const BOUNDS = ["=min", "=max", "=default"];

/** Staging and production, a minimum and a maximum, service 17 and service 18. */
export function differInScope(stored: Side, fresh: Side): boolean {
  return stored.own.some((one) =>
    fresh.own.some(
      (other) =>
        (one.scope &&
          one.scope === other.scope &&
          (isTopic(other) || (other.lead === "place" && fresh.change !== "stated"))) ||
        (BOUNDS.includes(one.key) && BOUNDS.includes(other.key)) ||
        areNumberedAlike(one, other) ||
        (isLabel(one, stored) && isLabel(other, fresh)),
    ),
  );
}

/** "Access logs" and "audit logs": each topic has its own word before one noun. */
export function qualifyOneNoun(stored: Side, fresh: Side): boolean {
  const nounsOf = ({ claim, words, topic, isShared }: Side) =>
    claim
      .filter((noun, at) => {
        const word = claim[at - 1];
        return word && words.includes(word) && topic.includes(word) && isShared(noun) && isOnePhrase(word, noun);
      })
      .map(({ key }) => key);
  const nouns = nounsOf(stored);
  return nounsOf(fresh).some((noun) => nouns.includes(noun));
}

/**
 * "Free accounts keep 3" and "studio accounts keep 50": one word is swapped in place, and something else differs too.
 * The first difference then says which thing is meant.
 */
export function differTwice(stored: Side, fresh: Side, areAtOdds: boolean): boolean {
  const [one, other] = [firstGap(stored), firstGap(fresh)];
  return !!one && one.place === other?.place && (areAtOdds || (one.hasAnother && other.hasAnother));
}

/** "Audit logs are kept for a year" is an exception to "logs are kept for a month". */
export function narrowsSubject(stored: Side, fresh: Side): boolean {
  const { words, claim, answer, change } = fresh;
  const isQualifier = (word: Part, at: number) =>
    word === claim[at] && word !== answer && word.inSubject && !isPlain(word);
  return (
    !change &&
    stored.words.length === 0 &&
    words.length > 0 &&
    words.every(isQualifier) &&
    stored.claim[0]?.form === claim[words.length]?.form
  );
}

/** Where a claim first departs from the other, named by the words on either side, and whether it departs again. */
function firstGap({ claim, words, isShared }: Side): { place: string; hasAnother: boolean } | undefined {
  const [first] = words;
  if (!first) return undefined;
  const start = claim.indexOf(first);
  const end = claim.findIndex(
    (part, at) =>
      at > start && (isShared(part) || isAmount(part) || (!first.lead && part.lead === "link" && !isPlain(first))),
  );
  const next = claim[end];
  if (!next || (isAmount(next) && !isShared(next) && next.lead !== "link")) return undefined;
  return {
    place: `${claim[start - 1]?.form} ${isShared(next) ? next.form : ""}`,
    hasAnother: !claim.slice(end).every(isShared),
  };
}

function isOnePhrase(one: Part, other: Part): boolean {
  return one.lead === other.lead && one.inSubject === other.inSubject;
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
