// What the person states outright.
import type { Claim, Speech } from "./claim";
import { classify, isUnfounded, type Kind } from "./classify";
import { toPlain } from "./cue";
import { corrects } from "./cues/conventions";
import { givesReason } from "./cues/decisions";
import { namesCause, reportsFix, showsSymptom } from "./cues/problems";
import { assignsTask, jokesOrVents, pointsElsewhere } from "./cues/vetoes";
import { countWords, type Sentence } from "./sentences";
import { toText, withoutFiller, withoutTrailingAsk } from "./wording";

/** A longer turn is the brief for a task, whose musts and nevers end with it. */
const BRIEF_WORDS = 90;
const MAX_SENTENCES_PER_CLAIM = 3;

type Part = Sentence & { text: string; kind?: Kind };

export function findStatements({ turn, sentences }: Speech): Claim[] {
  const around = sentences.map(({ plain }) => plain).join(" ");
  const isBrief = countWords(around) > BRIEF_WORDS;
  const correcting = corrects(sentences[0]?.plain ?? "");
  const parts = sentences.map((sentence): Part => {
    const text = withoutTrailingAsk(withoutFiller(sentence.raw));
    const plain = toPlain(text);
    // 定了 and "decided:" are filler in the text, but they are also the cue.
    const kind = classify({ text, plain, around, correcting }) ?? announced(sentence, text);
    const counts = kind && (kind.explicit || !isBrief) && !isUnfounded(plain);
    return { ...sentence, text, plain, kind: counts ? kind : undefined };
  });

  const claims: Claim[] = [];
  let unused = 0;
  for (const [index, { kind, raw }] of parts.entries()) {
    if (!kind || index < unused) continue;
    const span = spanAround(parts, index, unused);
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
  return claims.length > 0 && !isBrief && jokesOrVents(sentences.at(-1)?.plain ?? "") ? [] : claims;
}

function announced({ plain }: Sentence, text: string): Kind | undefined {
  const kind = plain.startsWith("定了") ? classify({ text, plain, around: plain, correcting: false }) : undefined;
  return kind?.explicit ? kind : undefined;
}

/** The sentences that must stay together, or nothing when a pronoun has no antecedent in the turn. */
function spanAround(parts: Part[], index: number, unused: number): { start: number; end: number } | undefined {
  const head = parts[index];
  if (!head) return undefined;
  const before = index > unused ? parts[index - 1] : undefined;
  const isOrphan = pointsElsewhere(head.plain);
  const lacksSymptom = head.kind?.type === "pitfall" && before && showsSymptom(before.plain);
  const start = (isOrphan || lacksSymptom) && before && isRemark(before) ? index - 1 : index;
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
  if (next.line !== head.line || !isRemark(next) || /^(?:also|oh|btw|另外|还有|对了)/i.test(next.raw)) return false;
  if (head.kind?.type === "pitfall" && (reportsFix(next.plain) || namesCause(next.plain))) return true;
  if (pointsElsewhere(next.plain) || countWords(head.plain) < 4) return true;
  return !next.kind && (givesReason(next.plain) || !/^(?:i|you|now|next|let us)\b|^[我你]/.test(next.plain));
}
