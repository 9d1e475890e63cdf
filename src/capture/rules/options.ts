// "Option B", "the second one", 方案二: finds the alternative meant among those the assistant listed.
import { hasHan } from "../../text/terms";
import type { Speech } from "./claim";
import { anyOf, pattern } from "./cue";
import { recommends } from "./cues/dialogue";
import { isLetter, type Option, optionsIn, positionOf } from "./listed";
import { countWords, type Sentence } from "./sentences";
import { namesIn } from "./subjects";

const LABEL = "([a-e1-5一二三四五前后]|first|second|third|fourth|fifth|former|latter)";
const BEFORE_LABEL =
  anyOf(`ok okay yes yeah so then let us i we will would am are just go going ahead and with for do take pick use
  alright sure fine decided on chose went to build choose prefer like think want stick implement please the option approach plan number`);
const AFTER_LABEL = anyOf(
  "one option approach please then it_is wins works makes_(?:more_)?sense to_me (?:is|sounds|looks)_(?:fine|good|best|better|right)",
);
const ZH_BEFORE_LABEL = anyOf("[好行那就先用选按走上第] 还是 我们? 咱们? 采用 决定 选择 直接 方案 选项");
const ZH_AFTER_LABEL = anyOf("[个种条者吧来做改了] 一[个种] 面那[个种] 方案 好了 就[行好] 比较好");
/** A whole clause that picks. "Explain option B" and "option B is too slow" only mention it. */
const picks = pattern(
  () =>
    `^(?:${BEFORE_LABEL} |${ZH_BEFORE_LABEL} ?){0,7}#?\\(?${LABEL}\\)?(?: ${AFTER_LABEL}| ?${ZH_AFTER_LABEL}){0,4}(?:$| (?:for|because|since|as|but|and (?!option|approach|the \\w+ one|\\w\\b)))`,
);
const CLAUSE_END = /[,.!;:](?: |$)|[，。！；：] ?|,| [-–—]+ /;
const MENTION =
  /\b(?:option|approach) ([a-e1-5])\b|(?:方案|选项) ?([a-e1-5一二三四五])|\bthe (first|second|third|former|latter)(?: one| option| approach|(?=[,.]))|第([一二三四])种/gi;
const ADVISES =
  /(?:\bI(?:['’]d| would)? (?:recommend|suggest|go with|pick|choose|lean towards?)|recommendation(?: is|:)|(?<!不太?)(?:建议|推荐|倾向于?)(?:[用选]|采用)?) ?$/i;
const OFFERS_EITHER = /\b(?:want me to|shall i|should i) .* or /;
const NAME_ALONE =
  /^(?:(?:ok|okay|yeah|fine|let us|do|use|go with|[好行那就用选吧]|还是)[,， ]*){0,4}([\w@/-]+(?:\.\w+)?)(?: then| please| it is| ?吧)?(?:[,，]|[.!。](?: |$)|$)/;

export function optionChosen(said: string, offer: Speech): string | undefined {
  const labels = said.split(CLAUSE_END).flatMap((clause) => picks(clause).exec(clause)?.[1] ?? []);
  const [label] = labels;
  if (!label) return optionNamed(said, offer);
  const option = optionLabelled(label, offer);
  if (!option || new Set(labels).size > 1 || /^\w, \w and/.test(said)) return undefined;
  // A bare "2" may be the number of a step or a question, and "the first one" may answer "Shall I X or Y?".
  const isRival = ({ marker, raw, plain }: Sentence): boolean =>
    option.label && label.length > 1
      ? OFFERS_EITHER.test(plain)
      : marker?.toLowerCase() === label && !option.text.includes(raw.replaceAll("**", "").slice(-6));
  return /option|approach|go with|方案|选/.test(said) || !offer.sentences.some(isRival)
    ? asChoice(option.text, said)
    : undefined;
}

export function mentionsOption(text: string): boolean {
  return text.search(MENTION) >= 0;
}

/** "I'd recommend Option B" stands for that option. Any other proposal stands for itself. */
export function spelledOut(proposal: string[], offer: Speech): string[] | undefined {
  const text = proposal.join(" ").replaceAll("**", "");
  const mentions = [...text.matchAll(MENTION)];
  if (mentions.length === 0) return proposal;
  const advised = mentions.find(({ index }) => ADVISES.test(text.slice(0, index)));
  const option = advised && optionLabelled(advised.slice(1).join(""), offer);
  if (!option || /\bif\b|如果/i.test(text)) return undefined;
  const reason = text.slice(advised.index + advised[0].length);
  return [asChoice(option.text, text).replace(/[.。]$/, "") + (mentionsOption(reason) ? "" : reason)];
}

function optionLabelled(label: string, { turn, sentences }: Speech): Option | undefined {
  const option = optionsIn(turn.content, sentences)[positionOf(label)];
  if (!option?.text || !option.label) return option;
  const isOtherAlphabet = isLetter(option.label) ? /\d/.test(label) : isLetter(label);
  return isOtherAlphabet || /[?？]$/.test(option.text) ? undefined : option;
}

/** "Valibot then": the reply is little more than the name of one alternative. */
function optionNamed(said: string, { turn, sentences }: Speech): string | undefined {
  const name = NAME_ALONE.exec(said)?.[1];
  if (!name) return undefined;
  const isNamedIn = (text: string): boolean => namesIn(text).some((own) => own.toLowerCase() === name);
  const options = optionsIn(turn.content, sentences);
  const [option, other] = options.filter(({ text }) => isNamedIn(`, ${text}`));
  if (option) return other ? undefined : asChoice(option.text, said);
  // Among pros and cons, a sentence with the name in it may well speak against it.
  const isChoice = options.length > 1 || sentences.some(({ plain }) => recommends(plain));
  return isChoice && sentences.every(({ marker }) => !marker) && !/^[#|]/m.test(turn.content)
    ? sentences.find(({ raw }) => isNamedIn(raw))?.raw
    : undefined;
}

function asChoice(text: string, around: string): string {
  const option = text.replace(/[,;，；]? ?(?:\bor|\band)? ?$/, "");
  const [title = ""] = option.split(/[:：]/, 1);
  const isName = !hasHan(title) && countWords(title) <= 2 && namesIn(`, ${title}`).length > 0;
  return isName && !/^(?:use|keep|stay|drop|add) /i.test(title) ? `${hasHan(around) ? "用" : "Use"} ${option}` : option;
}
