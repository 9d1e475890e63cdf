// Requests to remember. They are saved with no review, so anything doubtful is only proposed, or dropped.

import { isUnfounded } from "./asserted";
import type { Claim, Speech } from "./claim";
import { anyOf, cue, toPlain } from "./cue";
import { announcesRule, statesRule } from "./cues/conventions";
import { asks, assignsTask, isPassing, jokesOrVents, pointsElsewhere } from "./cues/vetoes";
import { typeOf } from "./describe";
import { countWords, type Sentence } from "./sentences";
import { mayAskToRemember } from "./signs";
import { isConcrete } from "./subjects";
import type { Uptake } from "./uptake";
import { isVague } from "./vague";
import { toText, withoutFiller, withoutTrailingAsk } from "./wording";

const PLEASE = "(?:(?:can|could) you (?:please )?|i (?:want|need) you to |please |always |just )?";
const FOR_LATER =
  "(?: for (?:the )?(?:future(?: sessions| reference)?|later|next time|this (?:project|repo))| going forward| from now on)?";
const REMEMBER = anyOf(`(?:remember|memori[sz]e)(?:_this)? (?:save|add|commit)_(?:this_)?to_(?:your_|project_)?memory
  make_a_note note_(?:this_)?down (?:write|jot)_this_down note(?=_for_(?:the_)?(?:future|later|next))`);
const OPENING = new RegExp(
  `^${PLEASE}${REMEMBER}${FOR_LATER}(?: that\\b(?![.!]?$),?| ?[:,—–-]+|\\.$| (?=(?:we|our|the|all|i|my|never|always|to (?:always|never))\\b))\\s*(?:to )?`,
  "i",
);
const ZH_REMEMBER =
  "(?:请|麻烦)?你?(?:帮我|给我)?(?:要|得|务必)?(?:记住|牢记|记牢|记一下|记下来?|记一笔|记好|记着|记到记忆里?|存到记忆里?)(?:这一?[点条个])?";
