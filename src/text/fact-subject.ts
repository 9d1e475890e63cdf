// Signs that two facts, however alike in wording, are about two things.
import { type Fact, isAmount, isTopic, type Part } from "./fact";
import { isPlain, type Side } from "./fact-side";
import { hasHan, toTerms } from "./terms";

/** Words after which a bare number is a value or a version, and no label. */
const MEASURED = /^(?:=|node|jdk|go$|version|size|count|length|depth|level|~(?:python|port|timeout|retry|threshold)$)/;
const COUNTED = /^(?:time|[次位条天张台倍元人份])$/;
const WORD_OR_HAN = /[\w'-]+|[\u3400-\u9fff]/g;
/** How long a swapped phrase may be, and how far two sentences must go on alike after it. */
const PATTERN = { words: { swapped: [1, 2], alike: 2 }, characters: { swapped: [1, 2, 3, 4], alike: 3 } };
const BOUNDS = ["=min", "=max", "=default"];

/** Staging and production, a minimum and a maximum, service 17 and service 18. */
export function differInScope(stored: Side, fresh: Side): boolean {
  const isQualifier = (part: Part) => isTopic(part) || (part.lead === "place" && fresh.change !== "stated");
  return stored.own.some((one) =>
    fresh.own.some(
      (other) =>
        (one.scope && one.scope === other.scope && isQualifier(other)) ||
        (BOUNDS.includes(one.key) && BOUNDS.includes(other.key)) ||
        areNumberedAlike(one, other) ||
        (isLabel(one, stored) && isLabel(other, fresh)),
    ),
  );
}

/** "Access logs" and "audit logs": each topic has its own word before one noun. */
export function qualifyOneNoun(stored: Side, fresh: Side): boolean {
  const nounsOf = ({ claim, words, topic, isShared }: Side) =>
    words.flatMap((word) => {
      const noun = claim[claim.indexOf(word) + 1];
      const isOnePhrase = noun && noun.lead === word.lead && noun.inSubject === word.inSubject;
      return isOnePhrase && topic.includes(word) && isShared(noun) ? noun.key : [];
    });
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

/**
 * "Minor releases ship monthly" and "major releases ship yearly" swap a word or two, go on alike, and differ
 * again. This reads the text itself, since the small words show best that two sentences follow one pattern.
 */
export function followOnePattern(stored: Side, fresh: Side): boolean {
  const [one = [], other = []] = [stored, fresh].map(({ text }) =>
    text
      .toLowerCase()
      .match(WORD_OR_HAN)
      ?.map((word) => toTerms(word).join("-") || word),
  );
  const { swapped, alike } = hasHan(stored.text) ? PATTERN.characters : PATTERN.words;
  const start = one.findIndex((word, at) => word !== other[at]);
  const restsOf = (words: string[]) =>
    swapped.map((length) => words.slice(start + length)).filter((rest) => rest.length >= alike);
  if (start < 0 || fresh.change || /\d/.test(one[start] ?? "")) return false;
  for (const rest of restsOf(one)) {
    const twin = restsOf(other).find((words) => words.slice(0, alike).join() === rest.slice(0, alike).join());
    if (twin) return twin.join() !== rest.join();
  }
  return false;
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
