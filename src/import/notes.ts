import type { Offer } from "../capture/judge";
import { describe, isVague } from "../capture/rules/extract";
import { readType } from "../memory/fields";
import { redact } from "../text/redact";
import { type Block, type Page, plainText, toBlocks, toProse } from "./markdown";
import { citePath, stableId } from "./source";

/** Some blocks that make one statement, and the heading and introduction that it needs to stand alone. */
type Fact = { blocks: Block[]; context: string[] };

const SAYS_NOTHING =
  /^(?:(?:project|general|key|critical|important|core|other|coding|code) )*(?:rules?|conventions?|guidelines?|notes?|overview|context|instructions|standards|memory|index)\b|\.md\b|^(?:项目|重要|通用)?(?:规则|规范|约定|说明|概述|注意事项)$/i;
const ABOUT_THE_FILE = /\bthis (?:file|document) (?:provides|is|contains|gives)\b|^@\S+$|^本文[件档]/i;
/** A line of the host's index, which only points at another file of the folder. */
const POINTER = /^\W*\[[^\]]*\]\([^/)]*\.md\)/;
const LEANS_BACK =
  /^(?:(?:by \w+ )?(?:this|that|these|those|it)\b(?! (?:project|repo|codebase|app))|why\b|otherwise|for example|e\.g\.|这样|否则|例如|原因)/i;
const REASONS = /^(?:why|how to apply|原因|如何应用)\s*[:：]/i;
const EXAMPLE = /^(?:good|bad|correct|wrong|[✅❌])/i;
const SHELLS = /^(?:(?:ba|z)?sh|shell|console|powershell)$/;
/** In characters. A list of items shorter than this is one fact, such as a stack. */
const SHORT_ITEM = 16;
/** In characters. A topic file that says more than this, its reasons apart, holds several facts. */
const SINGLE_FACT = 500;
const MAX_QUOTE = 300;

/** One of the host's topic files, which its front matter names and describes. */
export function isTopicFile({ meta }: Page): boolean {
  return meta.has("name") && meta.has("description") && meta.has("type");
}

/** The single facts of a CLAUDE.md, an AGENTS.md or a file of the host's own memory. */
export function offerNotes(root: string, page: Page): Offer[] {
  const groups = toGroups(toBlocks(page.lines).filter(({ lines }) => !POINTER.test(lines[0] ?? "")));
  const statements = isTopicFile(page) ? topicStatements(page, groups) : splitFacts(groups).map(toStatement);
  const file = citePath(root, page.path);
  return statements.map(({ text, block }) => {
    const described = describe(redact(text));
    const quote = block?.lines.find((line) => line.trim()) ?? "";
    const named =
      page.meta.get("type") === "user"
        ? "preference"
        : readType(/^[a-z]*/i.exec(page.meta.get("name") ?? "")?.[0] ?? "");
    return {
      ...described,
      type: named ?? described.type,
      ownsId: true,
      id: stableId("note", text),
      text,
      confidence: "medium",
      source_range: `${file}:${block?.line ?? 1}`,
      source_quote: redact(quote).trim().slice(0, MAX_QUOTE),
    };
  });
}

function topicStatements({ meta }: Page, groups: readonly Block[][]): { text: string; block?: Block }[] {
  const isReason = ([first]: Block[]): boolean => REASONS.test(first ? plainText(first) : "");
  const body = groups.filter((group) => !isReason(group));
  const reasons = groups.filter(isReason).map(toProse);
  const [whole, summary = ""] = [toProse(body.flat()), meta.get("description")];
  const block = groups[0]?.[0];
  if (whole.length <= SINGLE_FACT) return [{ text: [whole || summary, ...reasons].join("\n"), block }];
  const subject = (meta.get("name") ?? "")
    .replace(/^(?:feedback|project|user|reference)[_-]/, "")
    .replace(/[_-]/g, " ");
  const facts = splitFacts(body).map((fact) => toStatement({ ...fact, context: [subject, ...fact.context] }));
  return [
    ...(reasons.length > 0 ? [{ text: [summary.replace(/[^.。]$/, "$&."), ...reasons].join("\n"), block }] : []),
    ...facts,
  ];
}

/** Keeps a list, a table or code with the paragraph that introduces it. */
function toGroups(blocks: readonly Block[]): Block[][] {
  const groups: Block[][] = [];
  for (const block of blocks) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    const isProse = block.kind === "heading" || block.kind === "paragraph";
    const belongs = last && !isProse && (introduces(last) || (last.kind === block.kind && block.kind !== "code"));
    if (belongs) group?.push(block);
    else groups.push([block]);
  }
  return groups;
}

