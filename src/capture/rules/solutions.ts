// Problems that the assistant solved: the symptom, the cause and the fix.
import type { Claim, Speech } from "./claim";
import { toPlain } from "./cue";
import { confirmsFix, deniesFix, explains, isSlip, namesCause, reportsFix, showsSymptom } from "./cues/problems";
import { asks, speculates } from "./cues/vetoes";
import { countWords, type Sentence } from "./sentences";
import { toText, withoutFiller, withoutTrailingAsk } from "./wording";

const MAX_SYMPTOM_WORDS = 35;
const MIN_CAUSE_WORDS = 5;
const FIRST_PERSON = /^I(?:['’]ve| have)? (?=\w+ed\b|set\b|made\b)|^我(?=已|把|加|改)/;

/** `complaint` is the person's turn before the answer, and `verdict` their turn after it. */
export function findSolution(answer: Speech, complaint?: Speech, verdict?: Speech): Claim | undefined {
  const reaction = verdict?.sentences[0]?.plain ?? "";
  if (deniesFix(reaction)) return undefined;
  const isConfirmed = confirmsFix(reaction) && !asks(reaction);
  const symptom = complaint?.sentences.find(
    ({ plain }) => showsSymptom(plain) && countWords(plain) <= MAX_SYMPTOM_WORDS,
  );

  const told = answer.sentences.filter(({ plain }) => !asks(plain) && (isConfirmed || !speculates(plain)));
  const substantial = told.filter(({ plain }) => countWords(plain) >= MIN_CAUSE_WORDS);
  const cause =
    substantial.find(({ plain }) => namesCause(plain)) ??
    (symptom && (substantial.find(({ plain }) => explains(plain)) ?? (isConfirmed ? substantial[0] : undefined)));
  if (!cause || isSlip(cause.plain)) return undefined;
  if (!symptom && !showsSymptom(cause.plain)) return undefined;

  const rest = told.slice(told.indexOf(cause));
  const fix = rest.slice(1).find(isFix) ?? (isFix(cause) ? cause : isConfirmed ? (rest[1] ?? cause) : undefined);
  if (!fix) return undefined;

  const account = [...new Set([cause, fix])].map(({ raw }) => withoutFiller(raw).replace(FIRST_PERSON, ""));
  const opening = symptom ? [symptomText(symptom)] : [];
  return {
    type: "pitfall",
    text: toText(...opening, ...account),
    confidence: isConfirmed ? "high" : "low",
    quote: cause.raw,
    source: answer.turn,
    context: [symptom && complaint, isConfirmed && verdict].flatMap((speech) => (speech ? [speech.turn] : [])),
  };
}

function isFix({ plain }: Sentence): boolean {
  return reportsFix(plain) && countWords(plain) >= 3;
}

function symptomText({ raw }: Sentence): string {
  const stated = withoutTrailingAsk(withoutFiller(raw));
  return asks(toPlain(stated)) ? stated.replace(/^why (?:is|are|does|do) |为什么|为啥|怎么|[?？]$/gi, "") : stated;
}
