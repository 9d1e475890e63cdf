import type { Turn } from "../../memory/types";
import { classify } from "./classify";
import { anyOf, cue } from "./cue";
import { corrects } from "./cues/conventions";
import { adopts, recommends } from "./cues/dialogue";
import { confirmsFix, namesCause } from "./cues/problems";
import { asks, assignsTask } from "./cues/vetoes";
import { countWords, type Sentence, toSentences } from "./sentences";

/** A remark this long, neither a question nor an order, tells the assistant something. */
const MIN_REMARK_WORDS = 7;

const hintsAtSomethingLasting = cue(() => ({
  en: [
    anyOf(
      "remember always never must prefer decided? agreed convention rule policy instead because todo option we our",
    ),
  ],
  zh: ["记住|记一下|以后|必须|统一|决定|约定|规范|因为|不要|别用|我们|咱|方案|待办"],
}));

/** Generous: a call wasted costs little, and the model is there for what the rules cannot read. */
export function worthAModelCall(turns: readonly Turn[]): boolean {
  return turns.some(({ role, content }) =>
    toSentences(content).some(
      role === "user" ? mayTellSomething : ({ plain }) => namesCause(plain) || recommends(plain),
    ),
  );
}

function mayTellSomething({ raw, plain }: Sentence): boolean {
  if (hintsAtSomethingLasting(plain) || corrects(plain) || adopts(plain) || confirmsFix(plain)) return true;
  if (countWords(plain) >= MIN_REMARK_WORDS && !asks(plain) && !assignsTask(plain)) return true;
  return classify({ text: raw, plain, around: plain, correcting: false }) !== undefined;
}
