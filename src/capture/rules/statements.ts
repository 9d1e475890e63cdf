// What the person states outright.

import { isAsserted, isUnfounded } from "./asserted";
import type { Claim, Speech } from "./claim";
import { classify, type Kind, speaksForTeam, type Utterance } from "./classify";
import { toPlain } from "./cue";
import { corrects, opensAsOrder } from "./cues/conventions";
import { citesTalk } from "./cues/decisions";
import { hedges } from "./cues/dialogue";
import { holdsNow } from "./cues/facts";
import { asksOpinion, informs, isOffhand, isReviewComment, outlastsTask } from "./cues/framing";
import { namesCause, reportsFix, showsSymptom } from "./cues/problems";
import { asks, assignsTask, jokesOrVents, pointsElsewhere, refersBack } from "./cues/vetoes";
import { countWords, type Sentence, toClauses } from "./sentences";
import { BRIEF_WORDS, saysItLasts } from "./signs";
import { isConcrete, isTechnical, sharedTerms } from "./subjects";
import type { Uptake } from "./uptake";
import { listOpeningOf, toText, withoutFiller, withoutTrailingAsk } from "./wording";

/** A sentence this short leans on the one before it for its subject. */
const TERSE_WORDS = 5;
const MIN_STATEMENT_WORDS = 2.5;
/** Longer sentences are written by tools and reviewers, and pasted. */
const MAX_STATEMENT_WORDS = 45;
const MAX_LEAD_IN_WORDS = 7;
const MAX_SENTENCES_PER_CLAIM = 3;
/** The musts and nevers that follow describe the thing ordered. */
const ORDERS_SOMETHING_NEW =
  /^(?:please )?(?:build|write|create|implement|make|i need|i want) (?:me )?an? (?!note)|^(?:帮我)?(?:[做写]一?个|实现)/;
const NEW_SUBJECT = /^(?:and (?:also|we)|also|oh|btw|anyway|plus|in addition)\b|^(?:另外|还有|对了|再就是|第二|二是)/i;

/** `opensItem` marks a sentence or half of one that the speaker set apart from what came before. */
type Item = Sentence & { opensItem: boolean };
type Part = Item & { text: string; kind?: Kind };

export function findStatements({ turn, sentences }: Speech, uptake: Uptake): Claim[] {
  const around = sentences.map(({ plain }) => plain).join(" ");
  const isBrief = countWords(around) > BRIEF_WORDS || ORDERS_SOMETHING_NEW.test(around);
  const isList = listOpeningOf(sentences[0]?.raw ?? "") !== undefined;
  const correcting = corrects(sentences[0]?.plain ?? "");

  const read = (sentence: Item): Part => {
    const text = withoutTrailingAsk(withoutFiller(withoutLeadIn(withoutFiller(sentence.raw))));
    const plain = toPlain(text);
    const kind =
      !isBrief || saysItLasts(sentence.raw) ? kindOf(sentence, { text, plain, around, correcting, uptake }) : undefined;
    return { ...sentence, text, plain, kind: isBrief && !kind?.explicit ? undefined : kind };
  };
  const parts = sentences.flatMap((sentence) => {
    const items = toItems(sentence, isList).map(read);
    return items.length === 1 || items.every(({ kind }) => kind)
      ? items
      : [read({ ...sentence, opensItem: isList || NEW_SUBJECT.test(sentence.raw) })];
  });

  const claims: Claim[] = [];
  let unused = 0;
  for (const [index, { kind, raw, plain }] of parts.entries()) {
    if (!kind || index < unused) continue;
    const after = parts[index + 1];
    if (kind.type === "decision" && after && hedges(after.plain)) continue;
    const span = spanAround(parts, index, unused);
    unused = span.end;
    claims.push({
      type: kind.type,
      text: toText(...parts.slice(span.start, span.end).map(({ text }) => text)),
      confidence: kind.explicit || correcting ? "high" : "medium",
      quote: raw,
      source: turn,
      finished: kind.finished,
      lacksSubject: span.start === index && pointsElsewhere(plain),
    });
  }
  if (claims.length === 0 || isReviewComment(around)) return [];
  const ending = sentences.slice(-2).map(({ plain }) => plain);
  return !isBrief && (asksOpinion(around) || jokesOrVents(ending.join(" "))) ? [] : claims;
}

/** Drops "talked to the team," and its like. */
function withoutLeadIn(text: string): string {
  const [first = "", ...rest] = toClauses(text);
  const opening = toPlain(first);
  const isLeadIn =
    rest.length > 0 && countWords(opening) <= MAX_LEAD_IN_WORDS && (citesTalk(opening) || informs(opening));
  return isLeadIn && !holdsNow(opening) && !isTechnical(opening) ? rest.join("") : text;
}

