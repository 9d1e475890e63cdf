import { isVague } from "../capture/rules/extract";
import { countTokens } from "../text/measure";
import { type Block, plainText, stripMarkup, toProse } from "./markdown";

/** Some blocks that make one statement, and the headings and introduction that it needs to stand alone. */
export type Fact = { blocks: Block[]; context: string[] };

const SAYS_NOTHING =
  /^(?:(?:project|general|key|critical|important|core|other|coding|code) )*(?:rules?|conventions?|guidelines?|notes?|overview|context|instructions|standards|memory|index|other|misc\w*)(?: \(.*\)| that .*)?$|\.md\b|^(?:项目|重要|通用)?(?:规则|规范|约定|说明|概述|注意事项)$/i;
const FORBIDS = /\b(?:never|not|don.?ts?|avoid|forbidden)\b|禁|不要/i;
const ABOUT_THE_FILE = /\bthis (?:file|document) (?:provides|is|contains|gives)\b|^(?:@\S+ ?)+$|^本文[件档]/i;
const LEANS_BACK =
  /^(?:(?:by \w+ )?(?:this|that|these|those|it)\b(?! (?:project|repo|codebase|app))|(?:why|how to apply) ?:|otherwise|for example|e\.g\.|这样|否则|例如|原因|如何应用)/i;
const IN_ORDER = /\b(?:steps?|order|flow|process|procedure|how to|to \w+)\b|步骤|流程/i;
const EXAMPLE = /^(?:(?:good|bad|correct|wrong)\s?:|[✅❌])/i;
const SHELLS = /^(?:(?:ba|z)?sh|shell|console|powershell)$/;
/** In tokens. A list of items no longer than this is one fact, such as a stack. */
const SHORT_ITEM = 3;
/** In tokens. An introduction longer than this is not repeated before each item. */
const LONG_LEAD = 25;

export function splitFacts(blocks: readonly Block[]): Fact[] {
  const facts: Fact[] = [];
  const headings: string[] = [];
  const titles = blocks.filter((block) => levelOf(block) === 1);
  let previous: Fact | undefined;
  for (const group of toGroups(blocks)) {
    const first = group[0] as Block;
    const opening = plainText(first);
    if (first.kind === "heading") {
      // The title names the project, which every memory is about.
      const isTitle = titles.length === 1 && first === titles[0] && !FORBIDS.test(opening);
      headings.length = levelOf(first) - 1;
      headings.push(isTitle || SAYS_NOTHING.test(opening) ? "" : opening);
      previous = undefined;
    } else if (first.kind === "paragraph" && ABOUT_THE_FILE.test(opening)) previous = undefined;
    else if (previous && first.kind === "paragraph" && LEANS_BACK.test(opening)) previous.blocks.push(...group);
    else {
      for (const fact of splitGroup(group, headings.filter(Boolean).slice(-2))) facts.push(fact);
      previous = facts.at(-1);
    }
  }
  return facts.filter(({ blocks }) => !isVague(toProse(blocks)) && !/[:：]$/.test(toProse(blocks)));
}

function levelOf({ kind, lines }: Block): number {
  return kind === "heading" ? (/#+/.exec(lines[0] ?? "")?.[0].length ?? 1) : 0;
}

/** Keeps a list, a table or code with the paragraph that introduces it. */
export function toGroups(blocks: readonly Block[]): Block[][] {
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

function splitGroup(group: Block[], context: string[]): Fact[] {
  const [first, ...others] = group as [Block, ...Block[]];
  const lead = first.kind === "paragraph" && others.length > 0 ? plainText(first) : undefined;
  const members = lead === undefined ? group : others;
  const texts = members.map(plainText);
  const { kind, labels = [] } = members[0] as Block;
  const isCommandList = kind === "code" && SHELLS.test(labels[0] ?? "") && !texts[0];
  // Only the sentence that ends in the colon introduces; any before it is a fact of its own.
  const sentences = lead?.split(/(?<=[.!?] |[。！？])(?=[^a-z])/) ?? [];
  const introduction = sentences.splice(-1);
  const staysWhole =
    (kind === "code" && !isCommandList) ||
    (kind === "step" && IN_ORDER.test(lead ?? context.at(-1) ?? "")) ||
    (members.length <= 4 && countTokens(introduction.join()) > LONG_LEAD) ||
    (members.length > 1 && texts.every((text) => countTokens(text) <= SHORT_ITEM || EXAMPLE.test(text)));
  if (staysWhole) return [{ blocks: group, context }];
  const before = sentences.length > 0 ? [{ blocks: [{ ...first, text: sentences.join("").trim() }], context }] : [];
  const singles = members.flatMap(isCommandList ? toCommands : toSentenceLines);
  return [...before, ...singles.map((block) => ({ blocks: [block], context: [...context, ...introduction] }))];
}

/** Each command of a listing, with the comment above it. */
function toCommands(block: Block): Block[] {
  const commands: Block[] = [];
  let comment = "";
  for (const [at, line] of block.lines.entries()) {
    const last = commands.at(-1);
    if (last && (/^\s+#/.test(line) || block.lines[at - 1]?.endsWith("\\")))
      last.lines.splice(0, 1, `${last.lines[0]?.replace(/\\$/, "")} ${line.replace(/^\s+#/, "")}`);
    else if (!line || line.startsWith("#")) comment = line;
    else commands.push({ ...block, lines: [line, comment], line: block.line + at + 1 });
  }
  return commands;
}

/** Rules typed one to a line, with no bullets. */
function toSentenceLines(block: Block): Block[] {
  const isList =
    block.kind === "paragraph" &&
    block.lines.every((line) => /[.。!！]$/.test(line) && !LEANS_BACK.test(stripMarkup(line)));
  return isList ? block.lines.map((line, at) => ({ ...block, lines: [line], line: block.line + at })) : [block];
}