const ZH_OPENING = new RegExp(
  `^(?:这[个点条])?${ZH_REMEMBER}(?:[了啊哈哦]?[：:，,。！! ]+|(?![了的没吗啊哈哦]|密码|我(?!们|的)|用户|登录|上次))`,
);
const CLOSING = new RegExp(
  `(?:^|[,;—–-] ?)(?:so |and )?(?:please )?remember (?:that|this)${FOR_LATER}(?:,? please)?[.!]?$|(?:^|[，,；])(?:这[个点条])?${ZH_REMEMBER}[了啊哈哦]?[。！!]?$`,
  "i",
);
/** Softer words, which people also use of the task in hand. */
const SOFT_OPENING =
  /^(?:keep in mind|bear in mind|don['’]?t forget(?! to)|do not forget(?! to))(?: that\b|(?: this(?: one)?)?[:,])?\s*/i;

/** "Remember that bug we had?" recalls the past; "remember, I am out at five" is no fact of the project. */
const isNoLastingFact = cue(() => ({
  en: [
    "^(?:time|day|one|when|how|what|where|why)|^(?:\\w+ ){1,3}(?:we|i|you) (?:had|saw|did|fixed|wrote|talked|discussed|hit)",
    "at \\d\\d?(?=[.,]|$| ?[ap]m)(?<=^i .*)|today|tomorrow|this (?:morning|afternoon)|when you are done|before you finish|afterwards|for now",
    "still|last time|^you (?:\\w+ed|broke|said|forgot|are|were|have)",
  ],
  zh: ["今天|明天|下午|[改做写跑弄]完|最后|先别|先不", "^你(?:刚|上次)|刚才"],
}));

/** "Remember the scroll position" asks for a feature. A fact has a verb of its own. */
const isClause = cue(() => ({
  en: [
    `^(?:we|i|never|always)|^(?:(?!when |that |which |we |i |you )\\S+ ){1,7}${anyOf("is are has have must should needs? uses? runs? lives? goes only never always can does do requires?")}`,
  ],
  zh: ["我们|咱|是|必须|一律|统一|都|只|[不要别得]|用(?!户)|在"],
}));

/** The words that follow are another's. */
const citesMaterial = cue(() => ({
  en: [anyOf("says? said reads wrote (?:ends|starts|begins)_with quote[sd]?")],
  zh: ["写着|写的是|原话|原文|[他她]说"],
}));

export function findRequests({ turn, sentences }: Speech, uptake: Uptake): Claim[] {
  return sentences.flatMap((sentence, index) => {
    if (!isRequest(sentence) || citesMaterial(sentences[index - 1]?.plain ?? "")) return [];
    const spoken = withoutFiller(sentence.raw);
    const facts = factsAskedFor(spoken, sentences, index);
    // In the middle of a brief, "remember that…" is about the task.
    const standsOut = index < 2 || /[:：]|future|later|next time/.test(sentence.plain) || CLOSING.test(spoken);
    const soft = facts.length === 0 && SOFT_OPENING.test(spoken);
    return (soft ? [spoken.replace(SOFT_OPENING, "")] : facts).filter(isLasting).map((fact): Claim => {
      const text = toText(fact);
      const lacksSubject = pointsElsewhere(toPlain(fact));
      const mayBeJest = uptake === "passed over" && !isConcrete(fact);
      const isDoubtful = soft || lacksSubject || mayBeJest || isUnfounded(toPlain(fact));
      const isSure = standsOut && !isDoubtful && !text.includes("[redacted");
      return {
        type: typeOf(text),
        text,
        confidence: isSure ? "high" : "medium",
        quote: sentence.raw,
        source: turn,
        requested: isSure,
        lacksSubject,
      };
    });
  });
}

export function isRequest({ raw }: Sentence): boolean {
  if (!mayAskToRemember(raw)) return false;
  const spoken = withoutFiller(raw);
  return openingOf(spoken) !== undefined || CLOSING.test(spoken) || SOFT_OPENING.test(spoken);
}

function openingOf(spoken: string): string | undefined {
  return (spoken.includes("记") ? ZH_OPENING : OPENING).exec(spoken)?.[0];
}

function factsAskedFor(spoken: string, sentences: Sentence[], index: number): string[] {
  const opening = openingOf(spoken);
  const later = sentences.slice(index + 1);
  const rest = spoken.slice(opening?.length);
  if (opening && rest) {
    const isMarked = /(?:that|[:：,，。—–!！-])[, ]*$/i.test(opening);
    if (!isMarked && !isClause(toPlain(rest))) return [];
    const fact = /^(?:can|could) you/i.test(opening) ? rest.replace(/\?$/, "") : rest;
    return [withSequel(withoutTrailingAsk(fact), later[0], sentences[index])];
  }
  if (opening && /[:：]$/.test(spoken)) return listedIn(later);
  const closing = CLOSING.exec(spoken);
  if (!closing) return [];
  const fact = spoken.slice(0, closing.index) || (sentences[index - 1] ?? later[0])?.raw;
  return fact ? [withoutFiller(fact)] : [];
}

/** What follows a colon: each item of a list, or else the next sentence. */
function listedIn(later: Sentence[]): string[] {
  const end = later.findIndex(({ marker, line }, index) => !marker && line !== later[index - 1]?.line);
  const items = later.slice(0, end < 0 ? undefined : end).filter(({ marker }) => marker);
  return (items.length > 0 ? items : later.slice(0, 1)).map(({ raw }) => raw);
}

/** The next sentence belongs to the fact when it goes on about the same thing. */
function withSequel(fact: string, next: Sentence | undefined, own: Sentence | undefined): string {
  if (!next || next.line !== own?.line || isUnfounded(next.plain) || assignsTask(next.plain)) return fact;
  const goesOn = /^(?:it|they|otherwise|because|never|not|do not)\b|^(?:它|因为|不然|否则|别|不要)/.test(next.plain);
  return goesOn ? toText(fact, next.raw) : fact;
}

function isLasting(fact: string): boolean {
  const plain = toPlain(fact);
  if (countWords(plain) < 2 || isVague(fact)) return false;
  if (asks(plain) || jokesOrVents(plain) || isPassing(plain)) return false;
  if (statesRule(plain) || announcesRule(plain)) return true;
  return !isNoLastingFact(plain) && (!assignsTask(plain) || /\b(?:before|after|with|when)\b/.test(plain));
}
