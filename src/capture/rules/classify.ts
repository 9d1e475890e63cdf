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
import {
  announcesDecision,
  citesTalk,
  givesReason,
  makesChoice,
  reportsChange,
  setsAgainst,
  takesUpTool,
} from "./cues/decisions";
import { defines, generalises, holdsNow, leavesOpen, reportsDone, tellsPurpose } from "./cues/facts";
import { informs } from "./cues/framing";
import { describesHazard, explains, isSlip, namesCause, reportsFix, showsSymptom, warns } from "./cues/problems";
import { asks, assignsTask, isOfTheMoment, isPersonal, pointsAtWork } from "./cues/vetoes";
import { countWords, toClauses } from "./sentences";
import { isConcrete, isTechnical, namesProduct, namesRivals, toolsIn } from "./subjects";
import type { Uptake } from "./uptake";

export type Utterance = {
  text: string;
  plain: string;
  /** The whole turn, in plain form: a reason or a symptom is often a sentence away. */
  around: string;
  /** Said in rejecting what the assistant did. */
  correcting: boolean;
  uptake?: Uptake;
};

export type Kind = {
  type: MemoryType;
  /** Says of itself that it lasts, so it counts even in the middle of a long brief. */
  explicit?: boolean;
  finished?: boolean;
  matches: (said: Utterance) => boolean;
};

/** A longer account of what could go wrong is a review of the work in hand. */
const MAX_WARNING_WORDS = 45;
/** A decision about the product need name nothing technical, but then it takes some words. */
const MIN_UNNAMED_WORDS = 7;
const MAX_IMPLIED_WORDS = 25;
const MIN_PLAIN_WORDS = 5;
const OUR_PROJECT = /this (?:repo|project|codebase)/;
const OPENS_WITH_NO_CAUSE = /^(?:if|when) |^你|^我(?!们)/;
const DISCOVERY = /\bturn(?:s|ed) out|root cause|原来|根因/;
/** Shows that a change is to what the project stands on, though no product is named. */
const OWN_STACK = /^we\b|version|deprecated|我们|从|之前|原[来先]|版本|废弃|下线|不再/;
const REPLACES = /^[^把你我这那先]{2,8}(?:[改换][成用]|切到|迁到)/;
const ROUTINE_RUN = /^(?:the )?(?:step|build|tests?|install|run|ci|lint|deploy|pr)\b|^(?:部署|构建|编译|安装|测试)/;

/** The first that matches decides. */
const KINDS: Kind[] = [
  { type: "preference", explicit: true, matches: isLastingTaste },
  { type: "decision", explicit: true, matches: (said) => announcesDecision(said.plain) && hasSubstance(said) },
  { type: "pitfall", matches: isSolvedProblem },
  { type: "pitfall", matches: ({ plain, text }) => warns(plain) && isTechnical(text) && countWords(plain) >= 6 },
  { type: "todo", matches: isOpenWork },
  { type: "decision", matches: isChangeOfStack },
  { type: "convention", explicit: true, matches: ({ plain }) => announcesRule(plain) && !/\bi am\b/.test(plain) },
  { type: "convention", matches: isStandingOrder },
  { type: "decision", matches: isConsideredChoice },
  { type: "todo", finished: true, matches: isFinishedWork },
  { type: "pitfall", matches: isHazard },
  { type: "convention", matches: ({ plain }) => coversProject(plain) && directs(plain) && !assignsTask(plain) },
  { type: "entity", matches: isPurpose },
  { type: "convention", matches: isImpliedRule },
  { type: "convention", matches: isLastingCorrection },
  { type: "decision", matches: isArguedChoice },
  // With no cue of its own, a plain statement is what the words around it say that it is.
  { type: "decision", matches: (said) => citesTalk(said.around) && isPlainStatement(said) },
  { type: "convention", matches: (said) => generalises(said.plain) && isBackground(said) },
  { type: "entity", matches: (said) => isBackground(said) && isConcrete(said.text) },
];

export function classify(said: Utterance): Kind | undefined {
  return KINDS.find(({ matches }) => matches(said));
}

function isLastingTaste({ plain, around }: Utterance): boolean {
  return statesTaste(plain) ? lasts(around) : concernsManner(plain) && lasts(plain);
}

/** "I decided to leave early" has the cue and nothing else. */
function hasSubstance({ plain, text, around }: Utterance): boolean {
  return isPersonal(plain)
    ? isConcrete(text) || givesReason(around)
    : isTechnical(around) || countWords(around) >= MIN_UNNAMED_WORDS;
}

export function speaksForTeam(plain: string): boolean {
  return /\b(?:we|our)\b|我们|咱/.test(plain);
}

function isSolvedProblem({ plain, around }: Utterance): boolean {
  const isNamed = namesCause(plain);
  const isImplied =
    explains(plain) && showsSymptom(around) && countWords(plain) >= 5 && !OPENS_WITH_NO_CAUSE.test(plain);
  if (!isNamed && !isImplied) return false;
  if (isSlip(around) || (showsSymptom(plain) && assignsTask(plain)) || reportsChange(firstClause(plain))) return false;
  // A cause that took some finding is worth keeping even before it is fixed.
  return (reportsFix(around) || (DISCOVERY.test(plain) && showsSymptom(around))) && isTechnical(around);
}

