import type { Memory, MemoryType, Shelf, Status } from "../memory/types";
import { listMemories } from "../recall/catalog";
import { MAX_RESULTS, searchMemories } from "../recall/search";
import type { Project } from "../store/project";

type Filter = {
  query: string;
  type?: MemoryType;
  shelf?: Shelf;
  status?: Status;
  /** Any place on the page that is wanted. */
  offset: number;
};
export type Row = Pick<Memory, "id" | "type" | "date" | "status" | "shelf" | "tags" | "pinned" | "gist">;
export type Listing = { rows: Row[]; total: number; offset: number };

const PAGE_ROWS = 50;
const FACETS = ["type", "shelf", "status"] as const;

/** Reads every memory, newest first. Paging and narrowing use the `cached` reading, which is far quicker. */
export function createReader(project: Project): (options: { cached?: string }) => Memory[] {
  let all: Memory[] | undefined;
  return ({ cached }) => {
    if (!all || !cached) all = listMemories(project).sort((a, b) => compare(b.date, a.date) || compare(a.id, b.id));
    return all;
  };
}

export function listPage(project: Project, all: readonly Memory[], filter: Filter): Listing {
  const wanted = (filter.query ? matching(project, all, filter.query) : all).filter((memory) =>
    FACETS.every((facet) => !filter[facet] || memory[facet] === filter[facet]),
  );
  const within = Math.max(0, Math.min(filter.offset, wanted.length - 1));
  const offset = within - (within % PAGE_ROWS);
  return { rows: wanted.slice(offset, offset + PAGE_ROWS).map(toRow), total: wanted.length, offset };
}

export function toRow({ id, type, date, status, shelf, tags, pinned, gist }: Memory): Row {
  return { id, type, date, status, shelf, tags, pinned, gist };
}

/** The ranked search, then what it cannot find: a half-typed word, or a memory that is no longer active. */
function matching(project: Project, all: readonly Memory[], query: string): Memory[] {
  const ranked = searchMemories(project, query, { limit: MAX_RESULTS }).map(({ memory }) => memory);
  const found = new Set(ranked.map(({ path }) => path));
  const words = query.toLowerCase().split(/\s+/);
  const literal = all.filter(({ id, text, tags, path }) => {
    const written = `${id} ${text} ${tags.join(" ")}`.toLowerCase();
    return !found.has(path) && words.every((word) => written.includes(word));
  });
  return [...ranked, ...literal];
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