function introduces(block: Block): boolean {
  const isLabel = block.lines.length === 1 && /^\*\*[^*]{1,60}(?<![.。])\*\*$/.test(block.lines[0] ?? "");
  return block.kind === "paragraph" && (isLabel || /[:：]$/.test(plainText(block)));
}

function splitFacts(groups: readonly Block[][]): Fact[] {
  const facts: Fact[] = [];
  const headings: string[] = [];
  let previous: Fact | undefined;
  for (const group of groups) {
    const first = group[0] as Block;
    const opening = plainText(first);
    if (first.kind === "heading") {
      const level = /#+/.exec(first.lines[0] ?? "")?.[0].length ?? 1;
      headings.length = level;
      // The title names the project, which every memory is about.
      headings[level - 1] = SAYS_NOTHING.test(opening) || (group === groups[0] && level === 1) ? "" : opening;
      previous = undefined;
    } else if (
      previous &&
      first.kind === "paragraph" &&
      group.length === 1 &&
      LEANS_BACK.test(opening) &&
      !ABOUT_THE_FILE.test(opening)
    ) {
      previous.blocks.push(first);
    } else if (first.kind !== "paragraph" || !ABOUT_THE_FILE.test(opening)) {
      const own = splitGroup(group, headings.filter(Boolean).slice(-2));
      for (const fact of own) facts.push(fact);
      previous = own.length === 1 ? own[0] : undefined;
    }
  }
  return facts.filter(({ blocks }) => {
    const text = toProse(blocks);
    return !isVague(text) && !/[:：]$/.test(text);
  });
}

function splitGroup(group: Block[], context: string[]): Fact[] {
  const [first, ...others] = group as [Block, ...Block[]];
  const lead = first.kind === "paragraph" && others.length > 0 ? plainText(first) : undefined;
  const members = lead === undefined ? group : others;
  const texts = members.map(plainText);
  const { kind, labels = [] } = members[0] as Block;
  const isCommandList = kind === "code" && SHELLS.test(labels[0] ?? "") && !texts[0];
  const staysWhole =
    kind === "step"
      ? lead !== undefined && /\b(?:steps?|order|flow|process|to \w+)\b|步骤|流程/i.test(lead)
      : kind === "code" && !isCommandList;
  const isOneThought =
    members.length > 1 &&
    texts.every((text) => text.length * (/[\u4e00-\u9fff]/.test(text) ? 3 : 1) < SHORT_ITEM || EXAMPLE.test(text));
  if (staysWhole || isOneThought) return [{ blocks: group, context }];
  // Only the sentence that ends in the colon introduces; any before it is a fact of its own.
  const sentences = lead?.split(/(?<=[.!?] |[。！？])(?=[^a-z])/) ?? [];
  const introduction = sentences.splice(-1);
  const before = sentences.length > 0 ? [{ blocks: [{ ...first, text: sentences.join("").trim() }], context }] : [];
  const singles = members.flatMap(isCommandList ? toCommands : toSentenceLines);
  return [...before, ...singles.map((block) => ({ blocks: [block], context: [...context, ...introduction] }))];
}

/** Each command of a listing, with the comment above it. */
function toCommands(block: Block): Block[] {
  const commands: Block[] = [];
  let comment: string[] = [];
  for (const [at, line] of block.lines.entries()) {
    const last = commands.at(-1);
    if (last && (/^\s+#/.test(line) || block.lines[at - 1]?.endsWith("\\")))
      last.lines.splice(0, 1, `${last.lines[0]?.replace(/\\$/, "")} ${line.replace(/^\s+#/, "")}`);
    else if (!line || line.startsWith("#")) comment = line ? [line] : [];
    else commands.push({ ...block, lines: [line, ...comment], line: block.line + at + 1 });
  }
  return commands;
}

/** Rules typed one to a line, with no bullets. */
function toSentenceLines(block: Block): Block[] {
  const isList =
    block.kind === "paragraph" && block.lines.every((line) => /[.。!！]$/.test(line) && !LEANS_BACK.test(line));
  return isList ? block.lines.map((line, at) => ({ ...block, lines: [line], line: block.line + at })) : [block];
}

function toStatement({ blocks, context }: Fact): { text: string; block?: Block } {
  const labels = context.map((label) => label.replace(/^[^\w`\u4e00-\u9fff]+|\s*[:：]$/g, "")).filter(Boolean);
  return { text: [...labels, toProse(blocks)].join(": "), block: blocks[0] };
}
