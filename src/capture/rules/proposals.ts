// "OK, go with that": the person decides, but the words are the assistant's.
import { hasHan, toTerms } from "../../text/terms";
import type { Claim, Speech } from "./claim";
import { isUnfounded } from "./classify";
import { anyOf, toPlain } from "./cue";
import { announcesRule, statesRule } from "./cues/conventions";
import { givesReason } from "./cues/decisions";
import { adopts, assents, demurs, offers, recommends, shapesDesign } from "./cues/dialogue";
import { assignsTask, isPassing, pointsElsewhere } from "./cues/vetoes";
import { optionChosen } from "./options";
import { countWords, type Sentence, toClauses } from "./sentences";
import { isConcrete, namesIn, toolsIn } from "./subjects";
import { toText, withoutFiller } from "./wording";

/** A longer reply has things of its own to say. */
const MAX_REPLY_WORDS = 30;
const MAX_BARE_YES_WORDS = 5;
const MAX_QUESTION_WORDS = 25;

const I_SUGGEST = anyOf("suggest recommend propose");
const PROPOSING: [RegExp, string][] = [
  [/\bI(?:['’]d| would) (?:go with|go for|pick|choose|lean towards?) /i, "use "],
  [new RegExp(`\\bI(?:['’]d| would)? (?:strongly )?${I_SUGGEST} (?:that )?(?:we |you )`, "i"), ""],
  [new RegExp(`\\bI(?:['’]d| would)? (?:strongly )?${I_SUGGEST} (?:using |going with |(?!\\w+ing\\b))`, "i"), "use "],
  [new RegExp(`\\bI(?:['’]d| would)? (?:strongly )?${I_SUGGEST} `, "i"), "decided on "],
  [
    /^(?:I(?:['’]d| would| could| can)|(?:we|you) (?:could|can|should)|(?:shall|should) (?:we|I)|(?:do you )?want me to) /i,
    "",
  ],
  [/^(?:my )?(?:recommendation|suggestion|proposal)(?: is(?: to)?|:) |^(?:how|what) about (?:we )?/i, ""],
  [
    /我?(?:个人)?(?:更|比较)?(?:的建议是|建议|推荐|倾向于?)[：:]?|^(?:我们|你)?(?:也?可以考虑|也?可以|要不要?|不如)/,
    "",
  ],
  [/(?:[，,](?:你看|你觉得)?(?:可以|行|怎么样|如何)吗?)?[?？]$/, ""],
];

/** `offer` is what the assistant said since the person last spoke, and `question` is what they said then. */
export function findAcceptedProposal(reply: Speech, offer: Speech, question?: Speech): Claim | undefined {
  const said = reply.sentences.map(({ plain }) => plain).join(" ");
  const opening = reply.sentences[0];
  if (!opening || countWords(said) > MAX_REPLY_WORDS) return undefined;
  const answer = toPlain(toClauses(opening.raw).slice(0, 2).join(""));
  if (isUnfounded(answer) || isPassing(said) || demurs(said)) return undefined;

  const chosen = optionChosen(said, offer.sentences) ?? proposalAccepted(said, offer.sentences);
  if (!chosen?.[0]) return undefined;
  const proposal = chosen.map((text) =>
    PROPOSING.reduce((rest, [from, to]) => rest.replace(from, to), withoutFiller(text)),
  );
  const text = toText(...proposal, ...reasonsIn(reply));
  const subject = subjectAsked(question, text);
  const plain = toPlain(text);
  if (isPassing(plain) || (pointsElsewhere(plain) && !subject)) return undefined;
  return {
    type: statesRule(plain) || announcesRule(plain) ? "convention" : "decision",
    text: subject ? text + (hasHan(text) ? `（针对：${subject}）` : ` (Asked: ${subject})`) : text,
    confidence: "high",
    quote: opening.raw,
    source: reply.turn,
    context: subject && question ? [question.turn, offer.turn] : [offer.turn],
  };
}

function proposalAccepted(said: string, offered: Sentence[]): string[] | undefined {
  const isAdopted = adopts(said);
  if (!isAdopted && !(assents(said) && countWords(said) <= MAX_BARE_YES_WORDS && !/thank|谢/.test(said)))
    return undefined;
  const proposal =
    offered.find(({ plain, raw }) => recommends(plain) && (shapesDesign(plain) || isConcrete(raw) || isAdopted)) ??
    offered.find(({ plain, raw }) => offers(plain) && shapesDesign(plain) && (isAdopted || toolsIn(raw).length > 0));
  if (!proposal || isChore(proposal)) return undefined;
  // With two alternatives and no recommendation, "that" could be either.
  if (!recommends(proposal.plain) && /\bor\b|还是|或者/.test(proposal.plain)) return undefined;
  const next = offered[offered.indexOf(proposal) + 1];
  const explains = next?.line === proposal.line && !isUnfounded(next.plain) && !offers(next.plain);
  return explains ? [proposal.raw, next.raw] : [proposal.raw];
}

function isChore({ plain }: Sentence): boolean {
  return /\b(?:re-?run|run(?:ning)? the|restart|renam|commit(?:ting)? (?:this|these|the)|check(?:ing)? (?:the|if|whether)|look|start(?:ing)? with)|先(?:看|跑|查)|重启|跑一[下遍]/.test(
    plain,
  );
}

function reasonsIn({ sentences }: Speech): string[] {
  const clauses = sentences.flatMap(({ raw }) => toClauses(raw)).slice(1);
  return clauses.filter((clause) => {
    const plain = toPlain(clause);
    return (
      givesReason(`, ${plain}`) &&
      !adopts(plain) &&
      !assignsTask(plain) &&
      !isUnfounded(plain) &&
      countWords(plain) >= 4
    );
  });
}

/** The person's question, when the proposal does not say by itself what it is for. */
function subjectAsked(question: Speech | undefined, text: string): string | undefined {
  const asked = question?.sentences.map(({ raw }) => withoutFiller(raw)).join(" ");
  if (!asked || countWords(asked) > MAX_QUESTION_WORDS) return undefined;
  const known = new Set(toTerms(text));
  const names = new Set(toTerms(namesIn(asked).join(" ")));
  const terms = toTerms(asked).filter((term) => !names.has(term));
  const shared = terms.filter((term) => known.has(term)).length;
  return terms.length > 0 && shared < 2 && shared < terms.length ? asked : undefined;
}
