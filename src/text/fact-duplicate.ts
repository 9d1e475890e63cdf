import type { Clause, Fact, Part } from "./fact";
import { isSameWord } from "./fact-tokens";
import { hasHan, toTerms } from "./terms";

/**
 * Whether the fresh fact says all of the stored one's claim and nothing that the stored one does not. Any word without
 * a counterpart may be a detail worth keeping, so it rules a duplicate out, unless it is a generic noun.
 */
export function restates(stored: Fact, fresh: Fact): boolean {
  const inTwoLanguages = hasHan(stored.text) !== hasHan(fresh.text);
  const lacks =
    ({ parts }: Fact) =>
    (part: Part) =>
      !parts.some((other) => isSame(part, other, inTwoLanguages));
  const added = fresh.parts.filter(lacks(stored));
  const essential = stored.parts.filter(
    (part) =>
      narrows(part.clause) ||
      part.sort === "aside" ||
      (stored.claim.includes(part) && (!part.rejected || part.lead === "condition")),
  );
  const dropped = essential.filter(lacks(fresh));
  if (fresh.parts.length === added.length || (added.length > 0 && dropped.length > 0)) return false;
  return (
    [...added, ...dropped].every(isSpare) &&
    isAboutPast(stored) === isAboutPast(fresh) &&
    keepsVerb(stored, fresh) &&
    keepsSequence(stored, fresh) &&
    keepsClauses(stored, fresh) &&
    keepsOrder(stored, fresh)
  );
}

/** The "size" of "upload size is 8 MB", where the value says as much. Not that of "log the upload size". */
function isSpare(part: Part): boolean {
  const noun = part.clause.parts[part.clause.parts.indexOf(part) - 1];
  const statesValue = part.clause.parts.some(({ sort }) => sort === "name" || sort === "amount");
  return (
    part.isGeneric &&
    statesValue &&
    noun !== undefined &&
    noun.lead === part.lead &&
    noun.rejected === part.rejected &&
    !noun.isParticiple
  );
}

function isSame(one: Part, other: Part, inTwoLanguages: boolean): boolean {
  if (one.key !== other.key || isDenied(one) !== isDenied(other)) return false;
  if (!isSameWord(one.form, other.form) && !(inTwoLanguages && isTranslation(one, other))) return false;
  if (!one.rejected && !other.rejected && one.clause.stance !== other.clause.stance) return false;
  if (one.lead === other.lead) return true;
  const leads = [one.lead, other.lead];
  return (
    !leads.includes("source") &&
    !leads.includes("condition") &&
    !(leads.includes("target") && leads.includes("purpose"))
  );
}

/**
 * A lexicon group may hold related things, such as Scrum and Kanban, so only the word that names the group counts as
 * translated, and never where it is what both facts choose.
 */
function isTranslation(...parts: [Part, Part]): boolean {
  const isChoice = parts.every(({ lead, isParticiple }) => (lead === "link" || lead === "means") && !isParticiple);
  return (
    !isChoice &&
    parts.some(({ form }) => hasHan(form)) &&
    parts.some(({ key, form }) => form === toTerms(key).join(" "))
  );
}

function isDenied({ rejected, clause }: Part): boolean {
  return rejected || clause.stance === "never";
}

/** "…, except on Fridays" and "…, in staging only" are part of the claim. */
function narrows({ parts, roles, isReason }: Clause): boolean {
  return !isReason && (roles.has("condition") || parts.some(({ key, scope }) => scope || key === "=only"));
}

function isAboutPast({ claim, change }: Fact): boolean {
  return !change && claim.some(({ clause }) => clause.roles.has("past"));
}

function keepsVerb(stored: Fact, fresh: Fact): boolean {
  const verbOf = ({ claim }: Fact) => (["keep", "run"] as const).find((verb) => claim[0]?.clause.roles.has(verb));
  return !verbOf(stored) || !verbOf(fresh) || verbOf(stored) === verbOf(fresh);
}

