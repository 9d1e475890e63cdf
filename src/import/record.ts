import { basename } from "node:path";
import { readField } from "../memory/fields";
import { PROPOSAL_CAVEAT } from "../memory/gist";
import { type Section, splitSections } from "../memory/sections";
import { hasHan } from "../text/terms";
import { cellsOf, type Page, stripMarkup } from "./markdown";
import { PLACEHOLDER, readDecision } from "./record-decision";
import { type Links, readLinks, readStanding, type Standing } from "./record-status";

export type DecisionRecord = {
  page: Page;
  /** The heading of a record that shares its page with others. */
  anchor?: string;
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
  /^(?:(?:the|our|final|architecture|context and) )?decisions?(?: (?:outcome|made|taken|(?:and|&) \w+))?(?:$|\s*[:(—–])|^(?:最终|架构)?(?:决策|决定|决议)(?:内容|结果|结论)?(?:$|\s*[:：(（与和/])/i,
  /^(?:chosen \w+|(?:proposed )?solution|resolution|proposal|outcome|conclusion|结论|(?:最终|解决|选定)?方案)$/i,
];
const LINK_HEADING = /^(?:links?|related.*|more information|references|相关.*|链接)$/i;
const NOT_A_RECORD =
  /^(?:readme|_?index|toc|summary|changelog|contributing)\b|^(?:(?:m?adr|decision|record|[\dx])[-_. ]*)*(?:template|模板)(?:[-_](?:bare|minimal|short|long|full))*\./i;
/** A post, a plan or a session note may have a number and a status too, but not such a name or folder. */
const NUMBERED_RECORD = /(?:(?:adrs?|decisions?|records|决策[^\\/]*)[\\/]\d|[\\/]adr)[^\\/]*$/i;
const TITLE_PREFIX =
  /^(?:(?:architectur\w+ )?decision record|adr|架构决策记录)?[-\s#]*(?:\d{1,5}(?=\s*[.:：、)—–-]\s*\D)|(?<=adr[-\s#]*)\d+|0\d+)?\s*(?:[.:：、)—–-]\s*|(?<=\d)\s+)/i;
const BOLD_LABEL =
  /^(?:[-*] )?\*\*(decision|context|consequences|rationale|reasons?|alternatives(?: considered)?|决策|决定|背景|理由|影响|后果)[:：]?\*\*[:：]?/gim;
const CAVEATS: Partial<Record<Standing, [english: string, chinese: string]>> = {
  proposed: [PROPOSAL_CAVEAT, "提议，尚未通过："],
  rejected: ["Rejected: ", "已否决："],
  amended: ["Partly superseded: ", "部分已被取代："],
};

export function isIndexOrTemplate(path: string): boolean {
  return NOT_A_RECORD.test(basename(path));
}

/** None for an index, a template or any other page that records no decision, and several for a log of decisions. */
export function readRecords(page: Page): DecisionRecord[] {
  if (isIndexOrTemplate(page.path)) return [];
  const entries = logEntries(page).flatMap(({ anchor, lines }) => {
    const record = readRecord({ ...page, meta: new Map(), lines });
    return record ? [{ ...record, anchor, dateLines: [...record.dateLines, anchor] }] : [];
  });
  // A numbered file is one record, even when each of its parts ends in a decision.
  if (entries.length > 1 && !/^(?:adr[-_]?)?\d/i.test(basename(page.path))) return entries;
  return [readRecord(page) ?? []].flat();
}

/** The page cut at its highest headings of which there are several, each heading raised to a title. */
function logEntries({ lines }: Page): { anchor: string; lines: string[] }[] {
  const sections = splitSections(lines.join("\n"));
  const top = [1, 2, 3].find((level) => sections.filter((section) => section.level === level).length > 1) ?? 0;
  const entries: { anchor: string; lines: string[] }[] = [];
  for (const { heading, level, body } of sections) {
    if (level === top) entries.push({ anchor: stripMarkup(heading), lines: [] });
    if (level >= top) entries.at(-1)?.lines.push(`${"#".repeat(level - top + 1)} ${heading}`, ...body.split("\n"));
  }
  return entries;
}

/** A short record may have bold labels in place of headings. */
function sectionsOf({ lines }: Page): Section[] {
  const sections = splitSections(lines.join("\n"));
  const hasHeading = sections.slice(1).some((section) => DECISION_HEADINGS[0]?.test(nameOf(section)));
  return hasHeading ? sections : splitSections(lines.join("\n").replace(BOLD_LABEL, "## $1\n"));
}

function readRecord(page: Page): DecisionRecord | undefined {
  const name = basename(page.path);
  const sections = sectionsOf(page);
  const top = sections.slice(0, 2).find(({ heading }) => heading);
  const isTitle = top && (top.level === 1 || sections.every((other) => other === top || other.level !== top.level));
  const titled = isTitle && !DECISION_HEADINGS[0]?.test(nameOf(top).replace(/[:：].*/, "?")) ? top : undefined;
  const parts = sections.filter((section) => section.heading && section !== titled);
  const preamble = sections.filter((section) => !parts.includes(section)).flatMap(({ body }) => body.split("\n"));
  const written = stripMarkup(page.meta.get("title") || titled?.heading || "");
  const title =
    written
      .replace(/\s+/g, " ")
      .replace(/^\d{4}-\d\d-\d\d[\s:：—–-]*/, "")
      .replace(TITLE_PREFIX, "") || titleFromName(name);

  const valuesOf = (label: Label): string[] => labelled(page, preamble, parts, LABELS[label]);
  const status = valuesOf("status");
  const isNumbered = NUMBERED_RECORD.test(page.path) && status.length > 0;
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
  const decision = readDecision(page, parts, chosen) || title;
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
