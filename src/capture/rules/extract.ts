import type { Draft, Level, MemoryType, Turn } from "../../memory/types";
import type { Claim, Exchange, Speech } from "./claim";
import { lazy } from "./cue";
import { describeAs } from "./describe";
import { onRecord } from "./off-record";
import { ownWords, takesBack } from "./own-words";
import { findAcceptedProposal } from "./proposals";
import { withSubject } from "./question";
import { findRequests, isRequest } from "./requests";
import { toSentences } from "./sentences";
import { mayAnswer, mayConfirm, mayNameCause, mayState } from "./signs";
import { findSolution, mayComplain, reportsFailedFix } from "./solutions";
import { findStatements } from "./statements";
import { uptakeOf } from "./uptake";
import { isVague } from "./vague";
import { toText } from "./wording";

export { describe } from "./describe";
export { asksNotToRemember } from "./off-record";
export { takesBack } from "./own-words";
export { reportsFailedFix } from "./solutions";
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
  const exchanges = toExchanges([...earlier, ...turns]);
  let claims: Claim[] = [];
  for (const [index, { prompt, replies }] of exchanges.entries()) {
    const previous = exchanges[index - 1];
    if (prompt && fresh.has(prompt.turn)) {
      claims = claims.filter(({ source, type }) => source !== previous?.prompt?.turn || stands(type, prompt.turn));
      claims.push(...claimsOfPerson(prompt, replies, previous));
    }
    const verdict = exchanges[index + 1]?.prompt?.turn;
    const mayBeSolved =
      (replies.some(({ turn }) => fresh.has(turn) && mayNameCause(turn.content)) && mayComplain(prompt)) ||
      (verdict && fresh.has(verdict) && mayConfirm(verdict.content));
    const solution = mayBeSolved && findSolution(exchanges, index);
    if (solution && turnsOf(solution).some((turn) => fresh.has(turn))) claims.push(solution);
  }
  const kept = claims.filter(({ text, requested }) => requested || !isVague(text));
  return [...new Map(kept.map((claim) => [claim.text, toFinding(claim)])).values()];
}

/** Whether a claim survives the person's next turn. */
function stands(type: MemoryType, next: Turn): boolean {
  return !takesBack(next) && !(type === "pitfall" && reportsFailedFix(next));
}

function toExchanges(turns: Turn[]): Exchange[] {
  const exchanges: Exchange[] = [{ replies: [] }];
  for (const turn of turns) {
    const speech = toSpeech(turn);
    if (turn.role === "user") exchanges.push({ prompt: speech, replies: [], before: exchanges.at(-1) });
    else exchanges.at(-1)?.replies.push(speech);
  }
  return exchanges;
}

/** Reads the turn only when a rule asks for its sentences. */
function toSpeech(turn: Turn): Speech {
  const read = lazy(() => (turn.role === "user" ? onRecord(turn) : toSentences(turn.content)));
  return {
    turn,
    get sentences() {
      return read();
    },
  };
}

function claimsOfPerson(prompt: Speech, replies: Speech[], previous: Exchange | undefined): Claim[] {
  const { content } = prompt.turn;
  const reply = previous?.replies.at(-1)?.turn.content;
  const states = mayState(content);
  const answers = previous && reply && mayAnswer(content, reply);
  if (!states && !answers) return [];
  const speech = ownWords(prompt);
  const uptake = uptakeOf(prompt, replies);
  const requests = states ? findRequests(speech, uptake, previous) : [];
  const sentences = speech.sentences.filter((one) => states && !isRequest(one) && !isPartOf(requests, one));
  const stated = sentences.length > 0 ? findStatements({ ...speech, sentences }, uptake) : [];
  const answer = answers && requests.length === 0 && findAcceptedProposal(speech, previous);
  if (!answer) return [...requests, ...stated].flatMap((claim) => withSubject(claim, previous));
  const others = stated.filter(({ quote }) => quote !== answer.quote && !isPartOf([answer], { raw: quote }));
  return [answer, ...others.filter(({ lacksSubject }) => !lacksSubject)];
}

function isPartOf(claims: Claim[], { raw }: { raw: string }): boolean {
  return claims.some(({ text }) => text.toLowerCase().includes(toText(raw).toLowerCase().slice(0, -1)));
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
