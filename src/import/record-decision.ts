import type { Section } from "../memory/sections";
import { type Block, type Page, plainText, stripMarkup, toBlocks, toProse } from "./markdown";

export const PLACEHOLDER =
  /^(?:在这里.{0,20}|tb[cd]\.?|todo|n\/a|[.…]+|[（(]?待(?:填写|补充|定)[)）]?|[[{<].*[\]}>]|what is the change that we.*)$/i;
const DELIBERATES =
  /\b(?:discussed|considered|evaluated|looked at|there (?:are|were))\b.{0,40}\b(?:options|alternatives|approaches)\b|^(?:options|alternatives) considered|^after (?:discuss|evaluat|compar)|(?:考虑|讨论|评估)了.{0,20}方案/i;
const CONCLUDES =
  /\b(?:chose|chosen|selected|preferred|opted|settled|(?:go|going|went) with|decided (?!against|not)|we will)\b|最终|选择|决定/i;
/** Where a record has no section for its decision, as a Y-statement has none. */
const DECIDES = /\bwe(?: have|'ve)? (?:decided?|chose|agreed|will use)\b|我们(?:决定|选择|采用)/i;
const OPTION = /(?:\boption |方案 ?|选项 ?)([A-F\d一二三四五])(?![\w:：])/i;
const OVERTAKEN = /\b(?:been|is|are) super[sc]eded by\b/i;
/** In characters: somewhat more than a gist shows. */
const LEAD_LENGTH = 400;

/** What a record decides, on one line. Empty when it does not say. */
export function readDecision({ lines }: Page, parts: readonly Section[], chosen: Section | undefined): string {
  const blocks = chosen
    ? decisionBlocks(parts, chosen)
    : toBlocks(lines).filter((block) => DECIDES.test(plainText(block)));
  return summarize(blocks, parts);
}

/** The section with those under it, up to where its consequences begin. */
function decisionBlocks(parts: readonly Section[], chosen: Section): Block[] {
  const after = parts.slice(parts.indexOf(chosen) + 1);
  const end = after.findIndex(
    ({ level, heading }) => level <= chosen.level || /consequences|confirmation|后果|影响/i.test(heading),
  );
  const inHeading = /[:：]\s*(\S.*)/.exec(chosen.heading)?.[1] ?? "";
  const own = toBlocks([inHeading, "", ...chosen.body.split("\n")]).filter((block) => plainText(block));
  if (toProse(own).length >= LEAD_LENGTH / 4) return own;
  const under = after.slice(0, end < 0 ? undefined : end);
  return [...own, ...under.flatMap(({ heading, body }) => toBlocks([`# ${heading}`, ...body.split("\n")]))];
}

/** The decision in plain words, ahead of any weighing of options. */
function summarize(blocks: readonly Block[], parts: readonly Section[]): string {
  const texts = blocks.map(plainText);
  const weighs = DELIBERATES.test(texts[0] ?? "") && !CONCLUDES.test(texts[0] ?? "");
  const verdict = weighs ? texts.findLastIndex((text) => CONCLUDES.test(text)) : 0;
  const lead: Block[] = [];
  for (const block of blocks.slice(Math.max(0, verdict))) {
    const prose = toProse(lead);
    if (prose.length > LEAD_LENGTH && !/[:：]$/.test(prose)) break;
    if (plainText(block)) lead.push(block);
    // What follows such a note no longer holds.
    if (OVERTAKEN.test(plainText(block))) break;
  }
  const prose = toProse(lead)
    .replace(/^(?:chosen option|选择的?方案|选定的?(?:方案|选项))[:：] ?(?:["“](.*?)["”](?=[,.;，。]|\s|$))?/i, "$1")
    .replace(/^option \w+[:.] /i, "")
    .replace(OPTION, (whole, label, _at, text) => {
      const name = optionName(whole, label, verdict > 0 ? blocks : [], parts);
      return name && !text.includes(name) ? `${whole} (${name})` : whole;
    })
    .replace(/,? because (?:it )?comes out best(?: \(see below\))?/i, "");
  return PLACEHOLDER.test(prose) ? "" : prose;
}

/** What "Option 2" stands for: a heading or an item that starts so, or else its place in a list of options. */
function optionName(option: string, label: string, weighed: readonly Block[], parts: readonly Section[]): string {
  const lists = parts.filter(({ heading }) => /options|alternatives|方案|选项/i.test(heading));
  const items = [...weighed, ...lists.flatMap(({ body }) => toBlocks(body.split("\n")))];
  const named = [...parts.map(({ heading }) => stripMarkup(heading)), ...items.map(plainText)]
    .filter((text) => text.toLowerCase().startsWith(option.toLowerCase()))
    .map((text) => /^ ?[:：.)–—-] ?(.+)/.exec(text.slice(option.length))?.[1]);
  const placed = items.filter(({ kind }) => kind === "step" || kind === "item")[Number(label) - 1];
  return named.find(Boolean) ?? (placed ? plainText(placed) : "");
}
