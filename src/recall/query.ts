import { isEveryday, scenesOf } from "../text/concepts";
import { phraseFinder } from "../text/phrases";
import { isIdentifier } from "../text/terms";
import { toWords, type Word } from "./words";

export type Action = "avoid" | "howto" | "fix" | "remove" | "add" | "change";

/** A prompt, rewritten for matching. */
export type Query = {
  /** What the person typed, less pastes. */
  prose: string;
  /** In the order typed. */
  words: Word[];
  /** Terms taken from the conversation's recent subject. They strengthen a match and never make one. */
  borrowed: string[];
  /** Files that it names. */
  files: string[];
  scenes: string[];
  action?: Action;
};

/** Of a longer prompt only the two ends are read: people say what they want before or after a paste. */
const HEAD_CHARACTERS = 6_000;
const TAIL_CHARACTERS = 2_000;
const MAX_WORDS = 320;
const MAX_SIGNATURES = 4;
const FOLLOW_UP_WORDS = 6;

const PASTE = /```.*?(?:```|$)|<pasted_content[^>\n]{0,200}>.*?(?:<\/pasted_content[^>\n]{0,200}>|$)/gs;
const ASIDE = /<(private|system-reminder|ide_\w{1,30})>.*?(?:<\/\1>|$)|https?:\/\/[^\s/]*/gis;
/** Indented, a stack frame, a diff line, or ending as a statement does. */
const MACHINE_LINE = /^(?:\s{2,}|\t|at |[+-]{1,3}\S|@@|\$ )|[;{}]$/;
const SIGNATURE =
  /error|exception|fail|fatal|panic|denied|refused|timeout|timed out|cannot|invalid|warn|\bE[A-Z]{4,}|错误|异常|失败/i;
const FILE = /(?<![\w./-])(?:[\w.@[\]-]{1,80}\/){0,12}[\w.-]{1,80}\.[A-Za-z]\w{0,9}\b/g;
const POINTS_BACK =
  "it|that|those|them|there|this one|same|also|too|what about|how about|^and|^now|^then|它|那|呢|也|这个|同样|顺便";
const ACTIONS: [Action, phrases: string][] = [
  [
    "avoid",
    "why not|why don t|why dont|why can t|why cant|why shouldn t|why didn t|为什么不|为啥不|为何不|为什么没|为啥没|怎么不用",
  ],
  ["howto", "how do|how to|how should|how can|怎么|如何|咋"],
  ["fix", "fix|debug|repair|修复|排查|解决"],
  ["remove", "remove|delete|drop|删|去掉"],
  ["add", "add|create|implement|write|build|加|新建|实现|写"],
  ["change", "change|update|rename|move|switch|refactor|改|换|重构"],
];

/** Slash commands and the host's own notifications pass through the prompt hook too. */
export function isQuery(prompt: string): boolean {
  return !/^\s*(?:\/[\w:.-]+(?:\s|$)|<(?:task-notification|command-name|local-command|bash-|teammate-message))/.test(
    prompt.slice(0, 200),
  );
}

export function rewriteQuery(prompt: string, subject: readonly string[] = []): Query {
  const isLong = prompt.length > HEAD_CHARACTERS + TAIL_CHARACTERS;
  const text = (isLong ? `${prompt.slice(0, HEAD_CHARACTERS)}\n${prompt.slice(-TAIL_CHARACTERS)}` : prompt).replace(
    ASIDE,
    " ",
  );
  const lines = text.replace(PASTE, "\n").split(/\r?\n/);
  const prose = lines.filter((line, at) => at === 0 || !MACHINE_LINE.test(line)).join("\n");
  const pasted = [
    ...(text.match(PASTE) ?? []).flatMap((paste) => paste.split("\n")),
    ...lines.slice(1).filter((line) => MACHINE_LINE.test(line)),
  ];

  const typed = toWords(prose);
  const ends = typed.length > MAX_WORDS ? [...typed.slice(0, MAX_WORDS / 2), ...typed.slice(-MAX_WORDS / 2)] : typed;
  const words = [...ends, ...pastedWords(pasted)].filter(({ term }) => !/^\d\d?$/.test(term));
  const terms = words.map(({ term }) => term);
  const says = phraseFinder(prose);
  const isFollowUp =
    terms.filter((term) => !isEveryday(term)).length <= FOLLOW_UP_WORDS / 2 &&
    words.length <= FOLLOW_UP_WORDS &&
    says(POINTS_BACK);
  return {
    words,
    borrowed: isFollowUp ? subject.filter((term) => !terms.includes(term)) : [],
    files: [...new Set(text.includes(".") ? text.match(FILE) : [])].slice(0, 8),
    scenes: scenesOf(terms),
    prose,
    action: ACTIONS.find(([, phrases]) => says(phrases))?.[0],
  };
}

/** A failed command and its output, as a query. */
export function errorQuery(command: string, output: string): Query {
  return rewriteQuery(
    `${command.split("\n", 1)[0]?.slice(0, 200)}\n\`\`\`\n${output.replaceAll("```", "").replace(/^Exit code \d+/, "")}`,
  );
}

/** A short paste is read whole. Of a long one only the error lines and the identifiers say what it is about. */
function pastedWords(lines: readonly string[]): Word[] {
  const filled = [
    ...new Set(
      lines.map((line) =>
        line
          .replace(/^```\w*|<\/?pasted_content[^>]*>/g, "")
          .trim()
          .slice(0, 300),
      ),
    ),
  ].filter(Boolean);
  if (filled.length <= MAX_SIGNATURES) return toWords(filled.join("\n"));
  const signatures = filled.filter((line) => SIGNATURE.test(line)).slice(0, MAX_SIGNATURES);
  const names = filled.join("\n").match(/\b[A-Za-z][a-z\d]*[A-Z_]\w*/g) ?? [];
  const identifiers = toWords([...new Set(names)].slice(0, 24).join(" ")).filter(({ term }) => isIdentifier(term));
  return [...toWords(signatures.join("\n")), ...identifiers];
}
