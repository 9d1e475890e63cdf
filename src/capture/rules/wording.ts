// Turns spoken sentences into text that reads well alone.
import { hasHan } from "../../text/terms";
import { anyOf, pattern, toPlain } from "./cue";
import { asks, assignsTask } from "./cues/vetoes";
import { toClauses } from "./sentences";
import { toolsIn } from "./subjects";

const INTERJECTION =
  anyOf(`quick_thing no nope nah yes yeah yep right well oh ah ugh hmm+ hey sure fine cool great good nice thanks
  wait look again wrong stop agreed note important reminder context heads[-_]up for_context for_the_record for_reference
  for_future_reference in_case_you(?:['’]?re)?_wonder(?:ing)? ha just_so_you_know so_you_know one_more_thing quick_note good_news update found_it got_it
  wrong_\\w+ not_(?:today|now|urgent|that_one) figured_it_out sounds_good makes_sense i_told_you that'?s_wrong`);
const CONNECTIVE = anyOf(
  "ok okay k alright ugh honestly in_addition so and but also actually anyway btw fyi by_the_way please pls then oh just_fyi",
);
const filler = pattern(() => `^(?:${INTERJECTION}(?: ?[,:.!;—–]+| -+) *|${CONNECTIVE}\\b(?!-)[,:.!—– -]+){1,5}`);
const ZH_FILLER =
  /^(?:(?:好的?|行|嗯+|哦对?|噢|对了?|不对|不是|不行|错了|哎|唉|可以|ok|想起来了|(?:今天|现在)先不.|不在[这那]|慢着|另外|还有|顺便说一?[下句]|说一下|提醒一下|同步一下|跟你说一?[下声]|注意|破案了|搞错了|记个待办|有个坑.{0,4}?|定了|找到了|查到了|算了|等等|别|停)[吧啊呀哈]?[，,：:。！! ]+|对了|另外|还有(?=以后|我们)|那么?(?=就|还是|我们|咱|以后)){1,5}/i;
const TRAILING_FILLER =
  /(?:,? (?:please|thanks|thank you|btw|fyi|lol)|, (?:ok|okay|then|thank god|in case you [^,]{1,30}|not now though[^.]{0,60}))?[\s,;:.!?—–-]{0,9}$/i;
const ZH_TRAILING_FILLER = /(?:[，,]谢谢)? ?[吧啊哈哦呀啦]?[\s，,；;：。！!]{0,9}$/;

const REWORDINGS: [RegExp, string][] = [
  [/^(?:let['’]?s |we['’]ll |i['’]ll )?(?:just )?go (?:with|for) /i, "Use "],
  [/^let['’]?s (?:just )?do (?=\S+$)/i, "Use "],
  [/^let['’]?s not /i, "Do not "],
  [/^let['’]?s (?:just )?/i, ""],
  [/^(?:from now on|going forward|moving forward),? (?:please )?/i, ""],
  [/^(?:it )?turn(?:s|ed) out,? (?:that )?/i, ""],
  [/(?<=^| )i(?=[ '’])(?! (?:in|is|=)\b)/g, "I"],
  [/^(?:就|还是)(?=用|选|走|上|采用)/, ""],
  [/^就(?= ?\w)/, "用"],
  [/ ?吧(?=[，,])/, ""],
  [/^([\w./-]+(?: [\w./-]+){0,2}) it is(?: then)?\b/, "Use $1"],
];

/** "Two things from the meeting:" */
const listOpening = pattern(
  () =>
    /^(?:two|three|a few|(?:a )?couple(?: of)?) (?:\w+ )?(?:things|updates|notes|changes|decisions|rules)\b[^:.]{0,40}[:.] ?|^.{0,4}[两三几](?:件事|[点条个])[^：:，,]{0,6}[：:，,]/
      .source,
);

export function listOpeningOf(text: string): string | undefined {
  const lower = text.toLowerCase();
  return listOpening(lower).exec(lower)?.[0];
}

export function withoutFiller(text: string): string {
  const bare = text.replaceAll("**", "").trim();
  const rest = bare.slice(listOpeningOf(bare)?.length);
  const spoken = hasHan(rest) ? rest.replace(ZH_FILLER, "") : rest;
  const lower = spoken.toLowerCase();
  return spoken.slice(filler(lower).exec(lower)?.[0].length);
}

/** "We chose Drizzle, can you set it up?" states one thing and asks another: this keeps the first. */
export function withoutTrailingAsk(text: string): string {
  const clauses = toClauses(text);
  const cut = clauses.findIndex((clause, index) => index > 0 && opensAsk(clause, clauses[index - 1] ?? ""));
  return cut < 0 ? text : clauses.slice(0, cut).join("");
}

/** "…, right?" makes a question of all that came before it. */
const QUESTION_TAG = /^(?:\S{1,8}(?: \S{1,8}){0,2}\?|\w+n['’]?t (?:we|it|they)$|or |还是|.{0,4}[吗吧么][?？]?$)/i;
const POLITE_ASK =
  /^(?:so |and )?(?:can|could|would|will) you|^(?:so |now )?(?:please|go ahead)|帮我|帮忙|^你(?!写的时候|帮我干活)|顺便|麻烦/i;
const CHORE_ON_SOMETHING = /\b(?:it|that|this|them|those|up|accordingly)\b|^(?:so|now) |一下|吧/i;
const CONDITION =
  /^(?:when|whenever|if|before|after|every time|from now on|going forward)\b|(?:时候?|的话|[前后])[，,]$/i;

function opensAsk(clause: string, before: string): boolean {
  if (CONDITION.test(before) || QUESTION_TAG.test(clause)) return false;
  const plain = toPlain(clause);
  if (asks(plain)) return true;
  if (/\b(?:never|always|not|don't)\b/i.test(clause)) return false;
  if (/^(?:你来\S{1,4}|改一?下|你.一?下.{0,8})[。！]?$/.test(clause)) return true;
  return assignsTask(plain) && (POLITE_ASK.test(clause) || CHORE_ON_SOMETHING.test(clause));
}

/** Joins sentences into a memory's text, each with its capital and full stop. */
export function toText(...sentences: string[]): string {
  return sentences.map(finish).filter(Boolean).join(" ").replaceAll("。 ", "。");
}

function finish(sentence: string): string {
  const reworded = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), withoutFiller(sentence));
  if (hasHan(reworded)) return `${reworded.replace(ZH_TRAILING_FILLER, "")}。`;
  const body = reworded.replace(TRAILING_FILLER, "");
  return body && `${capitalise(body)}.`;
}

/** Names such as pnpm, src/db and iOS keep their case. */
function capitalise(text: string): string {
  const [word = ""] = /^(?!main |master |develop )[a-z]+(?=[ ,:'’])/.exec(text) ?? [];
  return word && toolsIn(word).length === 0 ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
