import { type Fact, ownParts, type Part, readFact, weigh } from "./fact";
import { contradicts } from "./fact-conflict";
import { restates } from "./fact-duplicate";

export type Relation = "duplicate" | "conflict" | "distinct";

/** In characters. Longer texts are records rather than facts, and are the same only when they read the same. */
const MAX_FACT_LENGTH = 600;
/** An import compares each text with many others, and reading it is most of the work. */
const MAX_REMEMBERED_FACTS = 5000;

const DONE_WORDS =
  /\b(?:to-?do|done|finish(?:ed)?|completed?|merged|shipped|landed|fix(?:ed)?|resolved|implement(?:ed)?|add(?:ed)?|write|wrote|written|still|later|yet|finally|already|pending|next|need(?:s|ed)?)\b|待办|[做补写改修搞弄加][完好上]|完成|搞定|已经?上线|上线了|修复|解决|实现|补充|还没有?|还[要需]|尚未|记得|回头|后续|下周|终于|[补写加待]/gi;
const CLAUSE_END = /[,;.!](?=\s|$)|[，；。！]/;
const NOT_DONE =
  /\b(?:not|never|almost|nearly|half|partly|partially|still|next|remains?)\b|n't\b|[没未][有做补写改修搞弄完]|还没|一半|快要|差不多/i;

const facts = new Map<string, Fact>();

/**
 * How a fresh fact stands to a stored one, judged by their wording alone. A duplicate is dropped and a conflict is only
 * shown to a person, so doubt never gives "duplicate".
 */
export function compareFacts(stored: string, fresh: string): Relation {
  if (stored === fresh) return "duplicate";
  if (Math.max(stored.length, fresh.length) > MAX_FACT_LENGTH)
    return squeeze(stored) === squeeze(fresh) ? "duplicate" : "distinct";
  const [storedFact, freshFact] = [factOf(stored), factOf(fresh)];
  if (restates(storedFact, freshFact)) return "duplicate";
  return contradicts(storedFact, freshFact) ? "conflict" : "distinct";
}

/** Whether a report of finished work is about this open todo. */
export function finishes(todo: string, report: string): boolean {
  const clauses = report.slice(0, MAX_FACT_LENGTH).split(CLAUSE_END);
  const task = workIn(todo);
  return clauses.some((clause) => !NOT_DONE.test(clause) && isSameWork(task, workIn(clause)));
}

function isSameWork(task: Fact, work: Fact): boolean {
  const shared = work.claim.filter(({ key }) => task.keys.has(key));
  const [missing, extra] = [ownParts(task, work), ownParts(work, task)];
  if (missing.length === task.claim.length) return false;
  // "The login tests are done" leaves "write the refund tests" open.
  if (weigh(extra) >= 1 && weigh(missing) >= 1 && weigh(shared) < 3 * weigh(extra)) return false;
  if (extra.some((part) => missing.some((other) => areAlternatives(part, other)))) return false;
  return (
    weigh(shared) >= (extra.length === 0 ? 1.5 : 2) || shared.some(({ sort }) => sort === "name") || weigh(missing) < 1
  );
}

function areAlternatives(one: Part, other: Part): boolean {
  return one.scope
    ? one.scope === other.scope
    : one.sort === other.sort && (one.sort === "name" || one.sort === "amount");
}

function workIn(text: string): Fact {
  return factOf(text.slice(0, MAX_FACT_LENGTH).replace(DONE_WORDS, " "));
}

function factOf(text: string): Fact {
  let fact = facts.get(text);
  if (!fact) {
    if (facts.size >= MAX_REMEMBERED_FACTS) facts.clear();
    fact = readFact(text);
    facts.set(text, fact);
  }
  return fact;
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim().toLowerCase();
}
