import { existsSync, lstatSync, realpathSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import { parseDay, toDay } from "../memory/dates";
import { callsItselfDeprecated, readType } from "../memory/fields";
import { parseMemory } from "../memory/file";
import { gistOf, PROPOSAL_CAVEAT } from "../memory/gist";
import { type Draft, FOLDERS, type Memory, SHELVES, type Shelf } from "../memory/types";
import { digest } from "../text/hash";
import { redact } from "../text/redact";
import { readText } from "./files";
import type { Project } from "./project";

/** A file's place, which outlasts a move of the checkout: `team/decisions/use-drizzle-k3f9qa.md`. */
export type Place = `${Shelf}/${string}`;

/** No 0, 1, i, l or o, which are misread. */
const ID_LETTERS = "abcdefghjkmnpqrstuvwxyz";
const ID_DIGITS = "23456789";
/** Such a memory counts as active, and must not pass for settled. */
const PROPOSED = /^status ?[:：] *["']?(?:proposed|draft)\b/im;

/** A team shelf that is a link could lead anywhere, so it does not count. */
export function presentShelves({ shelves }: Project): Shelf[] {
  const hasTeam = shelves.team && lstatSync(shelves.team, { throwIfNoEntry: false })?.isDirectory();
  return SHELVES.filter((shelf) => shelf !== "team" || hasTeam);
}

/** The path of facts.md or a config file. On the user's own shelves it may be a link, as into a dotfiles repository. */
export function topFile(project: Project, shelf: Shelf, name: string): string {
  const path = pathOf(project, `${shelf}/${name}`);
  return shelf !== "team" && existsSync(path) && lstatSync(path).isSymbolicLink() ? realpathSync.native(path) : path;
}

export function shelfOf(place: Place): Shelf {
  return place.slice(0, place.indexOf("/")) as Shelf;
}

export function pathOf(project: Project, place: Place): string {
  const shelf = shelfOf(place);
  // Not `join`, whose normalising shows in a hook's time.
  return project.shelves[shelf] + place.slice(shelf.length).replaceAll("/", sep);
}

export function placeOf(project: Project, { shelf, path }: Pick<Memory, "shelf" | "path">): Place {
  return `${shelf}/${relative(project.shelves[shelf], path).replaceAll("\\", "/")}`;
}

export function isMemoryFile(name: string): boolean {
  return /^[^.].*\.(?:md|markdown)$/i.test(name) && name.toLowerCase() !== "readme.md";
}

/** Reads one file, with the defaults filled in and secrets removed. Throws when it is unreadable. */
export function readMemory(project: Project, place: Place): { memory: Memory; hasSecret: boolean } {
  const path = pathOf(project, place);
  const source = readText(path);
  const content = parseMemory(source);
  const name = basename(path).replace(/\.\w+$/, "");
  const written = { id: name, type: readType(place.split("/")[1] ?? "") ?? "decision", ...content };
  const draft = redactDraft(written);
  if (!draft.text.trim() && !draft.title) throw new Error("it has no text");
  const date = draft.date ?? dateInName(name) ?? toDay(lstatSync(path).mtimeMs);
  const memory: Memory = {
    status: callsItselfDeprecated(draft.text) ? "deprecated" : "active",
    tags: [],
    ...draft,
    date,
    gist: (PROPOSED.test(source) ? PROPOSAL_CAVEAT : "") + gistOf(draft),
    shelf: shelfOf(place),
    path,
  };
  return { memory, hasSecret: JSON.stringify(draft) !== JSON.stringify(written) };
}

export function redactDraft<Subject extends Draft>(draft: Subject): Subject {
  const clean = { ...draft };
  for (const key of ["text", "title", "topic", "source_quote", "source_range"] as const)
    clean[key] &&= redact(clean[key]);
  for (const key of ["tags", "cues", "paths"] as const) clean[key] &&= clean[key].map(redact);
  for (const key of ["id", "replaced_by"] as const) clean[key] &&= safeId(clean[key]);
  for (const key of ["supersedes", "related", "depends_on"] as const) clean[key] &&= clean[key].map(safeId);
  return clean;
}

/** An id is shown wherever its memory is. One that holds a secret gives way to a digest, so links still meet. */
function safeId(id: string): string {
  return redact(id) === id ? id : `x${digest(id)}`;
}

/** Short and random, so that branches merge cleanly. It starts with a letter and so is never taken for a list number. */
export function newId(): string {
  const pick = (from: string): string => from.charAt(Math.floor(Math.random() * from.length));
  const any = ID_LETTERS + ID_DIGITS;
  return [ID_LETTERS, ID_DIGITS, any, any, any, any, any].map(pick).join("");
}

export function newPlace(shelf: Shelf, draft: Draft & { id: string }): Place {
  const slug = (text: string): string[] => text.toLowerCase().match(/[a-z0-9\u4e00-\u9fff]+/g) ?? [];
  const words = slug((draft.title ?? draft.text).slice(0, 200))
    .slice(0, 6)
    .join("-")
    .slice(0, 40);
  // Imported ids such as `A_1` and `a-1` must not end in one file.
  const id = /^[a-z0-9-]{1,60}$/.test(draft.id) ? draft.id : digest(draft.id);
  const name = [...slug(words), id].join("-");
  return `${shelf}/${FOLDERS[draft.type]}/${name}.md`;
}

function dateInName(name: string): string | undefined {
  try {
    return /^\d{4}-?\d\d-?\d\d/.test(name) ? parseDay(name) : undefined;
  } catch {
    return undefined;
  }
}
