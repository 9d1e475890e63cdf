// Problems that the assistant solved: the symptom, the cause and the fix.
import type { Claim, Speech } from "./claim";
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
const MIN_CAUSE_WORDS = 5;
const NARRATION = /^(?:now )?(?:let me|let us|i will|i am going)|^(?:我来|让我|我先)/;
const FIRST_PERSON = /^I(?:['’]ve| have)? (?=\w+ed\b|set\b|made\b)|^我(?=已|把|加|改)/;

/** `answers` are the assistant's replies to `complaint`, and `verdict` is what the person said next. */
export function findSolution(answers: Speech[], complaint?: Speech, verdict?: Speech): Claim | undefined {
  if (!complaint || answers.length === 0) return undefined;
  const reaction =
    verdict?.sentences
      .slice(0, 2)
      .map(({ plain }) => plain)
      .join(" ") ?? "";
  if (deniesFix(reaction) || isSlip(reaction)) return undefined;
  const isConfirmed = confirmsFix(reaction);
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
    confidence: isConfirmed ? "high" : "low",
    quote: cause.raw,
    source,
    context: [complaint, answers.at(-1), isConfirmed && verdict].flatMap((speech) => (speech ? [speech.turn] : [])),
  };
}

/** Things go wrong in too many ways to list. When a fix is confirmed, a remark that asked for no work was the complaint. */
function symptomIn(complaint: Speech | undefined, isConfirmed: boolean): Sentence | undefined {
  const short = complaint?.sentences.filter(({ plain }) => countWords(plain) <= MAX_SYMPTOM_WORDS) ?? [];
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
