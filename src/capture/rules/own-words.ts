// Not all that a person types is theirs to stand by: some is withdrawn, and some is text to be worked on.
import type { Turn } from "../../memory/types";
import type { Speech } from "./claim";
import { toPlain } from "./cue";
import { withdraws } from "./cues/dialogue";
import { dictates } from "./cues/framing";
import { asks, isPersonal } from "./cues/vetoes";
import { countWords, type Sentence, toClauses, toSentences } from "./sentences";
import { mayWithdraw } from "./signs";

/** Further into a turn, "scratch that" is about the turn's own first words. */
const OPENING_LENGTH = 80;
const MAX_INTERJECTION_WORDS = 3;

/** Whether the person opens by withdrawing what they said in their turn before. */
export function takesBack(turn: Turn): boolean {
  if (turn.role !== "user" || !mayWithdraw(turn.content)) return false;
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
  return { turn, sentences: beforeDictation(afterSecondThoughts(sentences)) };
}

/** "Use Redis. Actually, scratch that." leaves only what comes after. */
function afterSecondThoughts(sentences: Sentence[]): Sentence[] {
  const last = sentences.findLastIndex(({ plain }) => withdraws(plain));
  const turning = sentences[last];
  if (!turning) return sentences;
  const clauses = toClauses(turning.raw);
  const cut = clauses.findIndex((_, index) => withdraws(toPlain(clauses.slice(0, index + 1).join(""))));
  return [...toSentences(clauses.slice(cut + 1).join("")), ...sentences.slice(last + 1)];
}

/** After "translate this:" or "write a post saying", the rest of the turn is material. */
function beforeDictation(sentences: Sentence[]): Sentence[] {
  const start = sentences.findIndex(
    ({ plain }) =>
      dictates(plain.split(/[,，]/, 1).join("")) && !/^[^:：]{0,15}(?:\b(?:always|never)\b|以后|一律)/.test(plain),
  );
  return start < 0 ? sentences : sentences.slice(0, start);
}
