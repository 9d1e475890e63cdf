import { type Admission, admit } from "../capture/admit";
import { alreadySaid, overlap } from "../capture/judge";
import { Pool } from "../capture/neighbours";
import { describe, extractByRules } from "../capture/rules/extract";
import { isConcrete } from "../capture/rules/subjects";
import type { Memory } from "../memory/types";
import { listMemories } from "../recall/catalog";
import type { Project } from "../store/project";
import { compareFacts } from "../text/compare";
import { toTerms } from "../text/terms";
import { addTo } from "./links";

/** Something said in several session notes, in its latest wording. */
type Theme = { text: string; notes: string[] };

const MIN_NOTES = 2;
/** facts.md is read at every start, so a line there has to be earned. */
const MIN_NOTES_FOR_FACT = 3;
const MAX_FACT_LINES = 8;
const MAX_KEY_PATHS = 4;
const MAX_NOTES_READ = 500;
const SAME_THEME_OVERLAP = 0.7;
const MAX_LINE_CHARACTERS = 300;
const LIST_MARK = /^\s*(?:[-*+]|\d+\.)\s+(?:\[[ x]\]\s*)?/;
const CHANGED_FILES = /^(?:Changed|改动): /;
const REQUEST = /^(?:Asked|Last request|请求|最后的请求): /;

/** Finds what recurs across session notes. Decisions go to the queue; lines for facts.md are only proposed. */
export function distill(project: Project, { dryRun = false } = {}): { facts: Theme[]; admissions: Admission[] } {
  const notes = listMemories(project)
    .filter(({ type, status }) => type === "session" && status !== "deprecated")
    .sort((a, b) => b.date.localeCompare(a.date))
    .slice(0, MAX_NOTES_READ);
  const isKnown = alreadySaid(project);
  const themes = findThemes(notes).filter(({ text }) => !isKnown({ type: "entity", text }));
  const lasting = themes.filter(({ text }) => isLasting(text));
  const offers = lasting.map(({ text }) => ({ ...describe(text), text, confidence: "medium" as const }));
  const facts = [...keyPaths(notes).filter(({ text }) => !isKnown({ type: "entity", text })), ...themes]
    .filter(({ text, notes }) => notes.length >= MIN_NOTES_FOR_FACT && isConcrete(text))
    .slice(0, MAX_FACT_LINES);
  return { facts, admissions: admit(project, offers, { source: "distill", dryRun }) };
}

function findThemes(notes: readonly Memory[]): Theme[] {
  const [pool, themes] = [new Pool<Theme>([]), [] as Theme[]];
  for (const note of notes) {
    for (const text of statementsIn(note)) {
      const known = pool.nearest(text).find((theme) => isSameTheme(theme.text, text));
      const theme = known ?? { text, notes: [] };
      if (!theme.notes.includes(note.id)) theme.notes.push(note.id);
      if (known) continue;
      pool.add(theme);
      themes.push(theme);
    }
  }
  return themes.filter(({ notes }) => notes.length >= MIN_NOTES).sort((a, b) => b.notes.length - a.notes.length);
}

function isSameTheme(one: string, other: string): boolean {
  const relation = compareFacts(one, other);
  const isAlike = Math.min(overlap(one, other), overlap(other, one)) >= SAME_THEME_OVERLAP;
  return relation === "duplicate" || (relation === "distinct" && isAlike);
}

function linesOf({ text }: Memory): string[] {
  return text.split("\n").map((line) => line.replace(LIST_MARK, "").trim());
}

/** A request that keeps coming, such as "run the tests", is a chore unless it states a rule. */
function statementsIn(note: Memory): string[] {
  return linesOf(note)
    .filter((line) => !line.startsWith("#") && !CHANGED_FILES.test(line))
    .filter((line) => !REQUEST.test(line) || isLasting(line.replace(REQUEST, "")))
    .flatMap((line) => line.replace(REQUEST, "").split(/(?<=[.!;] |[。！；])/))
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence.length <= MAX_LINE_CHARACTERS && toTerms(sentence).length > 2);
}

/** Whether the rules would have kept it, had it been typed. */
function isLasting(content: string): boolean {
  const turn = { role: "user" as const, content, timestamp: new Date().toISOString(), session_id: "", uuid: "" };
  return extractByRules([turn]).some(({ type }) => type !== "todo");
}

/** The files that conversation after conversation changes. */
function keyPaths(notes: readonly Memory[]): Theme[] {
  const byFile = new Map<string, string[]>();
  for (const note of notes) {
    const listed = linesOf(note).find((line) => CHANGED_FILES.test(line));
    for (const file of listed?.replace(CHANGED_FILES, "").split(", ") ?? []) addTo(byFile, file, note.id);
  }
  const busiest = [...byFile]
    .filter(([, ids]) => ids.length >= MIN_NOTES_FOR_FACT)
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, MAX_KEY_PATHS);
  const text = `Key paths: ${busiest.map(([file]) => file).join(", ")}`;
  return busiest.length > 0 ? [{ text, notes: [...new Set(busiest.flatMap(([, ids]) => ids))] }] : [];
}
