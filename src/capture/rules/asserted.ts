// Whether the person stands by what a sentence says.
import { classify, type Utterance } from "./classify";
import { asks, isHearsay, isPassing, jokesOrVents, speculates } from "./cues/vetoes";
import { countWords, toClauses } from "./sentences";

const TURNING_POINT = /^(?:but (?:we|let us)|in the end)\b|^(?:但|不过)?(?:最后|最终|还是)/;
const MAX_HEDGE_WORDS = 4;

/** Not asserted, or not of this project, or not for long. */
export function isUnfounded(plain: string): boolean {
  return asks(plain) || speculates(plain) || jokesOrVents(plain) || isHearsay(plain) || isPassing(plain);
}

/**
 * Judges the clauses that make the claim. Its reason may speculate ("…, since we might add more"), and so may the
 * musing that it ends ("I considered Redis, but…"). A short hedge at the end still undoes it.
 */
export function isAsserted(said: Utterance): boolean {
  if (!isUnfounded(said.plain)) return true;
  if (asks(said.plain) || jokesOrVents(said.plain)) return false;
  const clauses = toClauses(said.plain);
  const own = clauses.slice(
    Math.max(
      0,
      clauses.findLastIndex((clause) => TURNING_POINT.test(clause)),
    ),
  );
  const doubt = own.findIndex(isUnfounded);
  if (doubt < 0) return classify({ ...said, plain: own.join("") })?.type === "decision";
  const isReason = doubt > 0 && countWords(own[doubt] ?? "") > MAX_HEDGE_WORDS && !own.some(isPassing);
  return isReason && classify({ ...said, plain: own.slice(0, doubt).join("") })?.type === "decision";
}
