// An answer such as "BullMQ it is" does not say what it is for. The question that it settles does.
import { hasHan } from "../../text/terms";
import type { Claim, Exchange, Speech } from "./claim";
import { toPlain } from "./cue";
import { asks, refersBack } from "./cues/vetoes";
import { mentionsOption } from "./options";
import { countWords } from "./sentences";
import { isConcrete, namesIn, namesProduct, sharedTerms } from "./subjects";
import { withoutFiller } from "./wording";

const CHOICE = /\b(?:which|or|how (?:many|much|long|often))\b|哪|还是|多[少久长]/;
/** A pronoun after this may have its meaning in the words before. */
const AFTERTHOUGHT = /[,;.] |[，；。]| (?:because|since|and) /;
const CATCHES_UP = /\b(?:what|where) (?:were|was|did) (?:we|i)\b|上次.{0,6}(?:哪|什么|啥)/i;
const TERSE_WORDS = 5;
const MAX_QUESTION_WORDS = 30;
/** With this many of the question's own terms, a text says by itself what it is about. */
const ENOUGH_SHARED_TERMS = 2;

/** A claim that leans on what was said before it gets those words. With none to lean on, only a request is kept. */
export function withSubject(claim: Claim, previous: Exchange | undefined): Claim[] {
  // No question tells a later reader what "option B" was.
  if (claim.lacksSubject && claim.requested === undefined && mentionsOption(claim.text)) return [];
  const reply = previous?.replies.at(-1);
  const isTerse = countWords(claim.text) <= TERSE_WORDS && claim.type === "decision" && !claim.requested;
  const query = isTerse ? reply?.sentences.at(-1) : undefined;
  // "We decided on 60" answers the assistant's own question.
  const isOpenChoice =
    query && /[?？]$/.test(query.raw) && (CHOICE.test(query.plain) || sharedTerms(claim.text, query.raw) > 0);
  if (reply && isOpenChoice) return [inAnswerTo(claim, query.raw, reply)];
  const asked = (previous && questionOf(claim, previous)?.sentences) ?? [];
  const isRelated = [...asked, ...(reply?.sentences ?? [])].some(({ raw }) => sharedTerms(claim.text, raw) > 0);
  const [opening = ""] = claim.text.split(AFTERTHOUGHT, 1);
  const explainsItself = !isRelated && namesProduct(opening) && countWords(opening) > TERSE_WORDS;
  const leans = claim.lacksSubject || refersBack(toPlain(explainsItself ? opening : claim.text));
  const wasAsked = asked.some(({ plain }) => asks(plain) || (!leans && /\bneed\b|需要/.test(plain)));
  // A short decision may as well start a new subject, unless it picks up a word of the exchange.
  const picksUp = isTerse && isRelated;
  const whole = previous && wasAsked && (leans || picksUp) ? withQuestion(claim, previous) : claim;
  if (!claim.lacksSubject || (whole !== claim && asked.length <= 1)) return [whole];
  // "Never edit that by hand" is about what the assistant has just said that it did.
  const [done, more] = reply?.sentences ?? [];
  if (reply && done && !more && isConcrete(done.raw) && !claim.text.includes(done.raw))
    return [inAnswerTo(claim, done.raw, reply)];
  return claim.requested === undefined ? [] : [whole];
}

/** A choice may take a second exchange to settle. */
function questionOf({ text }: Claim, { prompt, before }: Exchange): Speech | undefined {
  if (prompt?.sentences.some(({ plain }) => asks(plain))) return prompt;
  const names = namesIn(text).join(" ");
  return before?.prompt?.sentences.some(({ plain, raw }) => asks(plain) && sharedTerms(names, raw) > 0)
    ? before.prompt
    : prompt;
}

export function withQuestion(claim: Claim, previous: Exchange): Claim {
  const prompt = questionOf(claim, previous);
  const asked = prompt?.sentences
    .map(({ raw }) => withoutFiller(raw))
    .filter((sentence) => countWords(sentence) >= 2)
    .slice(0, 2)
    .join(" ");
  if (!prompt || !asked || CATCHES_UP.test(asked) || countWords(asked) > MAX_QUESTION_WORDS) return claim;
  const subject = namesIn(asked).reduce((rest, name) => rest.replaceAll(name, ""), asked);
  if (!claim.lacksSubject && sharedTerms(claim.text, subject) >= ENOUGH_SHARED_TERMS) return claim;
  return inAnswerTo(claim, asked, prompt);
}

function inAnswerTo(claim: Claim, words: string, { turn }: Speech): Claim {
  const text = claim.text + (hasHan(claim.text) ? `（针对：${words}）` : ` (In answer to: ${words})`);
  return { ...claim, text, context: [...(claim.context ?? []), turn] };
}
