import { type Token, toTokens } from "./fact-tokens";
import type { Role } from "./fact-words";

/** "Do it", "it is allowed", "never do it" and "it is not required". */
export type Stance = "do" | "may" | "never" | "optional";

/** A word that carries meaning, with its place in the sentence. */
export type Part = {
  key: string;
  form: string;
  sort: NonNullable<Token["sort"]> | "aside";
  family: string | undefined;
  scope: string | undefined;
  /** The last small word before it: "for" in "for unit tests". */
  lead: Role | undefined;
  isParticiple: boolean;
  isGeneric: boolean;
  /** Before the verb. */
  inSubject: boolean;
  /** Named as what is not or no longer used: Prisma in "Drizzle instead of Prisma". */
  rejected: boolean;
  clause: Clause;
};

export type Clause = { parts: Part[]; stance: Stance; isReason: boolean; roles: Set<Role> };

export type Fact = {
  text: string;
  clauses: Clause[];
  parts: Part[];
  /** The parts of the first full clause, which says what holds. Later ones explain or elaborate. */
  claim: Part[];
  keys: Set<string>;
  /** All but the reasons. */
  statement: Part[];
  /** "Moved to" states a change. "Now" only hints at one, as it may as well bring an addition. */
  change: "stated" | "hinted" | undefined;
};

const LINKS: Role[] = ["link", "past", "keep", "run"];
const VERBS = new Set([...LINKS, ..."must may not optional change alter drop instead means agent".split(" ")]);
const LEADS = new Set<Role>(["link", "means", "place", "purpose", "source", "target", "condition", "change"]);
const ENDS_REJECTION = new Set<Role | undefined>(["change", "target", "purpose"]);

/** Where a subject is taken to end when no known verb follows it. */
const USUAL_SUBJECT_WORDS = 3;

export function readFact(text: string): Fact {
  const clauses = splitClauses(toTokens(text)).map(readClause);
  const parts = clauses.flatMap((clause) => clause.parts);
  return {
    text,
    clauses: clauses.filter((clause) => clause.parts.length > 0),
    parts,
    claim: claimOf(clauses),
    keys: new Set(parts.map(({ key }) => key)),
    statement: parts.filter(({ clause }) => !clause.isReason),
    change: changeIn(clauses),
  };
}

function splitClauses(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const token of tokens) {
    const isBreak = token.sort === "pause" || token.sort === "stop";
    if (isBreak || token.role === "reason") clauses.push([]);
    if (!isBreak) clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.length > 0);
}

function readClause(tokens: Token[], index: number, all: Token[][]): Clause {
  const roles = new Set(tokens.flatMap(({ role }) => role ?? []));
  if (roles.has("alter") && (roles.has("target") || roles.has("source") || roles.has("means"))) roles.add("change");
  if (roles.has("past") && roles.has("source") && roles.has("target")) roles.add("change");
  const isComplaint = all.length > 1 && tokens.slice(0, -1).some(({ key }) => key === "too" || key === "太");
  const clause: Clause = { parts: [], stance: "do", isReason: tokens[0]?.role === "reason" || isComplaint, roles };
  const hasVerb = [...roles].some((role) => VERBS.has(role));
  let lead: Role | undefined;
  let inSubject = true;
  let rejecting = false;
  let negated = false;
  for (const [at, written] of tokens.entries()) {
    const token = inContext(written, tokens, at, lead, roles);
    const { role, key, sort = "word" } = token;
    if (role && (VERBS.has(role) || (role === "now" && at > 0))) inSubject = false;
    if (!hasVerb && weigh(clause.parts) >= USUAL_SUBJECT_WORDS) inSubject = false;
    // "Drizzle, not Prisma" and "use Drizzle not Prisma" turn one thing down, and deny nothing else.
    const turnsDown =
      role === "not" && (at === 0 ? index > 0 && tokens.length <= 4 : tokens[at - 1]?.sort === "name" && !!lead);
    if (role === "instead" || turnsDown || (role === "source" && roles.has("change"))) rejecting = true;
    else if (rejecting && clause.parts.at(-1)?.rejected && ENDS_REJECTION.has(role)) rejecting = false;
    else if ((role === "drop" || role === "alter") && startsReplacement(tokens, at)) rejecting = true;
    else if (rejecting && role === "means" && (roles.has("drop") || roles.has("change"))) rejecting = false;
    else if (role === "not" || role === "drop" || token.opposite) negated = !negated;
    // The "in" of "is in" and "moved in" belongs to the verb.
    const endsVerb = role === "place" && (lead === "link" || lead === "change") && !tokens[at - 1]?.key;
    if (role && LEADS.has(role) && !endsVerb) lead = role;
    if (!key) continue;
    const { family, scope, form = key, isParticiple = false, isGeneric = false } = token;
    const word = { key, form, sort: role === "aside" ? role : sort, family, scope, isParticiple, isGeneric };
    clause.parts.push({ ...word, lead, inSubject, rejected: rejecting, clause });
  }
  clause.stance = stanceOf(roles, negated);
  return clause;
}

