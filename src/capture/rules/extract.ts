import type { Draft, Level, Turn } from "../../memory/types";
import type { Claim, Speech } from "./claim";
import { toPlain } from "./cue";
import { withdraws } from "./cues/dialogue";
import { describeAs } from "./describe";
import { findAcceptedProposal } from "./proposals";
import { findRequests, isRequest } from "./requests";
import { type Sentence, toClauses, toSentences } from "./sentences";
import { findSolution } from "./solutions";
import { findStatements } from "./statements";
import { isVague } from "./vague";
import { toText } from "./wording";

export { describe } from "./describe";
export { isVague } from "./vague";
export { worthAModelCall } from "./worth";

export type Finding = Draft & {
  source_quote: string;
  /** The person asked to remember it, so it is saved without review. */
  requested?: boolean;
  /** Reports work as finished, so it may close a todo. */
  finished?: boolean;
};

const MAX_QUOTE_LENGTH = 300;

/** What the turns hold that will matter later. `earlier` turns were read before, and serve only as context. */
export function extractByRules(turns: readonly Turn[], earlier: readonly Turn[] = []): Finding[] {
  const fresh = new Set(turns);
  const speeches = toSpeeches([...earlier, ...turns]);
  let claims: Claim[] = [];
  for (const [index, speech] of speeches.entries()) {
    if (speech.turn.role === "assistant") {
      const solution = findSolution(speech, speeches[index - 1], speeches[index + 1]);
      if (solution && turnsOf(solution).some((turn) => fresh.has(turn))) claims.push(solution);
    } else if (fresh.has(speech.turn)) {
      const previous = speeches.slice(0, index).findLast(({ turn }) => turn.role === "user");
      if (takesBack(speech.turn)) claims = claims.filter(({ source }) => source !== previous?.turn);
      claims.push(...claimsOfPerson(afterSecondThoughts(speech), speeches[index - 1], previous));
    }
  }
  const kept = claims.filter(({ text }) => !isVague(text));
  return [...new Map(kept.map((claim) => [claim.text, toFinding(claim)])).values()];
}

/** Whether the person opens by withdrawing what they said in their turn before. */
export function takesBack(turn: Turn): boolean {
  if (turn.role !== "user") return false;
  const [first, second] = toSentences(turn.content);
  if (!first) return false;
  const opening = first.plain.length < 15 ? `${first.plain} ${second?.plain ?? ""}` : first.plain;
  return withdraws(opening.slice(0, 50).trim());
}

/** Of several replies in a row, the last sums up the work and is the one that the person answers. */
function toSpeeches(turns: Turn[]): Speech[] {
  return turns
    .filter((turn, index) => turn.role === "user" || turns[index + 1]?.role !== "assistant")
    .map((turn) => ({ turn, sentences: toSentences(turn.content, turn.role) }));
}

/** "Use Redis. Actually, scratch that." leaves only what comes after. */
function afterSecondThoughts({ turn, sentences }: Speech): Speech {
  const last = sentences.findLastIndex(({ plain }) => withdraws(plain));
  if (last < 0) return { turn, sentences };
  const clauses = toClauses(sentences[last]?.raw ?? "");
  const rest = clauses.slice(clauses.findLastIndex((clause) => withdraws(toPlain(clause))) + 1);
  const remainder = rest.length < clauses.length ? toSentences(rest.join("")) : [];
  return { turn, sentences: [...remainder, ...sentences.slice(last + 1)] };
}

function claimsOfPerson(speech: Speech, before?: Speech, question?: Speech): Claim[] {
  const requests = findRequests(speech);
  const isCovered = ({ raw }: Sentence) =>
    requests.some(({ text }) => text.toLowerCase().includes(toText(raw).toLowerCase().slice(0, -1)));
  const sentences = speech.sentences.filter((sentence) => !isRequest(sentence) && !isCovered(sentence));
  const stated = [...requests, ...findStatements({ ...speech, sentences })];
  if (stated.length > 0 || before?.turn.role !== "assistant") return stated;
  const accepted = findAcceptedProposal(speech, before, question);
  return accepted ? [accepted] : [];
}

function turnsOf({ source, context = [] }: Claim): Turn[] {
  return [source, ...context];
}

function toFinding(claim: Claim): Finding {
  const { type, text, confidence, quote, source, requested, finished } = claim;
  const description = describeAs(type, text);
  const times = turnsOf(claim)
    .map(({ timestamp }) => timestamp)
    .sort();
  return {
    ...description,
    text,
    confidence,
    importance: importanceOf(claim, description.polarity === "negative"),
    source_session_id: source.session_id,
    source_range: `${times[0]}..${times.at(-1)}`,
    source_quote: quote.slice(0, MAX_QUOTE_LENGTH).replace(/[\ud800-\udbff]$/, ""),
    ...(source.branch && { branch: source.branch }),
    ...(requested && { requested }),
    ...(finished && { finished }),
  };
}

function importanceOf({ type, requested, finished, confidence }: Claim, isNegative: boolean): Level {
  if (requested || (confidence === "high" && (isNegative || type === "decision"))) return "high";
  return finished || confidence === "low" ? "low" : "medium";
}
