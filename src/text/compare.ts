import { fingerprint } from "./hash";
import { toTerms } from "./terms";

export type Relation = "duplicate" | "conflict" | "distinct";

export function compareFacts(stored: string, fresh: string): Relation {
  return fingerprint(stored) === fingerprint(fresh) ? "duplicate" : "distinct";
}

export function finishes(todo: string, report: string): boolean {
  const wanted = new Set(toTerms(todo));
  const reported = [...new Set(toTerms(report))];
  const shared = reported.filter((term) => wanted.has(term)).length;
  return shared >= 2 && shared * 2 > reported.length;
}
