// Requests not to remember.
import type { Turn } from "../../memory/types";
import { anyOf, cue } from "./cue";
import { CLAUSE, ZH_CLAUSE } from "./cues/words";
import { isRequest } from "./requests";
import { countWords, type Sentence, toSentences } from "./sentences";
import { mayForbid } from "./signs";

const DO_NOT = `${CLAUSE}(?:(?:please|just|ok|also|you) )?${anyOf("do_not never no_need_to do_not_(?:need|have)_to i_do_not_want_you_to")}`;
const THIS = anyOf("(?:any_of_)?(?:this|that|it)(?:_one|_part|_bit)? the_following what_follows what_i_\\w+");
/** "Don't remember this, please" introduces nothing, so it is about the words before it. */
const MAX_BARE_WORDS = 7;

const forbids = cue(() => ({
  en: [
    `${DO_NOT} (?:remember|memori[sz]e) (?:${THIS}|anything)`,
    `${DO_NOT} ${anyOf("save store record note write keep")} ${THIS}(?: down| anywhere)?(?=[,.!;:]|$| [-—]| but| please| we )`,
    `${DO_NOT} \\w+ (?:${THIS} )?(?:to|in|into|as) (?:your |a |project )?memory`,
    "off[- ]the[- ]record|not for (?:the record|your memory)|(?:this|that|it) out of (?:your )?memory",
  ],
  zh: [
    `${ZH_CLAUSE}(?:但是?|不过)?(?:(?:这|下面|以下)[^，,]{0,4})?[请你就先]{0,2}(?:别|不要|不用|不必|无需)(?:记住|记录?(?:下来)?(?:这[^，,：:]{0,2})?[了啊哈]?(?=[，,：:。！!]|$)|[^，,]{0,6}[到进入]记忆)`,
  ],
}));

export function asksNotToRemember({ role, content }: Turn): boolean {
  return role === "user" && mayForbid(content) && toSentences(content).some(({ plain }) => forbids(plain));
}

/** The person's sentences, less such a request and all that follows it, up to a request to remember. */
export function onRecord({ content }: Turn): Sentence[] {
  const sentences = toSentences(content);
  if (!mayForbid(content)) return sentences;
  let kept: Sentence[] = [];
  let isOff = false;
  for (const sentence of sentences) {
    const { plain } = sentence;
    if (forbids(plain)) {
      isOff = true;
      const isBare = countWords(plain) <= MAX_BARE_WORDS && !/[:：]|\bthat \w+ \w/.test(plain);
      if (isBare) kept = kept.slice(0, -1).filter(isRequest);
    } else if (isOff && isRequest(sentence) && !sentence.marker) isOff = false;
    if (!isOff) kept.push(sentence);
  }
  return kept;
}
