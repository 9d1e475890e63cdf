import { basename } from "node:path";
import { readField } from "../memory/fields";
import { type Section, splitSections } from "../memory/sections";
import { hasHan } from "../text/terms";
import { type Block, cellsOf, type Page, plainText, stripMarkup, toBlocks, toProse } from "./markdown";
import { type Links, readLinks, readStanding, type Standing } from "./record-status";

export type DecisionRecord = {
  page: Page;
  title: string;
  text: string;
  standing: Standing;
  links: Links;
  tags: string[];
  /** Where its date may be, the likeliest place first. */
  dateLines: string[];
};

type Label = keyof typeof LABELS;

const LABELS = {
  status: /^(?:status|state|状态|决策状态)$/i,
  date: /^(?:(?:decision )?date|created(?:_at)?|decided|(?:决策|创建)?日期|时间)$/i,
  tags: /^(?:tags?|标签)$/i,
  link: /^(?:super[sc]ede[sd](?:[ _-]by)?|replace[sd](?:[ _-]by)?|amend(?:s|ed by)|被?取代|被?替代)$/i,
};
/** The best heading first. "Decision Drivers" and "决策背景" are not the decision. */
const DECISION_HEADINGS = [
  /^(?:(?:the|our|final|architecture) )?decisions?(?: (?:outcome|made|taken|(?:and|&) \w+))?(?:$|\s*[:(—–])|^(?:最终|架构)?(?:决策|决定|决议)(?:内容|结果|结论)?(?:$|\s*[:：(（与和/])/i,
  /^(?:chosen \w+|(?:proposed )?solution|resolution|proposal|outcome|conclusion|结论|(?:最终|解决|选定)?方案)$/i,
];
const LINK_HEADING = /^(?:links?|related.*|more information|references|相关.*|链接)$/i;
const NOT_A_RECORD =
  /^(?:readme|_?index|toc|summary|changelog|contributing)\b|^(?:(?:m?adr|decision|record|[\dx]+)[-_. ]*)*(?:template|模板)(?:[-_](?:bare|minimal|short|long|full))*\./i;
const PLACEHOLDER =
  /^(?:在这里.{0,20}|tb[cd]\.?|todo|n\/a|[.…]+|[（(]?待(?:填写|补充|定)[)）]?|[[{<].*[\]}>]|what is the change that we.*)$/i;
const TITLE_PREFIX =
  /^(?:(?:architectur\w+ )?decision record|adr|架构决策记录)?[-\s#]*(?:\d{1,5}(?=\s*[.:：、)—–-]\s*\D)|(?<=adr[-\s#]*)\d+|0\d+)?\s*(?:[.:：、)—–-]\s*|(?<=\d)\s+)/i;
const DELIBERATES =
  /\b(?:discussed|considered|evaluated|looked at|there (?:are|were))\b.{0,40}\b(?:options|alternatives|approaches)\b|(?:考虑|讨论|评估)了.{0,20}方案/i;
const CONCLUDES =
  /\b(?:chose|chosen|selected|preferred|opted|settled|(?:go|going|went) with|decided (?!against|not)|we will)\b|最终|选择|决定/i;
const OVERTAKEN = /\b(?:been|is|are) super[sc]eded by\b/i;
/** In characters: somewhat more than a gist shows. */
const LEAD_LENGTH = 400;
const CAVEATS: Partial<Record<Standing, [english: string, chinese: string]>> = {
  proposed: ["Proposed, not yet accepted: ", "提议，尚未通过："],
  rejected: ["Rejected: ", "已否决："],
  amended: ["Partly superseded: ", "部分已被取代："],
};

export function isIndexOrTemplate(path: string): boolean {
  return NOT_A_RECORD.test(basename(path));
}

/** Nothing for an index, a template or any other page that records no decision. */
export function readRecord(page: Page): DecisionRecord | undefined {
  const name = basename(page.path);
  if (isIndexOrTemplate(page.path)) return undefined;
  const sections = splitSections(
    page.lines.join("\n").replace(/^\*\*(decision|决策|决定)[:：]?\*\*[:：]?/im, "## $1\n"),
  );
  const top = sections.slice(0, 2).find(({ heading }) => heading);
  const isTitle = top && (top.level === 1 || sections.every((other) => other === top || other.level !== top.level));
  const titled = isTitle && !DECISION_HEADINGS[0]?.test(nameOf(top).replace(/[:：].*/, "?")) ? top : undefined;
  const parts = sections.filter((section) => section.heading && section !== titled);
  const preamble = sections.filter((section) => !parts.includes(section)).flatMap(({ body }) => body.split("\n"));
  const written = stripMarkup(page.meta.get("title") || titled?.heading || "");
  const title = written.replace(TITLE_PREFIX, "") || titleFromName(name);

  const valuesOf = (label: Label): string[] => labelled(page, preamble, parts, LABELS[label]);
  const status = valuesOf("status");
  const isNumbered = /^(?:adr|\d)/i.test(name) && status.length > 0;
  const headings = DECISION_HEADINGS.slice(0, status.length > 0 ? 2 : 1);
  const [chosen] = headings.flatMap((pattern) => parts.filter((section) => pattern.test(nameOf(section))));
  if ((!chosen && !isNumbered) || /^[[{<].*[\]}>]$|^(?:title|标题)$/i.test(title)) return undefined;

  const linkSections = parts.filter((section) => LINK_HEADING.test(nameOf(section)));
  const header = [
    ...status,
    ...[...page.meta].filter(([key]) => LABELS.link.test(key)).map((pair) => pair.join(": ")),
    ...preamble,
    ...parts.filter((section) => LABELS.link.test(nameOf(section))).map(({ heading, body }) => `${heading} ${body}`),
    ...linkSections.flatMap(({ body }) =>
      body.split("\n").filter((line) => /^\W*(?:super|replace|amend|被|取代)/i.test(line)),
    ),
  ];
  const links = readLinks(header, page.lines);
  const standing = links.replacedBy.length > 0 ? "superseded" : readStanding(status);
  const decision = (chosen && summarize(decisionBlocks(parts, chosen))) || title;
  const isChinese = hasHan(title + (chosen?.heading ?? ""));
  const lead = `${CAVEATS[standing]?.[isChinese ? 1 : 0] ?? ""}${decision}`;
  const rest = parts.filter((section) => !isMetadata(section) && !PLACEHOLDER.test(section.body));
  const text = [
    `## ${isChinese ? "决策" : "Decision"}\n${decision.includes(title) ? "" : `${title}: `}${lead}`,
    ...rest.flatMap((section) =>
      section === chosen && stripMarkup(section.body) === decision
        ? []
        : `${"#".repeat(section.level)} ${section === chosen ? (isChinese ? "详情" : "In full") : section.heading}\n${section.body}`,
    ),
  ].join("\n\n");
  const tags = readField("tags", valuesOf("tags").join(",").replace(/[[\]]/g, "")).tags ?? [];
  const dateLines = [...valuesOf("date"), /^\d{4}-?\d\d-?\d\d/.exec(name)?.[0] ?? "", ...status];
  return { page, title, text, standing, links, tags, dateLines };
}

/** A value may be in the front matter, on a line or table row under the title, or in a section of its own. */
function labelled({ meta }: Page, preamble: readonly string[], parts: readonly Section[], label: RegExp): string[] {
  const inSections = parts.filter(isMetadata).flatMap(({ heading, body }) => [heading, ...body.split("\n")]);
  const lines = [...preamble, ...inSections];
  const pairs = lines.flatMap((line, at): string[][] => {
    const cells = line.startsWith("|") ? cellsOf(line) : [];
    const below = cellsOf(lines[at + 2] ?? "");
    if (cells.length > 0 && !/^\|[-:| ]+$/.test(lines[at + 1] ?? "")) return [cells];
    if (cells.length > 0) return [...cells.map((cell, column) => [cell, below[column] ?? ""]), cells];
    const fields = line.replace(/\*\*|__|^[-*+>\s]+/g, "").split(/ [|·] (?=[\w\u4e00-\u9fff]+[:：])/);
    return fields.map((field) => /^([^:：]*)[:：](.*)$/.exec(field)?.slice(1) ?? []);
  });
  return [
    ...[...meta, ...pairs].flatMap(([key = "", value]) => (value && label.test(key.trim()) ? [value.trim()] : [])),
    ...(parts.find((section) => label.test(nameOf(section)))?.body.split("\n") ?? []),
  ];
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
function summarize(blocks: readonly Block[]): string {
  const texts = blocks.map(plainText);
  const verdict = DELIBERATES.test(texts[0] ?? "") ? texts.findLastIndex((text) => CONCLUDES.test(text)) : 0;
  const lead: Block[] = [];
  for (const block of blocks.slice(Math.max(0, verdict))) {
    const prose = toProse(lead);
    if (prose.length > LEAD_LENGTH && !/[:：]$/.test(prose)) break;
    if (plainText(block)) lead.push(block);
    // What follows such a note no longer holds.
    if (OVERTAKEN.test(plainText(block))) break;
  }
  const options = blocks.filter(({ kind }) => kind === "step").map(plainText);
  const prose = toProse(lead)
    .replace(/\boption (\d)\b/i, (whole, number) =>
      verdict > 0 && options[number - 1] ? `"${options[number - 1]}"` : whole,
    )
    .replace(/^chosen option: ?(?:["“](?:option \w+[:.] )?(.*?)["”](?=[,.;]|\s|$))?/i, "$1")
    .replace(/,? because (?:it )?comes out best(?: \(see below\))?/i, "");
  return PLACEHOLDER.test(prose) ? "" : prose;
}

function isMetadata(section: Section): boolean {
  const name = nameOf(section).replace(/[:：].*/, "");
  return /^(?:metadata|元数据|基本信息)$/i.test(name) || Object.values(LABELS).some((label) => label.test(name));
}

/** A heading without its number, emoji or colon. */
function nameOf({ heading }: Section): string {
  return stripMarkup(heading).replace(/^(?:[^A-Za-z\u4e00-\u9fff]|[一二三四五六七八九十]、)+|[:：]$/g, "");
}

function titleFromName(name: string): string {
  return name.replace(/^(?:adr)?[\d_-]*|\.\w+$/gi, "").replace(/[-_]/g, " ");
}
