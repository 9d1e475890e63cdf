import { basename } from "node:path";
import type { Offer } from "../capture/judge";
import { describeAs, typeOf } from "../capture/rules/describe";
import { FOLDERS, type MemoryType } from "../memory/types";
import { redact } from "../text/redact";
import { type Block, type Page, plainText, toBlocks, toProse } from "./markdown";
import { citePath, stableId } from "./source";
import { type Fact, splitFacts, toGroups } from "./split-facts";

/** A line of the host's index, which only points at another file of the folder. */
const POINTER = /^\W{0,9}\[[^\]]*\]\([^/)]*\.md\)/;
/** How a line of our own digest ends. */
const DATED = / \((20\d\d-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))\)$/;
const REASONS = /^(?:why|how to apply|alternatives \w+|原因|如何应用)\s*[:：]/i;
const TYPE_LABELS: [MemoryType, RegExp][] = [
  ["todo", /\b(?:to-?dos?|future|follow.ups|backlog)\b|待办/i],
  ["preference", /\bpreferences?\b|偏好/i],
  ["pitfall", /\b(?:gotchas?|pitfalls?|traps|known issues)\b|坑/i],
  ["decision", /\bdecisions?\b|决策/i],
];
/** "`src/db/`: the schema". */
const DEFINES = /^`[^`\s]*[/.][^`\s]*`\s*[:：—–-]/;
const GOES_WRONG =
  /\b(?:fail(?:s|ed|ing)?|break(?:s|ing)|broken?|crash\w*|hangs?|throws?|races?|flaky|fragile|leaks?|times out|no effect|(?:does|will) ?no?.?t)\b|报错|失败|崩溃|超时|导致|不生效/i;
const FORBIDDING_LABEL = /^(?:never|don.?ts?|do not|avoid|forbidden|禁止|不要)$/i;
const COMMANDS = /^(?:use|run|prefer|always|never|do not|don.t|avoid|keep|enable|verify|update|wrap|add)\b/i;
/** In characters. A topic file that says more than this, its reasons apart, holds several facts. */
const SINGLE_FACT = 500;
const MAX_QUOTE = 300;

/** One of the host's topic files, which its front matter names and describes. */
export function isTopicFile({ meta }: Page): boolean {
  return meta.has("name") && meta.has("description") && meta.has("type");
}

/** The single facts of a CLAUDE.md, an AGENTS.md or a file of the host's own memory. */
export function offerNotes(root: string, page: Page): Offer[] {
  const blocks = toBlocks(page.lines);
  const isPointer = ({ lines }: Block): boolean => POINTER.test(lines[0] ?? "");
  // An index's quoted lines say how to keep the index.
  const isIndex = basename(page.path) === "MEMORY.md" && blocks.some(isPointer);
  const all = blocks.filter((block) => !isPointer(block) && !(isIndex && block.lines[0]?.startsWith(">")));
  const facts = isTopicFile(page) ? topicFacts(page, all) : splitFacts(all);
  return facts.map(({ blocks, context }) => {
    const labels = context.map((label) => label.replace(/^[^\w`\u4e00-\u9fff]+| ?[:：]$/g, "")).filter(Boolean);
    const [statement = "", date] = redact(toProse(blocks)).split(DATED);
    const text = redact([...labels.filter((label) => !isFolder(label)), statement].join(": "));
    const named = [page.meta.get("name"), ...labels, /^\w+:/.exec(statement)?.[0]].join(" ");
    const labelled =
      page.meta.get("type") === "user" ? "preference" : TYPE_LABELS.find(([, label]) => label.test(named))?.[0];
    // A fact's reasons tell of failures and of what not to do, so its opening alone says what kind it is.
    const opening = statement.split(/(?<=[.!;] |[。！；])/, 1)[0] ?? "";
    const type = labelled ?? typeOfNote(opening);
    return {
      ...describeAs(type, text),
      polarity: FORBIDDING_LABEL.test(labels.at(-1) ?? "") ? "negative" : describeAs(type, opening).polarity,
      ownsId: true,
      id: stableId("note", text),
      text,
      date,
      confidence: "medium",
      source_range: `${citePath(root, page.path)}:${blocks[0]?.line}`,
      source_quote: redact(blocks[0]?.lines.find(Boolean) ?? "")
        .trim()
        .slice(0, MAX_QUOTE),
    };
  });
}

/** A heading such as "Pitfalls" gives the type, and need not be in the text too. */
function isFolder(label: string): boolean {
  return Object.values(FOLDERS).includes(label.toLowerCase());
}

/** The rules are made for conversation, where a word such as "fix" or "error" is a stronger sign than in a manual. */
function typeOfNote(opening: string): MemoryType {
  if (DEFINES.test(opening)) return "entity";
  const type = typeOf(opening);
  const prose = opening.replace(/`[^`]*`/g, "");
  return type !== "pitfall" || (GOES_WRONG.test(prose) && !COMMANDS.test(prose)) ? type : "convention";
}

/** A topic file opens with its main fact. Its one "Why" and "How to apply" belong to that, wherever they stand. */
function topicFacts({ meta }: Page, blocks: readonly Block[]): Fact[] {
  const isReason = ([first]: Block[]): boolean => REASONS.test(first ? plainText(first) : "");
  const found = toGroups(blocks).filter(isReason);
  const hasOneSet = found.filter((group) => /^why/i.test(toProse(group))).length <= 1;
  const reasons = new Set(hasOneSet ? found.flat() : []);
  const body = blocks.filter((block) => !reasons.has(block));
  const description: Block = { kind: "paragraph", lines: [meta.get("description") ?? ""], line: 1 };
  const isSingle = toProse(body).length <= SINGLE_FACT && hasOneSet;
  const [main, ...others] = isSingle ? [{ blocks: body, context: [] }] : splitFacts(body);
  const subject = (meta.get("name") ?? "")
    .replace(/^(?:feedback|project|reference|decision|workflow)[_-]/, "")
    .replace(/[_-]/g, " ");
  return [
    { blocks: [...(main?.blocks[0] ? main.blocks : [description]), ...reasons], context: main?.context ?? [] },
    ...others.map((fact) => ({ ...fact, context: [subject, ...fact.context] })),
  ];
}
