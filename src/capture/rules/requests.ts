// Requests to remember. They are saved with no review, so a doubtful one is only proposed. Only look-alikes are dropped.

import { isUnfounded } from "./asserted";
import type { Claim, Exchange, Speech } from "./claim";
import { anyOf, cue, pattern, toPlain } from "./cue";
import { announcesRule, coversProject, statesRule } from "./cues/conventions";
import { showsSymptom } from "./cues/problems";
import { asks, assignsTask, pointsElsewhere } from "./cues/vetoes";
import { typeOf } from "./describe";
import { countWords, type Sentence, toClauses } from "./sentences";
import { mayAskToRemember } from "./signs";
import { isConcrete, isTechnical } from "./subjects";
import type { Uptake } from "./uptake";
import { isVague } from "./vague";
import { toText, withoutFiller, withoutTrailingAsk } from "./wording";

const PLEASE = `(?:${anyOf(`(?:can|could|would|will)_you i(?:_want|_need|['’]d_like|_would_like)_you_to you_(?:should|must|need_to)
  please always just also note_and (?:(?:one|a|another)_(?:more_)?|some)things?_to`)} ){0,2}`;
const FOR_LATER = `(?:,? ${anyOf(`for_(?:the_)?(?:future(?:_\\w+)?|later|next_time) going_forward from_now_on globally
  (?:for|in|across)_(?:this|all|every)_(?:of_)?(?:my_)?(?:project|repo|session)s?`)})?`;
const REMEMBER =
  anyOf(`(?:remember|memori[sz]e)(?:_th(?:is|ese)(?:_\\w+(?=:))?|_the_following)? make_a_note note_(?:this_)?down
  (?:save|add|commit|store|put|keep)_(?:this_)?(?:(?:to|in)_(?:your|project)_memory|(?:to|in(?=_memory:))_memory(?!_(?!that|for)\\w)) (?:write|jot)_this_down
  note(?:_that|_this)?(?=_for_(?:the_)?(?:future|later|next))`);
const ZH_REMEMBER = `(?:请|麻烦)?你?(?:帮我|给我)?(?:一定)?(?:要|得|务必)?${anyOf("记住 牢记 记牢 记录?一下 记下来? 记一笔 记好 记着 (?:记|保?存|添?加|写)[到进入]记忆里?")}(?:这一?[点条个]|这[^，,：:]{1,5}(?=[：:]))?`;
/** Softer words, which people also use of the task in hand. */
const SOFTLY = `${anyOf("(?:keep|bear)_(?:this_)?in_mind (?:don['’]?t|do_not|never)_forget worth_remembering")}(?: this(?: one)?(?=[:,]))?`;

const opening = pattern(
  () =>
    `^${PLEASE}(?:${REMEMBER}|(?<soft>${SOFTLY}))${FOR_LATER}(?:(?<mark> that\\b(?![.!]?$)[,:]?| ?[:,—–-]+|\\.$)| )\\s*(?<chore>to )?`,
  "i",
);
const zhOpening = pattern(
  () =>
    `^(?:这[个点条]|以后)?(?:${ZH_REMEMBER}|(?<soft>(?:千万)?(?:别|不要)忘[了记]了?|记得(?=以后)))(?:(?<mark>[了啊哈哦]?[：:，,。！! ]+)|(?![了的没吗啊哈哦]))`,
);
const closing = pattern(
  () =>
    `(?:^|[,;—–-] ?)(?:so |and )?(?:please )?remember (?:that|this|it)${FOR_LATER}(?:,? please)?[.!]?$|(?:^|[，,；])(?:把?这[个点条])?${ZH_REMEMBER}[了啊哈哦]?[。！!]?$`,
  "i",
);
const SHORT_FENCE = /[:：]\s*```\w*\n([^`]{1,300})\n```\s*$/;
/** An answer that is this long says more than "noted". */
const MIN_ANSWER_WORDS = 4;

/** "Remember that bug we had" recalls the past, and the rest end with the task. */
const isNoFact = cue(() => ({
  en: [
    "^(?:time|day|one) (?:when|where|the)|^(?!the |our |last |if |when )(?:\\w+ ){1,3}(?:we|i|you) (?:had|saw|did|was|were|broke|wrote|hit|\\w+[^e]ed)",
    "when you are done|before you finish|afterwards|^you (?:\\w+ed|broke|said|forgot|were|still)",
  ],
  zh: ["[改做写跑弄]完|先别|先不|^你(?:刚|上次)|刚才"],
}));

const mayPass = cue(() => ({
  en: ["^i .*at \\w+(?=[.,]|$| ?[ap]m)|today|tomorrow|this (?:morning|afternoon)|for now|last time"],
  zh: ["今天|明天|下午|最后"],
}));

/** Makes a chore one for every time. */
const recurs = cue(() => ({
  en: ["(?:before|when|after(?= \\w+ \\w)) (?!you |i |we |th|it)\\w+|whenever|instead of|^use"],
  zh: ["[前后时][要先得]|每次"],
}));

const namesFeature = cue(() => ({
  en: [`^(?:me|when|how|what|where|why|password)|${anyOf("checkbox option button feature toggle")}`],
  zh: ["^(?:密码|上次|我[ 这那])|功能|选框|按钮|选项"],
}));

/** "Remember the scroll position" asks for a feature. A fact has a verb of its own. */
const isClause = cue(() => ({
  en: [
    `^(?:we|i|never|always)|^(?:(?!when |that |which |we |i |you )\\S+ ){1,7}${anyOf("is are has have must should needs? uses? runs? lives? goes only never always can does do requires?")}`,
    "\\w+s (?:every|daily|nightly|weekly|monthly)",
  ],
  zh: ["^我|我们|咱|是|必须|一律|统一|都|只|[不要别得]|用(?!户)|在"],
}));

const goesOn = cue(() => ({
  en: [
    `^${anyOf("it they otherwise because never not do_not (?:the_)?reason (?:that|this)_is_(?:because|why|when|how) last_time we_(?:once|got|lost|had)")}`,
    "them[.!]?$",
  ],
  zh: ["^(?:它|因为|原因|理由|不然|否则|别|不要|之前|上次)"],
}));

/** The words that follow are another's. */
const citesMaterial = cue(() => ({
  en: [anyOf("says? said reads wrote (?:ends|starts|begins)_with quote[sd]?")],
  zh: ["写着|写的是|原话|原文|[他她]说"],
}));

/** What is to be remembered, and how it was asked: after a colon it is surely meant, and softly it may not be. */
type Asked = { fact: string; isSoft?: boolean; hasColon?: boolean };

export function findRequests(speech: Speech, uptake: Uptake, previous?: Exchange): Claim[] {
  const { turn, sentences } = speech;
  return sentences.flatMap((sentence, index) => {
    if (!isRequest(sentence) || citesMaterial(sentences[index - 1]?.plain ?? "")) return [];
    // In the middle of a brief, "remember that…" is about the task.
    const standsOut =
      index < 2 || /[:：]|future|later|next time/.test(sentence.plain) || closing(sentence.raw).test(sentence.raw);
    return askedFor(speech, index, previous).flatMap(({ fact, isSoft, hasColon }): Claim[] => {
      const plain = toPlain(fact);
      const isRule = statesRule(plain) || announcesRule(plain);
      const isChore = assignsTask(plain) && !recurs(plain) && !/ (?:with|via|using) /.test(plain) && !isVague(fact);
      const isLookalike = asks(plain) || (!isRule && isNoFact(plain));
      const isShaky = isLookalike || isUnfounded(plain) || (!isRule && (isChore || mayPass(plain)));
      if (countWords(plain) < 2 || /[?？]$/.test(fact) || (isSoft ? isShaky : isLookalike && !hasColon)) return [];
      const text = toText(fact);
      const lacksSubject = pointsElsewhere(plain);
      const mayBeJest = uptake === "passed over" && isMaxim(fact);
      const isSure = standsOut && !(isSoft || isShaky || lacksSubject || mayBeJest || text.includes("[redacted"));
      return [
        {
          type: typeOf(text),
          text,
          confidence: isSure ? "high" : "medium",
          quote: sentence.raw,
          source: turn,
          requested: isSure,
          lacksSubject,
        },
      ];
    });
  });
}

export function isRequest({ raw }: Sentence): boolean {
  if (!mayAskToRemember(raw)) return false;
  const spoken = withoutFiller(raw);
  return closing(spoken).test(spoken) || openingOf(spoken) !== undefined;
}

/** With no "that" or colon to mark it, only a fact, a number or a standing order makes a request. */
function openingOf(spoken: string): Asked | undefined {
  const match = (/[记忘]/.test(spoken) ? zhOpening : opening)(spoken).exec(spoken);
  if (!match) return undefined;
  const { soft, mark, chore } = match.groups ?? {};
  const rest = spoken.slice(match[0].length);
  const fact = /^\w+ you /i.test(spoken) ? rest.replace(/\?$/, "") : rest;
  const plain = toPlain(fact);
  const [clause = ""] = toClauses(plain);
  if (chore && !statesRule(plain)) return recurs(plain) || coversProject(plain) ? { fact, isSoft: true } : undefined;
  if (!mark && !chore) {
    if (namesFeature(clause)) return undefined;
    if (!isClause(clause) && !statesRule(plain)) return /\d{3}/.test(clause) ? { fact, isSoft: true } : undefined;
  }
  const mayBeFeature = !mark && (showsSymptom(clause) || /^(?:用户|登录)|^(?!we |i ).* should /.test(plain));
  return { fact, isSoft: Boolean(soft) || mayBeFeature, hasColon: /[:：]/.test(mark ?? "") };
}

function askedFor({ turn, sentences }: Speech, index: number, previous?: Exchange): Asked[] {
  const own = sentences[index] as Sentence;
  const spoken = withoutFiller(own.raw);
  const later = sentences.slice(index + 1);
  const end = closing(spoken).exec(spoken);
  const asked = end?.index === 0 ? undefined : openingOf(spoken);
  if (asked?.fact) return [{ ...asked, fact: withSequel(withoutTrailingAsk(asked.fact), later[0], own) }];
  if (asked && /[:：]$/.test(spoken)) {
    const code = later.length === 0 && SHORT_FENCE.exec(turn.content)?.[1];
    return code
      ? [{ fact: `${spoken} \`${code}\``, isSoft: true }]
      : listedIn(later).map((fact) => ({ ...asked, fact }));
  }
  const fact = [spoken.slice(0, end?.index ?? 0), sentences[index - 1]?.raw, later[0]?.raw]
    .map((words = "") => withoutFiller(words))
    .find((words) => countWords(words) >= 2);
  return [fact ? { fact, isSoft: asked?.isSoft } : { fact: lastSaid(previous), isSoft: true }];
}

