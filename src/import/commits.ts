import type { Offer } from "../capture/judge";
import { describeAs } from "../capture/rules/describe";
import { toolsIn } from "../capture/rules/subjects";
import { runGit } from "../store/git";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";
import { type Haul, stableId } from "./source";

/** The newest commits. What is older than these seldom still holds. */
const MAX_COMMITS = 20_000;
const MAX_MESSAGE = 4_000;
const MAX_TEXT = 600;
const TRAILER =
  /^(?:[\w-]+-(?:by|id|on):|(?:closes|fixes|resolves|refs?|see merge request|cc):? \S*[#!@\d]|#|🤖|this reverts commit|\(cherry picked)/i;
const MERGE = /^merged? (?:pull request|branch|remote|tag|in )/i;
const CHORE =
  /^(?:(?:docs|style|test)s?[(:]|(?:\w+(?:\([^()]*\))?: )?(?:bump|update dep|release|wip|fixup!|squash!))|\btypos?\b/i;
const TYPE_PREFIX = /^(?:feat|fix|chore|refactor|perf|build|ci)(?:\(([^()]*)\))?!?[:：]\s*/i;
const ROOT_CAUSE =
  /\broot[- ]cause|\bcaused by\b|\bcause:|\bthe (?:cause|culprit|problem|bug|issue) (?:was|is)\b|\bturn(?:s|ed) out\b|根因|根本原因|原因是|原来是/i;
const FIX = /^(?:(?:hot|bug)?fix|revert|修复|解决|回滚)/i;
const CAUSE_OF_A_FIX = /\b(?:because|due to|which caused|causing)\b|因为|由于|导致/i;
const DECIDED =
  /\bdecided\b|(?:^|\n|[.!] )decision:|\bwe (?:chose|agreed|settled on)\b|\bfrom now on\b|决定|决策[:：]|选型|今后|以后都/i;
const CHOICE =
  /^(?:switch|migrate|move)\w* (?:\S+ ){0,4}from .+ to |^(?:switch|migrate)\w* (?:\S+ ){0,3}to |^replace\w* .+ (?:with|by) |^(?:use|store|keep|choose|prefer) .+ (?:instead of|rather than|over|not) |\bin favou?r of\b|^(?:adopt|standardi[sz]e on) |改用|换成|迁移到|切换到|替换为|弃用/i;
const REASON = /\b(?:because|since|so that|due to|reason|why:)|因为|由于|原因|导致|为了/i;

/** The commits and merges of the current branch that give a decision or a root cause, oldest first. */
export function offerCommits(repository: string): Haul {
  const format = "--format=%h%n%H%n%as%n%an%n%B";
  const log = runGit(repository, [
    "log",
    "-z",
    "--no-show-signature",
    "--encoding=UTF-8",
    `--max-count=${MAX_COMMITS}`,
    format,
  ]);
  if (log === undefined) {
    const isEmpty = runGit(repository, ["rev-parse", "--git-dir"]) !== undefined;
    return { offers: [], problems: isEmpty ? [] : [`${repository}: git could not read its history`] };
  }
  const reverted = new Set(log.match(/(?<=This reverts commit )[0-9a-f]{40,64}/g));
  const offers = log.split("\0").flatMap((commit): Offer[] => {
    const [short, hash = "", date, author = "", ...message] = commit.split("\n");
    const lesson = !reverted.has(hash) && !author.includes("[bot]") && lessonOf(message.join("\n"));
    if (!lesson) return [];
    const { type, text, quote } = lesson;
    return [
      {
        ...describeAs(type, text),
        form: "remark",
        ownsId: true,
        id: stableId("git", text),
        text,
        date,
        confidence: "medium",
        source_range: `commit ${short}`,
        source_quote: quote,
      },
    ];
  });
  return { offers: offers.reverse(), problems: [] };
}

function lessonOf(message: string): { type: "decision" | "pitfall"; text: string; quote: string } | undefined {
  if (![ROOT_CAUSE, DECIDED, REASON].some((cue) => cue.test(message)) && !message.trim().includes("\n"))
    return undefined;
  const lines = redact(message)
    .slice(0, MAX_MESSAGE)
    .split("\n")
    .filter((line) => !TRAILER.test(line.trim()));
  const [written = "", ...body] = lines
    .join("\n")
    .split(/\n\s*\n|\n(?=\s*[-*] )/)
    .map((part) => oneLine(part).replace(/^[-*] /, ""))
    .filter(Boolean);
  const quote = (MERGE.test(written) && body.shift()) || written;
  if (CHORE.test(quote) || MERGE.test(quote)) return undefined;
  const subject = quote.replace(TYPE_PREFIX, "").replace(/ \(#\d+\)$/, "");
  const find = (cue: RegExp): string | undefined => [...body, subject].find((part) => cue.test(part));
  const cause = find(ROOT_CAUSE) ?? (FIX.test(quote) ? find(CAUSE_OF_A_FIX) : undefined);
  // A swap with no reason given is only a change, which the code shows. For a change of tools, any account will do.
  const account = toolsIn(subject).length > 0 ? body.find((part) => part.length >= 20) : undefined;
  const reason = CHOICE.test(subject) ? (find(REASON) ?? account) : undefined;
  const explanation = cause ?? find(DECIDED) ?? reason;
  if (!explanation) return undefined;
  const text = explanation === subject ? subject : `${subject.replace(/[.。]$/, "")}: ${explanation}`;
  return { type: cause ? "pitfall" : "decision", text: oneLine(text, MAX_TEXT), quote: oneLine(quote, MAX_TEXT / 2) };
}
