import { parseDay } from "../memory/dates";
import { stripMarkup } from "./markdown";

export type Standing = "accepted" | "proposed" | "rejected" | "deprecated" | "superseded" | "amended";

/** Other records, each by a file name or a number. */
export type Links = { replacedBy: string[]; replaces: string[]; related: string[] };

const IN_PART = /\b(?:part(?:ly|ially)|in part|(?:some|parts?) (?:aspects |parts )?of|amend(?:s|ed))\b|部分/i;
const STANDINGS: [Standing, RegExp][] = [
  ["superseded", /\bsuper[sc]ee?ded\b|\breplaced\b|\bobsoleted by|(?:已|被.{0,80})(?:取代|替代|替换)/i],
  ["rejected", /\b(?:rejected|declined|withdrawn|abandoned|not accepted)\b|拒绝|否决|驳回|[未不]通过|不采[纳用]/i],
  ["deprecated", /\b(?:deprecated|obsolete|retired|reverted)\b|弃用|废弃|废止|作废|过时/i],
  [
    "proposed",
    /\b(?:proposed|draft|pending|on hold|deferred|in review|under \w+)\b|提议|提案|草[案稿]|待[定审评]|讨论中/i,
  ],
  ["accepted", /\b(?:accepted|approved|adopted|active|decided|implemented|done)\b|通过|完成|采[纳用]|接受|批准|生效/i],
];
const REPLACED_BY =
  /\b(?:super[sc]ee?ded|replaced|obsoleted|deprecated|amended)[ _-]by\b|\bdeprecated in favou?r of\b|被.{0,200}(?:取代|替代)|^\W*(?:状态\W*)?已取代/i;
const REPLACES = /\b(?:super[sc]edes|replaces|amends)\b|取代|替代/i;
/** What follows "supersedes" is said of another record. */
const OF_ANOTHER = /\b(?:super[sc]edes|replaces|amends)\b.*?(?=[.;,] super[sc]ee?ded by|$)/i;
const LEFT_BLANK = /(?:\bby|取代|替代)(?:[:：]\s*|[:： ]+(?:none|n\/a|[-—–]|无)\.?)$/i;
const FIRST_OF_A_LOG = /^\W*(?:proposed|draft)[^a-z/|]+(?=accepted|approved|rejected)/i;
const REFERENCE =
  /\]\(<?([^()#>]+\.md)[^()]*\)|(?<![\w.-])([\w-]{1,200}\.md)\b|(?:\badr[- #]*|(?:\bby|des|ces)[:* #]+|[:：被] ?(?=\d+$))(\d{1,5})(?![\d-])/gi;

/** A status may be a log, whose last line counts, and may follow the template's list of choices. */
export function readStanding(lines: readonly string[]): Standing {
  const found = lines.flatMap((line) => {
    const text =
      stripMarkup(line.replace(/~~[^~]*~~/g, "").replace(/\[[^[\]]*\]\([^()]*\)/g, "…"))
        .replace(OF_ANOTHER, "")
        .replace(FIRST_OF_A_LOG, "")
        .split(/→|->/)
        .at(-1) ?? "";
    if (LEFT_BLANK.test(text)) return [];
    const matches = STANDINGS.filter(([, pattern]) => pattern.test(text));
    if (matches.length > 2 && /[/|]/.test(text)) return [];
    const isRetired = matches[0]?.[0] === "superseded";
    if (IN_PART.test(text) && (isRetired || REPLACED_BY.test(text))) return ["amended" as const];
    // In "Accepted (the draft was rejected)" the first word is the status.
    const [first] = isRetired ? matches : matches.sort(([, a], [, b]) => text.search(a) - text.search(b));
    return first && text.search(first[1]) < 60 ? [first[0]] : [];
  });
  return found.at(-1) ?? "accepted";
}

/** `header` lines speak of the record itself. One in the `body` counts only as a mention, unless it says "this". */
export function readLinks(header: readonly string[], body: readonly string[]): Links {
  const links: Links = { replacedBy: [], replaces: [], related: [] };
  const own = new Set([
    ...header,
    ...body.filter((line) => /\bthis (?:adr|record|decision)\b|本(?:决策|记录)/i.test(line)),
  ]);
  for (const line of new Set([...header, ...body])) {
    const kind = REPLACED_BY.test(line) ? "replacedBy" : REPLACES.test(line) ? "replaces" : undefined;
    if (!kind) continue;
    // A link's text often holds a number of its own, which its target makes needless.
    const from = Math.max(0, line.search(kind === "replacedBy" ? REPLACED_BY : REPLACES));
    const targets = line.slice(from).replace(/\[[^[\]]*(?=\]\([^()]*\.md)/g, "");
    const references = [...targets.matchAll(REFERENCE)].map(([, link, name, number]) => link ?? name ?? number ?? "");
    links[own.has(line) && !IN_PART.test(line) ? kind : "related"].push(...references);
  }
  return links;
}

/** The first date in some lines. Throws when its day and month could be swapped. */
export function readDate(lines: readonly string[]): string | undefined {
  const typed =
    /\d{4}\s?[-/.年]\s?\d.{0,8}|\b\d{8}\b|\b\d\d?[-/.]\d\d?[-/.]\d{4}|(?:\b\d\d?\w{0,2} )?\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[.,]? (?:\d\d?\w{0,2},? )?\d{4}/i.exec(
      lines.join("\n"),
    );
  return typed ? parseDay(typed[0]) : undefined;
}