/** What a bare "remember that" points at: the assistant's answer, or else the words that it acknowledged. */
function lastSaid(previous?: Exchange): string {
  const statementsOf = (speech?: Speech): string[] =>
    (speech?.sentences ?? []).flatMap(({ raw, plain }) =>
      countWords(plain) >= MIN_ANSWER_WORDS && !asks(plain) && !assignsTask(plain) ? [raw] : [],
    );
  const answer = statementsOf(previous?.replies.at(-1));
  return toText(...(answer.length > 0 ? answer : statementsOf(previous?.prompt)).slice(0, 2));
}

/** "Hair is optional": says what something is, and that something is neither ours nor technical. */
function isMaxim(fact: string): boolean {
  const [subject = "", predicate] = toPlain(fact).split(/\b(?:is|are)\b|是/);
  return (
    Boolean(predicate) && !(isConcrete(fact) || isTechnical(subject) || /\b(?:i|my|we|our|you|the)\b|我/.test(subject))
  );
}

/** What follows a colon: each item of a list, or else the next sentence. */
function listedIn(later: Sentence[]): string[] {
  const end = later.findIndex(({ marker, line }, index) => !marker && line !== later[index - 1]?.line);
  const items = later.slice(0, end < 0 ? undefined : end).filter(({ marker }) => marker);
  return (items.length > 0 ? items : later.slice(0, 1)).map(({ raw }) => raw);
}

/** The next sentence belongs to the fact when it goes on about the same thing. */
function withSequel(fact: string, next: Sentence | undefined, own: Sentence): string {
  if (next?.line !== own.line || isUnfounded(next.plain) || assignsTask(next.plain) || isRequest(next)) return fact;
  return goesOn(next.plain) ? toText(fact, next.raw) : fact;
}
