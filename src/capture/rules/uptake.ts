// The assistant has understood the prompt far better than any cue can, and its reply shows how it took it. It notes a
// fact, acts on a rule and looks into a complaint. On a joke or on other people's ways it only comments.
import type { Speech } from "./claim";
import { signs } from "./signs";
import { sharedTerms } from "./subjects";

export type Uptake = "noted" | "passed over" | "unknown";

/** A longer reply is work of some kind, and tells nothing. In characters. */
const MAX_COMMENT_LENGTH = 240;
/** "Renamed the branch", "Switching the query", "Prototype removed." */
const REPORTS_WORK = /^\w+(?:ed|ing)\b|\wed(?:[.,;]|$)/;

const notes = signs("^noted ^understood ^good_to_know in_mind ll_remember", "了解 记下 记住 知道了");

const heeds = signs(
  `i we me ^yes ^so got_it ok okay alright will sure of_course done right agreed fair thanks good great
  excellent nice congrats makes_sense then sorry now here_on instead ^set ^put ^kept ^left ^made ^ran ^wrote ^rewrote ^split`,
  "好， 好, 好。 好！ 好的 行， 行。 明白 收到 我 已 记 那 抱歉 没问题 照 按 改 换 以后 可以， 留 恭喜 辛苦",
);

const diagnoses = signs(
  `^looking ^checking ^investigating me_look me_check ll_look ll_investigate take_a_look look_into
  the_cause root_cause caused_by because the_problem`,
  "我看一下 我看看 我查 我来查 排查 原因 根因 因为 导致",
);

export function uptakeOf(prompt: Speech, [reply, more]: Speech[]): Uptake {
  const content = reply?.turn.content;
  if (!content || more || content.length > MAX_COMMENT_LENGTH) return "unknown";
  if (notes(content)) return "noted";
  if (diagnoses(content)) return "passed over";
  if (["好", "行"].includes(content) || heeds(content) || REPORTS_WORK.test(content)) return "unknown";
  return prompt.sentences.some(({ raw }) => sharedTerms(raw, content) > 0) ? "unknown" : "passed over";
}
