import type { Draft, Turn } from "../../memory/types";
import { cue, toPlain } from "./cue";
import { toSentences } from "./sentences";
import { pathsIn, tagsOf, topicOf } from "./subjects";

export type Finding = Draft & { source_quote: string; requested?: boolean; finished?: boolean };

const REQUEST = /^(?:(?:please )?remember(?: that|:)|请?记住[:：，]?)\s*/i;
const decides = cue({ en: ["we (?:have )?decided", "let us go with"], zh: ["决定", "那就用"] });
const rules = cue({ en: ["always", "never", "from now on"], zh: ["以后", "一律", "统一"] });
const withdraws = cue({ en: ["scratch that", "never mind"], zh: ["不算", "当我没说"] });
const praises = cue({ en: ["clean code"], zh: ["写好"] });

export function extractByRules(turns: readonly Turn[], _earlier: readonly Turn[] = []): Finding[] {
  return turns
    .filter(({ role }) => role === "user")
    .flatMap((turn) =>
      toSentences(turn.content)
        .filter(({ raw, plain }) => !/[?？]$/.test(raw) && (REQUEST.test(raw) || decides(plain) || rules(plain)))
        .map(({ raw }) => ({
          ...describe(raw),
          text: raw.replace(REQUEST, ""),
          requested: REQUEST.test(raw),
          source_quote: raw.slice(0, 300),
          source_session_id: turn.session_id,
          source_range: `${turn.timestamp}..${turn.timestamp}`,
          branch: turn.branch,
        })),
    );
}

export function worthAModelCall(turns: readonly Turn[]): boolean {
  return turns.some(({ role }) => role === "user");
}

export function isVague(text: string): boolean {
  return praises(toPlain(text));
}

export function takesBack(turn: Turn): boolean {
  return turn.role === "user" && toSentences(turn.content).some(({ plain }) => withdraws(plain));
}

export function describe(text: string): Pick<Draft, "type" | "tags" | "paths" | "polarity" | "topic"> {
  const type = decides(toPlain(text)) ? "decision" : "convention";
  return { type, tags: tagsOf(text), paths: pathsIn(text), polarity: "positive", topic: topicOf(text) };
}
