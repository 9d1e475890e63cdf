// What the person states outright.

import { isAsserted, isUnfounded } from "./asserted";
import type { Claim, Speech } from "./claim";
import { classify, type Kind, type Utterance } from "./classify";
import { toPlain } from "./cue";
import { corrects } from "./cues/conventions";
import { asksOpinion, isOffhand, isReviewComment, outlastsTask } from "./cues/framing";
import { namesCause, reportsFix, showsSymptom } from "./cues/problems";
import { asks, assignsTask, jokesOrVents, pointsElsewhere } from "./cues/vetoes";
import { countWords, type Sentence, toClauses } from "./sentences";
import { sharedTerms } from "./subjects";
import { toText, withoutFiller, withoutTrailingAsk } from "./wording";

/** A longer turn is the brief for a task, whose musts and nevers end with it. */
const BRIEF_WORDS = 90;
/** A sentence this short leans on the one before it for its subject. */
const TERSE_WORDS = 5;
const MIN_STATEMENT_WORDS = 2.5;
/** Longer sentences are written by tools and reviewers, and pasted. */
const MAX_STATEMENT_WORDS = 45;
const MAX_SENTENCES_PER_CLAIM = 3;
const NEW_SUBJECT = /^(?:and (?:also|we)|also|oh|btw|anyway|plus)\b|^(?:另外|还有|对了|再就是|第二|二是)/i;

type Part = Sentence & { text: string; kind?: Kind };

export function findStatements({ turn, sentences }: Speech): Claim[] {
  const around = sentences.map(({ plain }) => plain).join(" ");
  const isBrief = countWords(around) > BRIEF_WORDS;
  const correcting = corrects(sentences[0]?.plain ?? "");

  const read = (sentence: Sentence): Part => {
    const text = withoutTrailingAsk(withoutFiller(sentence.raw));
    const plain = toPlain(text);
    const kind = kindOf(sentence, { text, plain, around, correcting });
    return { ...sentence, text, plain, kind: isBrief && !kind?.explicit ? undefined : kind };
  };
  const parts = sentences.flatMap((sentence) => {
    const halves = splitAtNewSubject(sentence).map(read);
    return halves.length === 1 || halves.every(({ kind }) => kind) ? halves : [read(sentence)];
  });

  const claims: Claim[] = [];
  let unused = 0;
  for (const [index, { kind, raw }] of parts.entries()) {
    const span = kind && index >= unused && spanAround(parts, index, unused);
    if (!span) continue;
    unused = span.end;
    claims.push({
      type: kind.type,
      text: toText(...parts.slice(span.start, span.end).map(({ text }) => text)),
      confidence: kind.explicit || correcting ? "high" : "medium",
      quote: raw,
      source: turn,
      finished: kind.finished,
    });
  }
  if (claims.length === 0 || isBrief) return claims;
  return isReviewComment(around) || asksOpinion(around) || jokesOrVents(sentences.at(-1)?.plain ?? "") ? [] : claims;
}

function kindOf(sentence: Sentence, said: Utterance): Kind | undefined {
  const { plain } = said;
  const words = countWords(plain);
  // Most sentences end here, before the many cues of `classify` have to be compiled.
  if (words < MIN_STATEMENT_WORDS || words > MAX_STATEMENT_WORDS) return undefined;
  if (asks(plain) || (assignsTask(plain) && !outlastsTask(plain))) return undefined;
  // 定了 and "heads up" are filler in the text, but cues all the same.
  const hasFiller = !sentence.plain.startsWith(plain);
  const kind =
    classify(said) ?? (hasFiller ? classify({ ...said, plain: toPlain(withoutTrailingAsk(sentence.raw)) }) : undefined);
  if (!kind || !isAsserted(said)) return undefined;
  return kind.type === "convention" && !said.correcting && isOffhand(sentence.plain) ? undefined : kind;
}

/** "Times are in UTC, and we moved to Sentry" may be two memories. */
function splitAtNewSubject(sentence: Sentence): Sentence[] {
  const clauses = toClauses(sentence.raw);
  const cut = clauses.findIndex((clause, index) => index > 0 && NEW_SUBJECT.test(clause));
  if (cut < 0) return [sentence];
  return [clauses.slice(0, cut), clauses.slice(cut)].map((half) => {
    const raw = half.join("").trim();
    return { ...sentence, raw, plain: toPlain(raw) };
  });
}

/** The sentences that must stay together, or nothing when a pronoun has no antecedent in the turn. */
function spanAround(parts: Part[], index: number, unused: number): { start: number; end: number } | undefined {
  const head = parts[index];
  if (!head) return undefined;
  const before = index > unused ? parts[index - 1] : undefined;
  const isOrphan = pointsElsewhere(head.plain);
  const lacksSymptom = head.kind?.type === "pitfall" && before && showsSymptom(before.plain);
  const isTerse = countWords(head.plain) <= TERSE_WORDS && before?.line === head.line;
  const start = (isOrphan || lacksSymptom || isTerse) && before && isRemark(before) ? index - 1 : index;
  if (isOrphan && start === index) return undefined;
  let end = index + 1;
  while (end - start < MAX_SENTENCES_PER_CLAIM && continues(head, parts[end])) end++;
  return { start, end };
}

function isRemark({ plain }: Part): boolean {
  return countWords(plain) >= 3 && !isUnfounded(plain) && !assignsTask(plain);
}

function continues(head: Part, next: Part | undefined): boolean {
  if (!next) return false;
  if (/[:：]$/.test(head.raw)) return !isUnfounded(next.plain);
  if (next.line !== head.line || NEW_SUBJECT.test(next.raw) || isUnfounded(next.plain)) return false;
  if (head.kind?.type === "pitfall" && (reportsFix(next.plain) || namesCause(next.plain))) return true;
  if (/^(?:use|put|go through|keep) (?!it\b|going)|^(?:用|走|改用)/.test(next.plain) && !next.kind) return true;
  if (!isRemark(next)) return false;
  if (pointsElsewhere(next.plain) || countWords(head.plain) < 4) return true;
  // One rule is often said twice, as a do and a don't.
  if (next.kind)
    return (
      countWords(next.plain) <= TERSE_WORDS - 1 ||
      sharedTerms(head.text, next.text) > 0 ||
      !(next.kind.explicit || next.kind.type !== head.kind?.type)
    );
  return !/^(?:i|you|now|next|let us)\b|^(?:我(?!们)|你)/.test(next.plain);
}
