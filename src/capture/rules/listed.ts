// The alternatives that a reply sets out, in order. A list that could be read in two ways gives none.
import { hasHan } from "../../text/terms";
import { FENCED, type Sentence, toSentences } from "./sentences";

export type Option = { label?: string; text: string };
type Line = { text: string; bare: string; label?: string; title: string; isNamed: boolean };

const MAX_REPLY_LENGTH = 20_000;
const POSITIONS = [
  ["a", "1", "一", "first", "former", "前"],
  ["b", "2", "二", "second", "latter", "后"],
  ["c", "3", "三", "third"],
  ["d", "4", "四", "fourth"],
  ["e", "5", "五", "fifth"],
];
const HEADING = /^#|^\*\*[^*]+\*\*[:：]?$/;
const BULLET = /^[-*•] /;
const NAMED = /^(?:(?:option|approach) |(?:方案|选项) ?|第(?=.种))([a-e1-5一二三四五])(?!\w)种?(?: is(?: to)?\b|是)?/i;
const NUMBERED = /^\(?([a-e1-5一二三四五])(?:[.):](?= )|[、）：]|(?= ?\|))/i;
/** A label within a line: "Option A:", "(b)", "方案一：", "二是". */
const INLINE_LABEL =
  /(\b(?:[Oo]ption|[Aa]pproach) [A-D1-4]\b|(?:方案|选项) ?[A-D1-4一二三四]|第[一二三四]种|(?<=^|[ ：:；;，。])(?:\(?[A-Da-d1-4][)）、]|[A-D][:：.]|[1-4]\.(?!\d)|[A-D](?= (?:is\b|是|用))|[一二三四]是))(?: ?(?:[:：,，.—–-]|is to\b|is\b|would be\b|是))? ?/;
/** What follows the last option on its line, and may be about another. */
const VERDICT = /(?<=[.。；;]) ?(?:I\b|My |我|建议|推荐).*/;
const ALTERNATIVE =
  /,? or (?:we could |we can |else )?|[;,] (?:another|the other) is (?:to )?|[，,；]?(?:或者|还是|也可以|要么)/;
const ANNOUNCES =
  /\b(?:options|approaches|ways|choices|alternatives|candidates|routes|(?:we|you) (?:could|can))\b|方案|选[择项]|[两二三四几][种条]|思路/i;
const OTHER_LIST =
  /\b(?:steps?|plan|need|requirements|issues|problems|findings|found|changes)\b|步|问题|[需要]求|改动/i;

export function positionOf(label: string): number {
  return POSITIONS.findIndex((labels) => labels.includes(label.toLowerCase()));
}

export function optionsIn(reply: string, sentences: Sentence[]): Option[] {
  const lines = reply.slice(0, MAX_REPLY_LENGTH).replace(FENCED, "").split(/\r?\n/).map(toLine);
  const prose = lines.filter(({ text }) => !text.startsWith("|"));
  const named = prose.filter(({ isNamed }) => isNamed);
  const layouts = [
    named.filter(({ text }) => HEADING.test(text)),
    named,
    firstList(prose),
    lines.filter(({ text, label }) => label && text.startsWith("|")),
  ];
  const items = layouts.find(({ length }) => length >= 2);
  const options = items?.map((item) => ({ label: item.label, text: textOf(item, lines) })) ?? inProse(sentences);
  return options.every(({ label }, index) => !label || positionOf(label) === index) ? options : [];
}

function toLine(line: string): Line {
  const text = line.trimEnd();
  const bare = text.replaceAll("**", "").replace(/^(?:#{1,6}|[-*•|]) ?/, "");
  const number = NUMBERED.exec(bare);
  const rest = bare.slice(number?.[0].length).trim();
  const name = /^\s/.test(text) ? null : NAMED.exec(rest);
  const title = rest.slice(name?.[0].length).replace(/ ?[(（](?:recommended|推荐)[)）]/i, "");
  return { text, bare, label: (name ?? number)?.[1], title: title.replace(/^[ :：,，.)|—–-]+/, ""), isNamed: !!name };
}

/** The outermost items of the list that is announced as the options, or else of the first. */
function firstList(lines: Line[]): Line[] {
  const isItem = ({ text, label }: Line): boolean => !!label || BULLET.test(text);
  const outer = lines.filter(({ text }) => /^\S/.test(text));
  const announced = outer.findIndex(
    (line, index) => !isItem(line) && ANNOUNCES.test(line.bare) && outer.slice(index + 1, index + 2).some(isItem),
  );
  const start = announced < 0 ? outer.findIndex(isItem) : announced + 1;
  const [first, leadIn] = [outer[start], outer[start - 1]?.text ?? ""];
  if (!first || (announced < 0 && (HEADING.test(leadIn) || OTHER_LIST.test(leadIn)))) return [];
  const rest = outer.slice(start);
  if (first.label) return rest.filter(({ label }) => label && isLetter(label) === isLetter(first.label));
  // Bullets have no label to match, so they count only as the reply's one list.
  const items = rest.filter(isItem);
  return (announced >= 0 || start === 0) && items.every((item, index) => item === rest[index] && !item.label)
    ? items
    : [];
}

export function isLetter(label = ""): boolean {
  return /^[a-e]$/i.test(label);
}

/** A heading says little, so it takes the sentence under it. Bullets under it are pros and cons. */
function textOf(item: Line, lines: Line[]): string {
  if (item.text.startsWith("|")) return item.title.split("|", 1).join("").trim();
  const [next, afterGap] = lines.slice(lines.indexOf(item) + 1);
  const below = !next?.text && item.text.startsWith("#") ? afterGap : next;
  const isProse = HEADING.test(item.text) && below && !below.label && !HEADING.test(below.text);
  const [about] = isProse ? toSentences(below.bare === below.text ? below.text : "") : [];
  return [item.title.replace(/[:：]$/, ""), about?.raw].filter(Boolean).join(hasHan(item.title) ? "：" : ": ");
}

function inProse(sentences: Sentence[]): Option[] {
  const told = sentences.filter(({ raw }) => INLINE_LABEL.test(raw) || !/[?？]$/.test(raw));
  const labelled = [...new Set(told.map(({ line }) => line))].flatMap((line) => {
    const own = told.filter((sentence) => sentence.line === line);
    const text = own.map(({ raw }) => raw.replaceAll("**", "")).join(" ");
    const [, ...parts] = `${own[0]?.marker?.replace(/\w+/, "$&)") ?? ""} ${text}`.split(INLINE_LABEL);
    const options = parts.flatMap((part, index) =>
      index % 2
        ? []
        : [{ label: /[a-d1-4一二三四](?!\w)/i.exec(part)?.[0], text: parts[index + 1]?.replace(VERDICT, "") ?? "" }],
    );
    return own[0]?.marker && options.length < 2 ? [] : options;
  });
  // A label that comes again is a remark on its option.
  const distinct = labelled.filter(({ label }, index) => labelled.findIndex((one) => one.label === label) === index);
  if (distinct.length >= 2) return distinct;
  const isPlain = sentences.every(({ marker, line }) => !marker && line <= 2);
  const either = (isPlain ? sentences : sentences.slice(-1)).find(({ raw }) => ALTERNATIVE.test(raw));
  const halves = either?.raw.replace(/^[^:：]{0,60}[:：] ?/, "").split(ALTERNATIVE) ?? [];
  return halves.filter(Boolean).map((text) => ({ text }));
}
