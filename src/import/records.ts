import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Offer } from "../capture/judge";
import { describe } from "../capture/rules/extract";
import { toDay } from "../memory/dates";
import { listFolder, locate, messageOf } from "../store/files";
import { runGit } from "../store/git";
import { redact } from "../text/redact";
import { readPage } from "./markdown";
import { type DecisionRecord, readRecords } from "./record";
import { readDate } from "./record-status";
import { citePath, type Haul, stableId } from "./source";

/** One offer for each record, linked to the others by id. */
export function offerRecords(root: string, records: readonly DecisionRecord[]): Haul {
  const problems: string[] = [];
  const known = new Map(records.map((record) => [record.page.path, record]));
  const numbered = oncePerFolder((folder) => new Map(listFolder(folder).map((name) => [numberOf(name), name])));
  const addedOn = oncePerFolder(daysAdded);
  const cite = ({ page, anchor }: DecisionRecord): string => citePath(root, page.path) + (anchor ? `#${anchor}` : "");
  // The text is part of the id, so a record that has changed is a new edition.
  const idOf = (record: DecisionRecord): string =>
    stableId(["adr", numberOfRecord(record) ?? []].flat().join("-"), cite(record), record.text, record.standing);
  const follow = ({ page, anchor }: DecisionRecord, references: readonly string[]): DecisionRecord[] =>
    references.flatMap((reference) => {
      if (anchor && /^\d+$/.test(reference))
        return (
          records.find((other) => other.page.path === page.path && numberOfRecord(other) === Number(reference)) ?? []
        );
      const folder = dirname(page.path);
      const name = /^\d+$/.test(reference) ? numbered(folder).get(Number(reference)) : decodeName(reference);
      const path = name && [resolve(folder, name), join(folder, basename(name))].find((path) => existsSync(path));
      return (path && path !== page.path && (known.get(path) ?? recordAt(path))) || [];
    });

  const successors = new Map<DecisionRecord, DecisionRecord>();
  for (const record of records) {
    if (record.standing === "proposed" || record.standing === "rejected") continue;
    for (const old of follow(record, record.links.replaces))
      if (old.standing !== "amended") successors.set(old, record);
  }
  const predecessors = new Map<DecisionRecord, string[]>();
  for (const [old, record] of successors) predecessors.set(record, [...(predecessors.get(record) ?? []), idOf(old)]);

  const offers = records.map((record): Offer => {
    const { page, title, text, standing, links } = record;
    const successor = follow(record, links.replacedBy)[0] ?? successors.get(record);
    const { tags = [], paths, topic } = describe(redact(text.split("\n", 2)[1] ?? ""));
    let date: string | undefined;
    try {
      date = readDate(record.dateLines);
    } catch (error) {
      const line = page.lines.findIndex((line) => record.dateLines.some((typed) => typed && line.includes(typed))) + 1;
      const place = record.anchor ? `#${record.anchor}` : `:${line || 1}`;
      problems.push(locate(page.path + place, `${messageOf(error)} (imported without this date)`));
    }
    return {
      form: "record",
      ownsId: true,
      id: idOf(record),
      type: "decision",
      title,
      text,
      date: date ?? addedOn(dirname(page.path)).get(basename(page.path)) ?? toDay(statSync(page.path).mtimeMs),
      status: successor || ["rejected", "deprecated", "superseded"].includes(standing) ? "deprecated" : "active",
      confidence: standing === "proposed" ? "low" : "high",
      tags: [...new Set([...record.tags, ...tags])],
      paths,
      topic,
      source_range: cite(record),
      supersedes: predecessors.get(record),
      replaced_by: successor && idOf(successor),
      related: [...new Set(follow(record, links.related).map(idOf))],
    };
  });
  return { offers, problems };
}

/** A record that is only linked to. If it cannot be read, the link is left out. */
function recordAt(path: string): DecisionRecord | undefined {
  try {
    return readRecords(readPage(path))[0];
  } catch {
    return undefined;
  }
}

function numberOfRecord({ page, anchor }: DecisionRecord): number | undefined {
  return numberOf(anchor ? `${anchor}.md` : basename(page.path));
}

function numberOf(name: string): number | undefined {
  const digits = /^(?:adr[-_ ]?)?(\d{1,5})(?!\d|-\d\d-\d\d).*\.(?:md|markdown)$/i.exec(name)?.[1];
  return digits ? Number(digits) : undefined;
}

function decodeName(reference: string): string {
  return require("node:querystring").unescape(reference);
}

/** When git first saw each file of a folder. */
function daysAdded(folder: string): Map<string, string> {
  const log = runGit(folder, [
    "log",
    "--no-show-signature",
    "--diff-filter=A",
    "--format=%x00%as",
    "--name-only",
    "--relative",
    "--",
    ".",
  ]);
  return new Map(
    (log ?? "").split("\0").flatMap((commit) => {
      const [day = "", ...names] = commit.split("\n");
      return names.map((name) => [name, day] as const);
    }),
  );
}

function oncePerFolder<Value>(read: (folder: string) => Value): (folder: string) => Value {
  const values = new Map<string, Value>();
  return (folder) => values.get(folder) ?? (values.set(folder, read(folder)).get(folder) as Value);
}
