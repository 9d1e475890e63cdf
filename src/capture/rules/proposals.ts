// "OK, go with that": the person decides, but the words are the assistant's.

import { isUnfounded } from "./asserted";
import type { Claim, Exchange, Speech } from "./claim";
import { anyOf, toPlain } from "./cue";
import { announcesRule, statesRule } from "./cues/conventions";
import { givesReason } from "./cues/decisions";
import { adopts, assents, demurs, goesAhead, offers, recommends, shapesDesign } from "./cues/dialogue";
import { asks, assignsTask, isPassing, pointsAtWork, pointsElsewhere } from "./cues/vetoes";
import { optionChosen, spelledOut } from "./options";
import { withQuestion } from "./question";
import { countWords, type Sentence, toClauses } from "./sentences";
import { isConcrete, namesProduct, toolsIn } from "./subjects";
import { toText, withoutFiller, withoutTrailingAsk } from "./wording";

/** A longer reply has things of its own to say. */
const MAX_REPLY_WORDS = 30;
const MAX_BARE_YES_WORDS = 5;
/** A short answer to "which way?" is a proposal, with or without "I suggest". */
const MAX_PLAIN_ANSWER_SENTENCES = 4;
const MAX_PLAIN_ANSWER_LINES = 4;
const LEANS_BACK = /\b(?:it|that|the (?:former|latter))\W*$|它|[前后]者/;

const CHORE =
  /\b(?:re-?run|run(?:ning)? the|restart|renam|commit(?:ting)? (?:this|these|the)|check(?:ing)? (?:the|if|whether)|look\b|start(?:ing)? with|fix\w* the|helper)|先[看跑查修]|重启|跑一[下遍]/;

const OWN_ADVICE = /\b(?:i|my)\b|^(?:recommendation|proposal|suggestion)|建议|推荐|我/;
const CONDITIONAL = /\b(?:if|otherwise)\b|如果|否则|的话/;
const INVITES = /[?？]$|\b(?:let me know|happy to|if you (?:want|like|would like))\b|需要的话|如果?你?需要|告诉我/;
const SIDE_OFFER =
  /\b(?:explain|elaborate|compar|draft|writ\w+ (?:\w+ )?up|show|walk|sketch|outline|summar|benchmark|detail|example|estimate)|解释|对比|比较一|[讲说列]一?[下讲说]|展开|详细|整理|示例|例子|评估/;
const CARRIES_OUT =
  /\b(?:go ahead|proceed|go with|(?:do|add|use|build|apply|make) (?:it|that|this|so|the (?:change|switch))|implement|set \w+ up|wire|switch|migrate|sounds?|ok|okay|good|agree|work for you|you think|thoughts)\b|(?:可以|行|好|同意)[吗不么]|怎么样|如何|[按照就]这|开始|动手|实现|[改做换加上]吗/;
const ADOPTS_BY_NAME = /\b(?:with|use|adopt|agreed?)\b|[按照用]|同意|采纳|听你/;