function isStandingOrder({ plain }: Utterance): boolean {
  if (!statesRule(plain)) return false;
  return speaksForTeam(plain) || (!isPersonal(plain) && (!pointsAtWork(plain) || /^(?:always|never)|永远/.test(plain)));
}

function isHazard({ plain, text, around }: Utterance): boolean {
  if (countWords(around) > MAX_WARNING_WORDS) return false;
  return describesHazard(plain) && !assignsTask(plain) && !pointsAtWork(plain) && isTechnical(text);
}

function isChangeOfStack({ plain, text, around }: Utterance): boolean {
  if (!reportsChange(plain) || assignsTask(plain) || /\byou\b|分支/.test(firstClause(plain))) return false;
  if (/\bmy\b|我的/.test(plain) && !speaksForTeam(plain)) return false;
  return namesProduct(text) || (isConcrete(text) && OWN_STACK.test(plain) && !asks(around));
}

function isConsideredChoice({ plain, text, around }: Utterance): boolean {
  if (!makesChoice(plain)) return false;
  if (namesProduct(text)) return !pointsAtWork(plain) || toolsIn(text).length > 0;
  if (pointsAtWork(firstClause(plain)) || isPersonal(plain) || /\bthese\b/.test(plain)) return false;
  const signs = [isTechnical(text), givesReason(around), setsAgainst(plain), /^we\b|go with .* for |我们/.test(plain)];
  return signs.filter(Boolean).length >= 2;
}

function isOpenWork({ plain, text }: Utterance): boolean {
  if (!leavesOpen(plain) || announcesRule(plain) || statesRule(plain) || pointsAtWork(plain)) return false;
  return !/\byour\b/.test(plain) && (!isPersonal(plain) || isConcrete(text));
}

function isFinishedWork({ plain, text }: Utterance): boolean {
  if (!reportsDone(plain) || isAboutTheTask(plain.replace(/^i /, "")) || /\b(?:looks|say)\b/.test(plain)) return false;
  return countWords(plain) >= 3 && isTechnical(text) && !ROUTINE_RUN.test(plain);
}

function isPurpose({ plain, text }: Utterance): boolean {
  if (defines(plain)) return !isAboutTheTask(plain) && !showsSymptom(plain) && isTechnical(text);
  if (!tellsPurpose(plain) || isAboutTheTask(plain) || countWords(plain) < 4) return false;
  const opening = toClauses(plain).find((clause) => !informs(clause)) ?? plain;
  if (showsSymptom(opening) || isOfTheMoment(opening) || pointsAtWork(plain)) return false;
  return isConcrete(text) || speaksForTeam(plain);
}

function isImpliedRule({ plain, text, correcting }: Utterance): boolean {
  if (!suggestsRule(plain) || isAboutTheTask(plain) || isPersonal(plain)) return false;
  if (speaksForTeam(plain) || correcting) return isTechnical(text) || countWords(plain) >= 6;
  if (countWords(plain) > MAX_IMPLIED_WORDS) return false;
  return !pointsAtWork(plain) && !isOfTheMoment(firstClause(plain)) && isTechnical(text);
}

/** Most corrections mend one piece of work. One that names a tool or speaks for the team holds next time too. */
function isLastingCorrection({ plain, text, correcting }: Utterance): boolean {
  if (!correcting || !directs(plain)) return false;
  return (
    toolsIn(text).length > 0 || ((speaksForTeam(plain) || /\b(?:never|always)\b|都/.test(plain)) && isConcrete(text))
  );
}

/** No cue says that it is a decision, but it takes up a named tool and says why, or in place of what. */
function isArguedChoice({ plain, text, around }: Utterance): boolean {
  const [opening = "", ...rest] = toClauses(plain);
  // In Chinese the reason, often a symptom, comes first and needs no "because".
  if (rest.some((clause) => REPLACES.test(clause) && toolsIn(clause).length > 0)) return !pointsAtWork(plain);
  if (!takesUpTool(plain) || toolsIn(text).length === 0 || showsSymptom(opening) || pointsAtWork(opening)) return false;
  return setsAgainst(plain) || givesReason(around) || namesRivals(around);
}

function isPlainStatement({ plain, text }: Utterance): boolean {
  const clauses = toClauses(plain).filter((clause) => !informs(clause) && (!citesTalk(clause) || holdsNow(clause)));
  const stated = clauses.join("");
  if (countWords(stated) < MIN_PLAIN_WORDS || !holdsNow(stated) || isAboutTheTask(stated)) return false;
  if (pointsAtWork(stated) || showsSymptom(clauses[0] ?? "") || isPersonal(stated)) return false;
  return !isOfTheMoment(stated.replace(OUR_PROJECT, "")) && isTechnical(text);
}

function isBackground(said: Utterance): boolean {
  const isFramed = said.correcting || said.uptake === "noted" || informs(said.around) || coversProject(said.around);
  return (isFramed || /^(?:our|我们)/.test(said.plain)) && isPlainStatement(said);
}

function isAboutTheTask(plain: string): boolean {
  return assignsTask(plain) || /^(?:i|you|s?he|this|that(?! will not)|it|there|here)\b|^(?:我(?!们)|你)/.test(plain);
}

function firstClause(plain: string): string {
  return toClauses(plain)[0] ?? "";
}
