// Not all that a person types is theirs to stand by: some is withdrawn, and some is text to be worked on.
import type { Turn } from "../../memory/types";
import type { Speech } from "./claim";
import { toPlain } from "./cue";
import { withdraws } from "./cues/dialogue";
import { announcesOwn, dictates, namesDocument } from "./cues/framing";
import { asks, isPersonal } from "./cues/vetoes";
import { countWords, type Sentence, toClauses, toSentences } from "./sentences";
import { mayWithdraw, saysItLasts } from "./signs";
import { isTechnical } from "./subjects";

/** Further into a turn, "scratch that" is about the turn's own first words. */
const OPENING_LENGTH = 80;
const MAX_INTERJECTION_WORDS = 3;
const SPEAKER = /^(?:[A-Z][a-z]{1,11}|[\u4e00-\u9fff]{2,3})(?=[:：] ?\S)/;

/** Whether the person opens by withdrawing what they said in their turn before. */
export function takesBack(turn: Turn): boolean {
  if (turn.role !== "user" || !mayWithdraw(turn.content.slice(0, OPENING_LENGTH))) return false;
  const sentences = toSentences(turn.content);
  // In "Use Redis. No, wait" it is the turn's own words that go.
  const own = sentences.findIndex(
    ({ plain }) => countWords(plain) > MAX_INTERJECTION_WORDS && !asks(plain) && !isPersonal(plain),
  );
  const opening = sentences.filter(({ plain }, index) => own < 0 || index <= own || !withdraws(plain));
  return withdraws(
    opening
      .map(({ plain }) => plain)
      .join(" ")
      .slice(0, OPENING_LENGTH)
      .trim(),
  );
}

export function ownWords({ turn, sentences }: Speech): Speech {
  return { turn, sentences: beforeDictation(afterSecondThoughts(beforePaste(sentences))) };
}

/** "Use Redis. Actually, scratch that." leaves only what comes after. */
function afterSecondThoughts(sentences: Sentence[]): Sentence[] {
  const last = sentences.findLastIndex(({ plain }) => mayWithdraw(plain) && withdraws(plain));
  const turning = sentences[last];
  if (!turning) return sentences;
  const clauses = toClauses(turning.raw);
  const cut = clauses.findIndex((_, index) => withdraws(toPlain(clauses.slice(0, index + 1).join(""))));
  return [...toSentences(clauses.slice(cut + 1).join("")), ...sentences.slice(last + 1)];
}

/** Lines under "is this any good?" or "here is their README:" were written by someone else, as is a chat with names. */
function beforePaste(sentences: Sentence[]): Sentence[] {
  const lines = sentences.filter(({ line }, index) => line !== sentences[index - 1]?.line);
  const isChat = lines.length > 1 && lines.filter(namesSpeaker).length > 1;
  const start = lines.find((opening, index) => {
    if (isChat) return namesSpeaker(opening);
    const above = sentences.flatMap(({ line, plain }) => (line === lines[index - 1]?.line ? [plain] : []));
    const leadIn = above.join(" ");
    if (!leadIn) return false;
    const hints = [opening.marker || /[:：]$/.test(leadIn), above.some(asks)].filter(Boolean).length;
    return (hints === 2 || (hints === 1 && namesDocument(leadIn))) && !announcesOwn(leadIn);
  });
  return sentences.filter(({ line }) => !start || line < start.line);
}

function namesSpeaker({ raw }: Sentence): boolean {
  const label = SPEAKER.exec(raw)?.[0];
  return label !== undefined && !saysItLasts(label) && !isTechnical(label);
}

/** After "translate this:" or "write a post saying", the rest of the turn is material. */
function beforeDictation(sentences: Sentence[]): Sentence[] {
  const start = sentences.findIndex(
    ({ plain }) =>
      dictates(plain.split(/[,，]/, 1).join("")) &&
      !/^[^:：]{0,15}(?:\b(?:always|never)\b|以后|一律)|^(?:please )?remember|^请?记住/.test(plain),
  );
  return start < 0 ? sentences : sentences.slice(0, start);
}