const I_SUGGEST = anyOf("suggest recommend propose");
/** From the voice of one who suggests to the voice of a record, applied in order. */
const PROPOSING: [RegExp, string][] = [
  [/^or,? /i, ""],
  [/^那 ?(\w\S*) /, "用 $1，"],
  [/^(?:we can |you can )?either |^one (?:approach|option|way) is (?:to )?|^我的想法是/i, ""],
  [new RegExp(`\\bI(?:['’]d| would)? (?:strongly )?${I_SUGGEST} against `, "i"), "decided against "],
  [/\bI(?:['’]d| would) (?:go with|go for|pick|choose|lean towards?) /i, "use "],
  [new RegExp(`\\bI(?:['’]d| would)? (?:strongly )?${I_SUGGEST} (?:that )?(?:we |you )`, "i"), ""],
  [new RegExp(`\\bI ${I_SUGGEST} that `, "i"), "decided that "],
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

export function findAcceptedProposal(reply: Speech, last: Exchange): Claim | undefined {
  const previous = (adopts(reply.sentences[0]?.plain ?? "") && earlierProposal(last)) || last;
  // Of several replies in a row, the last is the one that the person answers.
  const offer = previous.replies.at(-1);
  const [opening, second] = reply.sentences;
  if (!offer || !opening) return undefined;
  const said =
    countWords(opening.plain) <= MAX_BARE_YES_WORDS && second ? `${opening.plain} ${second.plain}` : opening.plain;
  // "B. I don't want Redis" has the form of a list with one item.
  const isLabelled = /^\w/.test(opening.marker ?? "") && !/\s(?:\d|[b-d])[.)] /i.test(reply.turn.content);
  const option = optionChosen(isLabelled ? `${opening.marker?.toLowerCase()}, ${said}` : said, offer);
  const chosen = option ? [option] : spelledOut(proposalAccepted(said, offer.sentences, previous.prompt) ?? [], offer);
  if (!chosen?.[0]) return undefined;
  const answer = toPlain(withoutTrailingAsk(opening.raw));
  if (
    countWords(answer) > MAX_REPLY_WORDS ||
    isUnfounded(toClauses(answer).slice(0, 2).join("")) ||
    isPassing(said) ||
    demurs(said)
  )
    return undefined;

  const proposal = chosen.map((text) =>
    PROPOSING.reduce((rest, [from, to]) => rest.replace(from, to), withoutFiller(text)),
  );
  const text = toText(...proposal, ...additionsIn(reply));
  const plain = toPlain(text);
  if (isPassing(toPlain(proposal[0] ?? "")) || isChore(toPlain(proposal[0] ?? ""))) return undefined;
  const type = statesRule(plain) || announcesRule(plain) ? "convention" : "decision";
  const claim = withQuestion(
    { type, text, confidence: "high", quote: opening.raw, source: reply.turn, context: [offer.turn] },
    previous,
  );
  return pointsElsewhere(plain) && claim.text === text ? undefined : claim;
}

/** "Would that be slow?" "No." "Sold": the yes is to the proposal, and not to the answer about it. */
function earlierProposal({ prompt, replies, before }: Exchange): Exchange | undefined {
  const proposes = (reply?: Speech) => reply?.sentences.some(({ plain }) => recommends(plain) || offers(plain));
  const isQuestion = prompt?.sentences.every(({ plain }) => asks(plain));
  return isQuestion && !proposes(replies.at(-1)) && proposes(before?.replies.at(-1)) ? before : undefined;
}

function proposalAccepted(said: string, offered: Sentence[], question?: Speech): string[] | undefined {
  const isAdopted = adopts(said) || (assents(said) && goesAhead(said));
  // A lone "ok" only acknowledges.
  const isYes =
    assents(said) && countWords(said) <= MAX_BARE_YES_WORDS && !/^(?:ok|okay|嗯+|makes sense)\W*$|thank|谢/.test(said);
  if (!isAdopted && !isYes) return undefined;
  const wasAsked = question?.sentences.some(({ plain }) => asks(plain));
  // In a reply with lists or sections, "the simplest" and "you could" describe the alternatives.
  const isSurvey = offered.some(({ marker }) => marker) || (offered.at(-1)?.line ?? 0) > MAX_PLAIN_ANSWER_LINES;
  const advice = offered.filter(({ plain }) => recommends(plain) && OWN_ADVICE.test(plain));
  if (advice.filter(({ plain }) => CONDITIONAL.test(plain)).length > 1) return undefined;
  const candidates = isSurvey ? [...advice, ...offered.slice(-1)] : offered;
  const proposal =
    candidates.find(({ plain, raw }) => recommends(plain) && (shapesDesign(plain) || namesProduct(raw) || isAdopted)) ??
    candidates.find(
      ({ plain, raw }) =>
        offers(plain) && (shapesDesign(plain) ? isAdopted || toolsIn(raw).length > 0 : isAdopted && !asks(plain)),
    ) ??
    (isAdopted && wasAsked && offered.length <= MAX_PLAIN_ANSWER_SENTENCES
      ? offered.find(({ plain }) => countWords(plain) >= 3)
      : undefined);
  if (!proposal || isChore(proposal.plain)) return undefined;
  if (endsAside(offered, proposal) && !ADOPTS_BY_NAME.test(said)) return undefined;
  // With two alternatives and no recommendation, "that" could be either.
  if (!recommends(proposal.plain) && /\bor\b|还是|或者/.test(proposal.plain)) return undefined;

  const index = offered.indexOf(proposal);
  const goesWith = (other?: Sentence) =>
    other?.line === proposal.line && !isUnfounded(other.plain) && !INVITES.test(other.plain);
  const before = offered[index - 1];
  const next = offered[index + 1];
  const leansBack =
    before &&
    goesWith(before) &&
    (countWords(proposal.plain) <= MAX_BARE_YES_WORDS + 1 || LEANS_BACK.test(proposal.plain) || !wasAsked);
  return [...(leansBack ? [before.raw] : []), proposal.raw, ...(next && goesWith(next) ? [next.raw] : [])];
}

/** A yes answers the last question, which may be about something other than carrying out the proposal. */
function endsAside(offered: Sentence[], proposal: Sentence): boolean {
  const closing = offered.slice(offered.indexOf(proposal)).findLast(({ plain }) => INVITES.test(plain));
  if (!closing) return false;
  return SIDE_OFFER.test(closing.plain) || (closing !== proposal && !CARRIES_OUT.test(closing.plain));
}

/** A step of the work in hand, which nobody will ask about later. */
function isChore(plain: string): boolean {
  return CHORE.test(plain) || (pointsAtWork(plain) && !isConcrete(plain));
}

/** The reason or the condition that the person adds to their yes. */
function additionsIn({ sentences }: Speech): string[] {
  const clauses = sentences.slice(0, 2).flatMap(({ raw }) => toClauses(raw.replace(/(?<!,) but /, ", but ")));
  return clauses.slice(1).filter((clause) => {
    const plain = toPlain(clause);
    if (countWords(plain) < 4 || adopts(plain) || isUnfounded(plain)) return false;
    return /^but\b|^(?:但|不过)/.test(plain) || (givesReason(`, ${plain}`) && !assignsTask(plain));
  });
}