function kindOf(sentence: Sentence, said: Utterance): Kind | undefined {
  const { plain } = said;
  const words = countWords(plain);
  if (words < MIN_STATEMENT_WORDS || words > MAX_STATEMENT_WORDS) return undefined;
  if (plain.startsWith("(") || asks(plain) || (assignsTask(plain) && !outlastsTask(plain))) return undefined;
  // 定了 and "heads up" are filler in the text, but cues all the same.
  const hasFiller = !sentence.plain.startsWith(plain);
  const kind =
    classify(said) ?? (hasFiller ? classify({ ...said, plain: toPlain(withoutTrailingAsk(sentence.raw)) }) : undefined);
  if (!kind || !isAsserted(said)) return undefined;
  if (said.uptake === "passed over" && !standsAlone(kind, said)) return undefined;
  return kind.type === "convention" && !said.correcting && isOffhand(sentence.plain) ? undefined : kind;
}

/** Needs no sign from the assistant: a decision, an order, or a named thing in a correction, lesson or briefing. */
function standsAlone({ type, explicit }: Kind, { plain, text, around, correcting }: Utterance): boolean {
  if (type === "decision" && (explicit || isTechnical(text))) return true;
  if (type === "convention" && opensAsOrder(plain)) return true;
  return isConcrete(text) && (correcting || type === "pitfall" || speaksForTeam(plain) || informs(around));
}

/** "Times are in UTC, and also we moved to Sentry" may be two memories. In an announced list, a plain "and" is enough. */
function toItems(sentence: Sentence, isList: boolean): Item[] {
  const clauses = toClauses(sentence.raw);
  const cut = clauses.findIndex(
    (clause, index) =>
      index > 0 &&
      (NEW_SUBJECT.test(clause) ||
        (isList && (clause.startsWith("and ") || /[;；] ?$/.test(clauses[index - 1] ?? "")))),
  );
  if (cut < 0) return [{ ...sentence, opensItem: isList || NEW_SUBJECT.test(sentence.raw) }];
  return [clauses.slice(0, cut), clauses.slice(cut)].map((half) => {
    const raw = half.join("").trim();
    return { ...sentence, raw, plain: toPlain(raw), opensItem: true };
  });
}

/** The sentences that must stay together. */
function spanAround(parts: Part[], index: number, unused: number): { start: number; end: number } {
  const head = parts[index] as Part;
  const isContext = (at: number): boolean => at >= unused && isRemark(parts[at] as Part);
  let start = isContext(index - 1) && leansOn(head, parts[index - 1] as Part) ? index - 1 : index;
  // "Resizing is slow. I tried two tools. We take this one": the subject may be two sentences back.
  if (start < index && isContext(start - 1) && parts[start - 1]?.line === head.line) start--;
  let end = index + 1;
  while (end - start < MAX_SENTENCES_PER_CLAIM && continues(head, parts[end])) end++;
  return { start, end };
}

function leansOn({ plain, kind, line, opensItem }: Part, before: Part): boolean {
  if (pointsElsewhere(plain) || (kind?.type === "pitfall" && showsSymptom(before.plain))) return true;
  if (before.line !== line || opensItem) return false;
  return countWords(plain) <= TERSE_WORDS || refersBack(plain) || isTechnical(before.text);
}

function isRemark({ plain }: Part): boolean {
  return countWords(plain) >= 3 && !isUnfounded(plain) && !assignsTask(plain);
}

function continues(head: Part, next: Part | undefined): boolean {
  if (!next) return false;
  if (/[:：]$/.test(head.raw)) return !isUnfounded(next.plain);
  if (next.line !== head.line || (next.opensItem && next.kind) || NEW_SUBJECT.test(next.raw) || isUnfounded(next.plain))
    return false;
  if (head.kind?.type === "pitfall" && (reportsFix(next.plain) || namesCause(next.plain))) return true;
  if (/^(?:use|put|go through|keep) (?!it\b|going)|^(?:用|走|改用)/.test(next.plain) && !next.kind) return true;
  if (!isRemark(next)) return false;
  if (pointsElsewhere(next.plain) || refersBack(next.plain) || countWords(head.plain) < 4) return true;
  if (!next.kind) return !/^(?:i|you|now|next|let us)\b|^(?:我(?!们)|你)/.test(next.plain);
  // One thing is often said twice, as a do and a don't, or as a choice and what follows from it.
  const isOtherType = next.kind.type !== head.kind?.type;
  const involvesTodo = next.kind.type === "todo" || head.kind?.type === "todo";
  const standsApart = isOtherType ? next.kind.explicit || involvesTodo : next.kind.explicit && head.kind?.explicit;
  return !standsApart || countWords(next.plain) < TERSE_WORDS || sharedTerms(head.text, next.text) > 0;
}
