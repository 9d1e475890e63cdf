import { join } from "node:path";
import { assertMerged } from "../memory/file";
import { type Section, splitSections } from "../memory/sections";
import { redact } from "../text/redact";
import { locate, readText, stampOf, writeAtomic } from "./files";
import { withLock } from "./lock";
import type { Project } from "./project";
import { presentShelves, topFile } from "./shelves";

const TEMPLATE = `# Project facts

<!-- Claude reads this at every start. Keep it under 500 characters. Unfilled lines are left out. -->

## Stack
(to be filled in)

## Rules that never change
(to be filled in)

## Key paths
(to be filled in)
`;
const UNFILLED =
  "待填写|待补充|待定|请填写|to be filled(?: in)?|to fill(?: in)?|fill (?:this |me )?in|placeholder|todo|tbd|(?<=[<[(])(?:your|insert|describe|e\\.g\\.) [^<>[\\]()]{1,60}|\\.{3}|…";
/** A line that is only a placeholder, perhaps as a list item or behind a label. */
const PLACEHOLDER_LINE = new RegExp(
  `^(?:[-*+] *)?(?:[^:：]{1,40}[:：] *)?[_*(（[【<]{0,2} *(?:${UNFILLED}) *[_*)）\\]】>]{0,2}$`,
  "i",
);
const BARE_LABEL = /^[-*+] [^:：]{1,24}[:：]$/;

/** Creates the team shelf. False when its facts file was already there. */
export function initTeamShelf(project: Project): boolean {
  const { team } = project.shelves;
  if (!team) throw new Error("~/.claude-mem belongs to another tool; run init inside a project");
  if (stampOf(team) && !presentShelves(project).includes("team"))
    throw new Error(`${team} is a link or a file, not a folder`);
  return withLock(project, () => {
    if (stampOf(join(team, "facts.md"))) return false;
    writeAtomic(join(team, "facts.md"), TEMPLATE, { shared: true });
    return true;
  });
}

/** Global facts, then the project's. A filled section replaces an earlier shelf's section of the same heading. */
export function readFacts(project: Project): { lines: string[]; problems: string[]; withSecrets: string[] } {
  const found = { problems: [] as string[], withSecrets: [] as string[] };
  let sections: Section[] = [];
  for (const shelf of presentShelves(project).toReversed()) {
    const path = topFile(project, shelf, "facts.md");
    if (!stampOf(path)) continue;
    try {
      const source = readText(path);
      assertMerged(source.replace(/^\ufeff/, "").split(/\r\n?|\n/));
      const clean = redact(source);
      if (clean !== source) found.withSecrets.push(path);
      const own = filledSections(clean);
      const headings = new Set(own.filter(({ level }) => level > 0).map(headingKey));
      sections = [...sections.filter((section) => !headings.has(headingKey(section))), ...own];
    } catch (error) {
      found.problems.push(locate(path, error));
    }
  }
  const lines = sections.flatMap(({ heading, body }) => [...(heading ? [`## ${heading}`] : []), ...body.split("\n")]);
  return { lines, ...found };
}

function filledSections(source: string): Section[] {
  const text = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const visible = text.replace(/^\s*--- *\n[\w-]+:.*?\n--- *\n/s, "").replace(/<!--.*?(?:-->|$)/gs, "");
  return splitSections(visible)
    .map((section) => {
      const lines = section.body.split("\n").map((line) => line.trimEnd());
      const isUnfilled = (line: string, at: number): boolean =>
        PLACEHOLDER_LINE.test(line.trim().slice(0, 100)) || (BARE_LABEL.test(line) && !/^\s/.test(lines[at + 1] ?? ""));
      return { ...section, body: lines.filter((line, at) => line && !isUnfilled(line, at)).join("\n") };
    })
    .filter(({ body }) => body);
}

function headingKey({ heading }: Section): string {
  return heading.normalize("NFKC").toLowerCase().replace(/:$/, "");
}