function inContext(token: Token, tokens: Token[], at: number, lead: Role | undefined, roles: Set<Role>): Token {
  const previous = tokens[at - 1];
  const followsValue = previous?.sort === "name" || previous?.family !== undefined;
  if (token.role && LINKS.includes(token.role)) return { role: "link" };
  // 由 45 调到 60 starts from 45.
  if (token.role === "agent")
    return { role: tokens.slice(at).some(({ role }) => role === "change") ? "source" : "means" };
  if (token.key === "over" && lead === "link" && followsValue) return { role: "instead" };
  // "Use Zod to validate" names a purpose, and no destination.
  if (token.role === "target" && followsValue && tokens.find(({ role }) => role !== "filler")?.role === "link")
    return { role: "purpose" };
  // "Python code" says no more than "Python".
  if (token.key === "code" && previous?.family === "programming language") return {};
  // The "not" of "retry if not found" denies the condition, not the retrying.
  if (token.role === "not" && lead === "condition") return { key: "=not" };
  return token.role === "alter" && roles.has("target") ? { role: "change" } : token;
}

/** "Replaced Jest with Vitest", "dropped Jest for Vitest", 弃用 Jest 改用 Vitest. */
function startsReplacement(tokens: Token[], at: number): boolean {
  const next = tokens.findIndex(
    ({ role }, index) => index > at && (role === "means" || role === "change" || role === "purpose"),
  );
  return next > at + 1 && tokens[next - 1]?.sort === "name" && tokens.slice(next).some(({ sort }) => sort === "name");
}

function stanceOf(roles: Set<Role>, negated: boolean): Stance {
  if (roles.has("optional") || (roles.has("drop") && roles.has("must"))) return "optional";
  if (negated) return "never";
  return roles.has("may") ? "may" : "do";
}

/** An opening such as "For uploads," or "Timeout:" belongs with what follows. */
function claimOf(clauses: Clause[]): Part[] {
  const claim: Part[] = [];
  for (const clause of clauses) {
    if (clause.isReason && claim.length === 0 && clauses.length > 1) continue;
    if (clause.isReason && claim.length > 0) break;
    claim.push(...clause.parts.filter(({ sort }) => sort !== "aside"));
    const hasVerb = clause.parts.some(({ inSubject }) => !inSubject);
    if (weigh(claim) > USUAL_SUBJECT_WORDS || (hasVerb && claim.length > 0)) break;
  }
  return claim;
}

function changeIn(clauses: Clause[]): Fact["change"] {
  const says = (role: Role) => clauses.some(({ roles, isReason }) => !isReason && roles.has(role));
  // Deep in a long text such a word tells how something works, and not that it was decided anew.
  const states = ({ roles, isReason }: Clause) => !isReason && (roles.has("change") || roles.has("drop"));
  if (clauses.slice(0, 3).some(states)) return "stated";
  return says("now") || says("instead") || says("alter") ? "hinted" : undefined;
}

/** The parts of a fact's claim that the other fact does not mention. */
export function ownParts({ claim }: Fact, other: Fact): Part[] {
  return claim.filter(({ key, rejected }) => !rejected && !other.keys.has(key));
}

export function isTopic({ inSubject, lead }: Part): boolean {
  return inSubject || lead === "purpose";
}

export function isChosen({ rejected, clause }: Part): boolean {
  return !rejected && clause.stance !== "never";
}

/** In words: two Chinese characters make one. */
export function weigh(parts: Part[]): number {
  return parts.reduce((sum, { sort }) => sum + (sort === "character" ? 0.5 : 1), 0);
}

export function isAmount({ sort }: Part): boolean {
  return sort === "amount";
}

export function isValue({ sort, family }: Part): boolean {
  return sort === "name" || family !== undefined;
}
