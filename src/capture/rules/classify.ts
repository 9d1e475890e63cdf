import type { MemoryType } from "../../memory/types";
import {
  announcesRule,
  concernsManner,
  coversProject,
  directs,
  lasts,
  statesRule,
  statesTaste,
  suggestsRule,
} from "./cues/conventions";
import { announcesDecision, givesReason, makesChoice, reportsChange, setsAgainst } from "./cues/decisions";
import { leavesOpen, reportsDone, tellsPurpose } from "./cues/facts";
import { describesHazard, explains, isSlip, namesCause, reportsFix, showsSymptom, warns } from "./cues/problems";
import { asks, assignsTask, isHearsay, isPassing, jokesOrVents, speculates } from "./cues/vetoes";
import { countWords } from "./sentences";
import { isConcrete, toolsIn } from "./subjects";

export type Utterance = {
  text: string;
  plain: string;
  /** The whole turn, in plain form: a reason or a symptom is often a sentence away. */
  around: string;
  /** Said in rejecting what the assistant did. */
  correcting: boolean;
};

export type Kind = {
  type: MemoryType;
  /** Says of itself that it lasts, so it counts even in the middle of a long brief. */
  explicit?: boolean;
  finished?: boolean;
  matches: (said: Utterance) => boolean;
};

/** The first that matches decides. */
const KINDS: Kind[] = [
  {
    type: "preference",
    explicit: true,
    matches: ({ plain }) => (statesTaste(plain) || concernsManner(plain)) && lasts(plain),
  },
  { type: "decision", explicit: true, matches: ({ plain }) => announcesDecision(plain) },
  { type: "pitfall", matches: isSolvedProblem },
  { type: "pitfall", matches: ({ plain, text }) => warns(plain) && (isConcrete(text) || showsSymptom(plain)) },
  { type: "todo", matches: ({ plain }) => leavesOpen(plain) && !announcesRule(plain) && !statesRule(plain) },
  { type: "convention", explicit: true, matches: ({ plain }) => announcesRule(plain) },
  { type: "convention", matches: ({ plain }) => statesRule(plain) },
  { type: "decision", matches: ({ plain, text }) => reportsChange(plain) && isConcrete(text) && !assignsTask(plain) },
  { type: "decision", matches: isConsideredChoice },
  { type: "todo", finished: true, matches: ({ plain }) => reportsDone(plain) && countWords(plain) >= 4 },
  { type: "pitfall", matches: ({ plain, text }) => describesHazard(plain) && isConcrete(text) },
  { type: "convention", matches: ({ plain }) => coversProject(plain) && directs(plain) && !assignsTask(plain) },
  { type: "entity", matches: ({ plain, text }) => tellsPurpose(plain) && isConcrete(text) && !isAboutTheTask(plain) },
  { type: "convention", matches: isImpliedRule },
  { type: "convention", matches: isLastingCorrection },
];

export function classify(said: Utterance): Kind | undefined {
  return KINDS.find(({ matches }) => matches(said));
}

/** Not asserted, or not of this project, or not for long. */
export function isUnfounded(plain: string): boolean {
  return asks(plain) || speculates(plain) || jokesOrVents(plain) || isHearsay(plain) || isPassing(plain);
}

function isSolvedProblem({ plain, around }: Utterance): boolean {
  if (namesCause(plain)) return reportsFix(around) && !isSlip(around);
  return showsSymptom(plain) && explains(plain) && reportsFix(around) && !isSlip(around);
}

function isConsideredChoice({ plain, text, around }: Utterance): boolean {
  return makesChoice(plain) && (isConcrete(text) || givesReason(around) || setsAgainst(plain));
}

function isImpliedRule({ plain, text, correcting }: Utterance): boolean {
  if (!suggestsRule(plain) || isAboutTheTask(plain)) return false;
  return correcting || isConcrete(text) || givesReason(plain) || setsAgainst(plain);
}

/** Most corrections mend one piece of work. One that names a tool or speaks for the team holds next time too. */
function isLastingCorrection({ plain, text, correcting }: Utterance): boolean {
  if (!correcting || !directs(plain)) return false;
  return toolsIn(text).length > 0 || (/\b(?:we|our|here)\b|我们|咱|这[里儿边]/.test(plain) && isConcrete(text));
}

function isAboutTheTask(plain: string): boolean {
  return assignsTask(plain) || /^(?:i|you|this|that|it|there|here)\b|^(?:我(?!们)|你)/.test(plain);
}
