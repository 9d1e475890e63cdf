// Problems that the assistant solved: the symptom, the cause and the fix.
import type { Claim, Exchange, Speech } from "./claim";
import { toPlain } from "./cue";
import {
  confirmsFix,
  deniesFix,
  explains,
  foundIt,
  isSlip,
  namesCause,
  reportsFix,
  showsSymptom,
} from "./cues/problems";
import { asks, assignsTask, speculates } from "./cues/vetoes";
import { countWords, type Sentence } from "./sentences";
import { toText, withoutFiller, withoutTrailingAsk } from "./wording";

const MAX_SYMPTOM_WORDS = 35;
/** In characters. V8 compiles a pattern to machine code at once for a text of 1,000. */
const MAX_COMPLAINT_LENGTH = 900;
const MAX_FAILED_TRIES = 3;
const MIN_CAUSE_WORDS = 5;
const NARRATION = /^(?:now )?(?:let me|let us|i will|i am going)|^(?:我来|让我|我先)/;
const FIRST_PERSON = /^I(?:['’]ve| have)? (?=\w+ed\b|set\b|made\b)|^我(?=已|把|加|改)/;

/** `exchanges[index]` holds the assistant's answers, and the prompt after it is the person's verdict. */
export function findSolution(exchanges: Exchange[], index: number): Claim | undefined {
  const answers = exchanges[index]?.replies ?? [];
  // After "still failing", the symptom is in the prompt that first told of it.
  let first = index;
  while (first > 0 && index - first < MAX_FAILED_TRIES && deniesFix(openingOf(exchanges[first]?.prompt))) first--;
  const complaint = exchanges[first]?.prompt;
  const verdict = exchanges[index + 1]?.prompt;
  const reaction = openingOf(verdict);
  if (!complaint || answers.length === 0 || (verdict && (deniesFix(reaction) || isSlip(reaction)))) return undefined;
  const told = accountOf(answers, complaint, false);
  if (!verdict || !confirmsFix(reaction)) return told;
  // A fix already proposed on the assistant's word keeps its text, so that admission counts a confirmation.
  const confirmed = told ?? accountOf(answers, complaint, true);
  return confirmed && { ...confirmed, confidence: "high", context: [...(confirmed.context ?? []), verdict.turn] };
}

/** A first look at the raw text, which spares reading a prompt that asked for new work. */
export function mayComplain(prompt: Speech | undefined): boolean {
  const text = prompt?.turn.content.slice(0, MAX_COMPLAINT_LENGTH).toLowerCase().replaceAll("n't", " not") ?? "";
  return showsSymptom(text) || deniesFix(text);
}

function openingOf(speech: Speech | undefined): string {
  const opening = speech?.sentences.slice(0, 2) ?? [];
  return opening.map(({ plain }) => plain).join(" ");
}

/** Once a fix is confirmed, a guess or a bare explanation is enough. */
function accountOf(answers: Speech[], complaint: Speech, isConfirmed: boolean): Claim | undefined {
  const symptom = symptomIn(complaint, isConfirmed);
  if (!symptom) return undefined;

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
  if (!fix) return undefined;

  const account = [...new Set([cause, fix])].map(({ raw }) => withoutFiller(raw).replace(FIRST_PERSON, ""));
  return {
    type: "pitfall",
    text: toText(symptomText(symptom), ...account),
    confidence: "low",
    quote: cause.raw,
    source,
    context: [complaint, ...answers.slice(-1)].map(({ turn }) => turn),
  };
}

/** Things go wrong in too many ways to list. When a fix is confirmed, a remark that asked for no work was the complaint. */
function symptomIn(complaint: Speech, isConfirmed: boolean): Sentence | undefined {
  const short = complaint.sentences.filter(({ plain }) => countWords(plain) <= MAX_SYMPTOM_WORDS);
  const remark = short.slice(0, 1).find(({ plain }) => countWords(plain) >= 4 && !asks(plain) && !assignsTask(plain));
  return short.find(({ plain }) => showsSymptom(plain)) ?? (isConfirmed && short.length <= 2 ? remark : undefined);
}

function isFix({ plain }: Sentence): boolean {
  return reportsFix(plain) && countWords(plain) >= 3;
}

function symptomText({ raw }: Sentence): string {
  const stated = withoutTrailingAsk(withoutFiller(raw));
  return asks(toPlain(stated)) ? stated.replace(/^why (?:is|are|does|do) |为什么|为啥|怎么|[?？]$/gi, "") : stated;
}