/** "Test before merging" has every word of "before testing, merge". Chinese puts the same word after its event. */
function keepsSequence(stored: Fact, fresh: Fact): boolean {
  const eventOf = ({ parts }: Fact) => {
    const at = parts.findIndex(({ key }) => key === "=before" || key === "=after");
    return at < 0 ? undefined : parts[at + (parts.some(({ form }) => hasHan(form)) ? -1 : 1)]?.key;
  };
  const event = eventOf(fresh);
  return event === undefined || event === eventOf(stored);
}

/** "A uses X, B uses Y" has every word of "A uses Y, B uses X". */
function keepsClauses(stored: Fact, fresh: Fact): boolean {
  if (stored.clauses.length === 1) return true;
  const covers = (outer: Part[], inner: Part[]) => inner.every(({ key }) => outer.some((part) => part.key === key));
  return fresh.clauses.every(({ parts }) => {
    const sources = stored.clauses.filter((clause) => covers(parts, clause.parts)).flatMap((clause) => clause.parts);
    return covers(sources, parts) || stored.clauses.some((clause) => covers(clause.parts, parts));
  });
}

/** Rewording moves a phrase as a whole. Two words that trade places around a third usually trade meanings. */
function keepsOrder(stored: Fact, fresh: Fact): boolean {
  const storedKeys = stored.parts.map(({ key }) => key);
  const used = new Set<number>();
  const placed = fresh.parts.filter((part) => stored.keys.has(part.key));
  const places = placed.map(({ key }) => {
    const unused = storedKeys.findIndex((other, at) => other === key && !used.has(at));
    const place = unused < 0 ? storedKeys.indexOf(key) : unused;
    used.add(place);
    return place;
  });
  if (places.every((place, at) => place >= (places[at - 1] ?? 0)))
    return !turnsPassive(stored, fresh) && !turnsPassive(fresh, stored);
  if (tradesRoles(stored, fresh) || turnsCompound(stored, fresh)) return false;
  const isReversed = places.some(
    (middle, at) =>
      places.slice(0, at).some((place) => place > middle) && places.slice(at).some((place) => place < middle),
  );
  return !isReversed || isPassive(stored) !== isPassive(fresh);
}

/** "Billing uses auth" and "auth uses billing"; "from A to B" and "from B to A". */
function tradesRoles(stored: Fact, fresh: Fact): boolean {
  const placeOf = ({ inSubject, lead }: Part) => (inSubject && !lead ? "subject" : lead);
  const moves = stored.parts.map((part) => {
    const moved = fresh.parts.find(({ key }) => key === part.key);
    return [placeOf(part), placeOf(moved ?? part)];
  });
  if (isPassive(stored) !== isPassive(fresh)) return moves.some(([from, to]) => from === "target" && to === "subject");
  return moves.some(([from, to]) => from !== to && moves.some((back) => back[0] === to && back[1] === from));
}

/** "The cache layer" and "the layer cache". */
function turnsCompound(stored: Fact, fresh: Fact): boolean {
  const compoundsOf = ({ parts }: Fact) =>
    parts.flatMap((part, at) => {
      const next = parts[at + 1];
      const isJoined = next?.clause === part.clause && next.lead === part.lead && next.inSubject === part.inSubject;
      return isJoined && !part.family && !next.family ? [[part.key, next.key]] : [];
    });
  const compounds = compoundsOf(stored);
  return compoundsOf(fresh).some(([first, second]) =>
    compounds.some((pair) => pair[0] === second && pair[1] === first),
  );
}

/** "A calls B" and "A is called by B". */
function turnsPassive(active: Fact, passive: Fact): boolean {
  const isObject = (key: string) =>
    active.claim.some((part, at) => at > 0 && part.key === key && part.lead !== "means");
  return passive.claim.some(({ key, lead, clause }) => lead === "means" && clause.roles.has("agent") && isObject(key));
}

function isPassive({ claim }: Fact): boolean {
  return claim.some(({ lead }) => lead === "means");
}
