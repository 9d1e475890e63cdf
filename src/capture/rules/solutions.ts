// Problems that the assistant solved: the symptom, the cause and the fix.

import type { Turn } from "../../memory/types";
import { isUnfounded } from "./asserted";
import type { Claim, Exchange, Speech } from "./claim";
import { toPlain } from "./cue";
import { demurs, recommends } from "./cues/dialogue";
import {
  confirmsFix,
  deniesFix,
  explains,
  foundIt,
  isSlip,
  namesCause,
  reportsEdit,
  reportsFix,
  showsSymptom,
} from "./cues/problems";
import { asks, assignsTask, speculates } from "./cues/vetoes";
import { countWords, type Sentence, toClauses, toSentences } from "./sentences";
import { mayDeny } from "./signs";
import { isConcrete, isTechnical } from "./subjects";
import { toText, withoutFiller, withoutTrailingAsk } from "./wording";

const MAX_SYMPTOM_WORDS = 35;
const MAX_COMPLAINT_LENGTH = 900;
const MAX_FAILED_TRIES = 3;
const MIN_CAUSE_WORDS = 5;
/** In a longer answer, a sentence with no cue is unlikely to be the cause. */
const MAX_SHORT_ANSWER_SENTENCES = 6;
const MAX_POINTER_WORDS = 5;
const MAX_NUDGE_WORDS = 2.5;
const MAX_RELIEF_WORDS = 12;
const ONLY_ACKNOWLEDGES = /^(?:ok|okay|k|hm+|i see|got it|嗯+|哦|好的?|行)?[.!。！]?$/;
const WILL_TRY = /\b(?:will|let me|going to|trying)\b|试|看看/;
const WISH = /^(?:how|what|which|can|could|is|does)\b|\b(?:should|i want|needs?)\b|怎么[做办写]|如何|应该|想要|能不能/;
const NARRATION = /^(?:now )?(?:let me|let us|i will|i am going)|^(?:我来|让我|我先)/;
const POINTS_AT_PASTE =
  /\b(?:this|these|the following)(?: errors?)?(?: now| again)?\W*$|[这下][个面]的?(?:错误?|报错)?了?[。]?$|[:：]$/;
