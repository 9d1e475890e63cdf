// "What is courier?" "It sends our email": the question supplies the pronoun's meaning.

import { hasHan } from "../../text/terms";
import { isUnfounded } from "./asserted";
import type { Claim, Exchange, Speech } from "./claim";
import { countWords } from "./sentences";
import { toText, withoutFiller, withoutTrailingAsk } from "./wording";

const MIN_ANSWER_WORDS = 5;
const ASKS_PURPOSE =
  /\bwhat(?:['’]s| is| does) (?:the )?([\w`./-]{2,80}(?: \w+)??)(?: for| do| used for)?\?|([^，,。]{2,30}?) ?是(?:用来)?[干做]?(?:什么|啥|嘛)/i;
const LEADING_PRONOUN = /^(?:it|that|this)(?: one)?\b|^(?:它|这个|那个|[这那](?=是))/i;

export function findExplanation({ turn, sentences: [answer] }: Speech, previous: Exchange): Claim | undefined {
  if (!answer || countWords(answer.plain) < MIN_ANSWER_WORDS) return undefined;
  const spoken = withoutTrailingAsk(withoutFiller(answer.raw));
  if (!LEADING_PRONOUN.test(spoken) || isUnfounded(answer.plain)) return undefined;
  const reply = previous.replies.at(-1);
  // After an answer to their own question, the person's "that" is the answer.
  const isUnanswered = reply?.sentences.some(({ plain }) => /\b(?:not|no) \w+|没[找有看]|不清楚|不确定/.test(plain));
  for (const asker of [reply, isUnanswered ? previous.prompt : undefined]) {
    const name = asker?.sentences.map(({ raw }) => ASKS_PURPOSE.exec(raw)?.slice(1).find(Boolean)).find(Boolean);
    if (!asker || !name) continue;
    const text = toText(
      spoken
        .replace(LEADING_PRONOUN, () => (/\w$/.test(name) && hasHan(spoken) ? `${name} ` : name))
        .replace(/^(\S+)['’]s /, "$1 is "),
    );
    return { type: "entity", text, confidence: "medium", quote: answer.raw, source: turn, context: [asker.turn] };
  }
  return undefined;
}
