// An answer such as "BullMQ it is" does not say what it is for. The question that it settles does.
import { hasHan } from "../../text/terms";
import type { Claim, Exchange } from "./claim";
import { asks } from "./cues/vetoes";
import { countWords } from "./sentences";
import { namesIn, sharedTerms } from "./subjects";
import { withoutFiller } from "./wording";

const MAX_QUESTION_WORDS = 30;
/** With this many of the question's own terms, a text says by itself what it is about. */
const ENOUGH_SHARED_TERMS = 2;

/** For a decision stated in answer to the assistant, which had named the thing chosen. */
export function withSubject(claim: Claim, previous: Exchange): Claim {
  if (
    claim.type !== "decision" ||
    !previous.prompt?.sentences.some(({ plain }) => asks(plain) || /\bneed\b|需要/.test(plain))
  )
    return claim;
  const names = namesIn(claim.text).join(" ");
  const wasDiscussed = previous.replies.at(-1)?.sentences.some(({ raw }) => sharedTerms(names, raw) > 0);
  return wasDiscussed ? withQuestion(claim, previous) : claim;
}

export function withQuestion(claim: Claim, { prompt }: Exchange): Claim {
  const asked = prompt?.sentences
    .map(({ raw }) => withoutFiller(raw))
    .filter((sentence) => countWords(sentence) >= 2)
    .slice(0, 2)
    .join(" ");
  if (!prompt || !asked || countWords(asked) > MAX_QUESTION_WORDS) return claim;
  const subject = namesIn(asked).reduce((rest, name) => rest.replaceAll(name, ""), asked);
  if (sharedTerms(claim.text, subject) >= ENOUGH_SHARED_TERMS) return claim;
  const text = claim.text + (hasHan(claim.text) ? `（针对：${asked}）` : ` (In answer to: ${asked})`);
  return { ...claim, text, context: [...(claim.context ?? []), prompt.turn] };
}