const ERROR_LINE = /^[^\n]{0,40}(?:error|exception|fatal|panic)\S{0,9}: [^\n]{1,160}/im;
const FIRST_PERSON = /^I(?:['’]ve| have)? (?=\w+ed\b|set\b|made\b)|^我(?=已|把|加|改)/;

/** `exchanges[index]` holds the assistant's answers, and the prompt after it is the person's verdict. */
export function findSolution(exchanges: Exchange[], index: number): Claim | undefined {
  const answers = exchanges[index]?.replies ?? [];
  // After "still failing" or "any luck?", the symptom is in the prompt that first told of it.
  let first = index;
  while (first > 1 && index - first < MAX_FAILED_TRIES && carriesOn(openingOf(exchanges[first]?.prompt))) first--;
  const complaint = exchanges[first]?.prompt;
  const verdict = exchanges[index + 1]?.prompt;
  const reaction = openingOf(verdict);
  if (!complaint || answers.length === 0 || (verdict && (deniesFix(reaction) || isSlip(reaction)))) return undefined;
  const told = accountOf(answers, complaint, false);
  if (!verdict || !(confirmsFix(reaction) || soundsContent(reaction, answers)))
    return showsSymptom(reaction) && !assignsTask(reaction) ? undefined : told;
  // A fix already proposed on the assistant's word keeps its text, so that admission counts a confirmation.
  const confirmed = told ?? accountOf(answers, complaint, true);
  return confirmed && { ...confirmed, confidence: "high", context: [...(confirmed.context ?? []), verdict.turn] };
}

/** Whether the person opens by saying that the last fix did not work. */
export function reportsFailedFix(turn: Turn): boolean {
  return (
    turn.role === "user" &&
    mayDeny(turn.content) &&
    deniesFix(openingOf({ turn, sentences: toSentences(turn.content) }))
  );
}

function carriesOn(prompt: string): boolean {
  return deniesFix(prompt) || (countWords(prompt) <= MAX_NUDGE_WORDS && !showsSymptom(prompt));
}

/** Relief has too many words to list. After a fix, it is any short remark that neither complains nor asks for more. */
function soundsContent(reaction: string, answers: Speech[]): boolean {
  const told = answers.flatMap(({ sentences }) => sentences);
  if (told.length > MAX_SHORT_ANSWER_SENTENCES || !told.some((one) => isFix(one) && !speculates(one.plain)))
    return false;
  if (countWords(reaction) > MAX_RELIEF_WORDS || isUnfounded(reaction) || demurs(reaction) || WILL_TRY.test(reaction))
    return false;
  return !ONLY_ACKNOWLEDGES.test(reaction) && !showsSymptom(reaction) && !toClauses(reaction).some(assignsTask);
}

/** A first look at the raw text, which spares reading a prompt that asked for new work. */
export function mayComplain(prompt: Speech | undefined): boolean {
  const text = prompt?.turn.content.slice(0, MAX_COMPLAINT_LENGTH).toLowerCase().replaceAll("n't", " not") ?? "";
  return showsSymptom(text) || carriesOn(text);
}

function openingOf(speech: Speech | undefined): string {
  const opening = speech?.sentences.slice(0, 2) ?? [];
  return opening.map(({ plain }) => plain).join(" ");
}

/** Once a fix is confirmed, a guess or a bare explanation is enough. */
function accountOf(answers: Speech[], complaint: Speech, isConfirmed: boolean): Claim | undefined {
  const told = answers
    .flatMap(({ sentences }) => sentences)
    .filter(({ plain }) => !asks(plain) && (isConfirmed || !speculates(plain)));
  const substantial = told.filter(({ plain }) => countWords(plain) >= MIN_CAUSE_WORDS && !NARRATION.test(plain));
  // Early guesses get corrected, so the last cause named is the real one.
  const cause =
    substantial.findLast(({ plain }) => namesCause(plain)) ??
    substantial.find((sentence) => foundIt(sentence.plain) || foundIt(told[told.indexOf(sentence) - 1]?.plain ?? "")) ??
    (isConfirmed ? (substantial.find(({ plain }) => explains(plain)) ?? substantial[0]) : undefined);
  const source = answers.find(({ sentences }) => cause && sentences.includes(cause))?.turn;
  if (!cause || !source || isSlip(cause.plain)) return undefined;

  const after = told.slice(told.indexOf(cause) + 1);
  const fix = after.find(isFix) ?? (isFix(cause) ? cause : isConfirmed ? (after[0] ?? cause) : undefined);
  // What is only suggested has not been tried.
  if (!fix || (!isConfirmed && recommends(fix.plain))) return undefined;
  const account = [...new Set([cause, fix])].map(({ raw }) => withoutFiller(raw).replace(FIRST_PERSON, ""));
  const isExplained = namesCause(cause.plain) || explains(cause.plain);
  // A report of work done, with nothing before it, explains nothing.
  if (!isExplained && isFix(cause)) return undefined;
  const symptom = symptomIn(complaint, isConfirmed && isExplained && isFix(fix) && isTechnical(account.join(" ")));
  if (!symptom) return undefined;
  return {
    type: "pitfall",
    text: toText(symptomText(symptom, complaint), ...account),
    confidence: "low",
    quote: cause.raw,
    source,
    context: [complaint, ...answers.slice(-1)].map(({ turn }) => turn),
  };
}

/** Things go wrong in too many ways to list. When a fix is confirmed, a remark that asked for nothing was the complaint. */
function symptomIn(complaint: Speech, isFixed: boolean): Sentence | undefined {
  const short = complaint.sentences.filter(({ plain }) => countWords(plain) <= MAX_SYMPTOM_WORDS);
  const remark = short
    .slice(0, 1)
    .find(({ plain }) => countWords(plain) >= 4 && !WISH.test(plain) && !assignsTask(plain));
  return (
    short.find(({ raw }) => showsSymptom(toPlain(withoutTrailingAsk(raw)))) ??
    (isFixed && short.length <= 2 ? remark : undefined)
  );
}

function isFix({ plain }: Sentence): boolean {
  return (reportsFix(plain) || reportsEdit(plain)) && countWords(plain) >= 3;
}

function symptomText({ raw, plain }: Sentence, { turn }: Speech): string {
  if (POINTS_AT_PASTE.test(plain)) {
    const error = ERROR_LINE.exec(turn.content.slice(0, MAX_COMPLAINT_LENGTH))?.[0].trim();
    const said = isConcrete(raw) || countWords(plain) > MAX_POINTER_WORDS ? raw.replace(/[.:：。]$/, "") : "";
    if (error || !said) return [said, error].filter(Boolean).join(": ");
  }
  const stated = withoutTrailingAsk(withoutFiller(raw)).replace(/,? why\W*$/i, "");
  return asks(toPlain(stated)) ? stated.replace(/^why (?:is|are|does|do) |为什么|为啥|怎么|[?？]$/gi, "") : stated;
}
