import type { Memory, MemoryType, Shelf, Status } from "../memory/types";
import { listMemories } from "../recall/catalog";
import { MAX_RESULTS, searchMemories } from "../recall/search";
import type { Project } from "../store/project";

export type Filter = {
  query: string;
  type?: MemoryType;
  shelf?: Shelf;
  status?: Status;
  /** Any place on the page that is wanted. */
  offset: number;
  /** Narrow or page through the last reading, instead of checking every file again. */
  cached?: "1";
};
export type Row = Pick<Memory, "id" | "type" | "date" | "status" | "shelf" | "tags" | "pinned" | "gist">;
export type Listing = { rows: Row[]; total: number; offset: number };

const PAGE_ROWS = 50;

/** Lists a page of memories: newest first, or for a query best first. */
export function createLister(project: Project): (filter: Filter) => Listing {
  let all: Memory[] | undefined;
  return ({ query, type, shelf, status, offset, cached }) => {
    if (!all || !cached) all = listMemories(project).sort((a, b) => compare(b.date, a.date) || compare(a.id, b.id));
    const wanted = (query ? matching(project, all, query) : all).filter(
      (memory) =>
        memory.type === (type ?? memory.type) &&
        memory.shelf === (shelf ?? memory.shelf) &&
        memory.status === (status ?? memory.status),
    );
    const within = Math.max(0, Math.min(offset, wanted.length - 1));
    const first = within - (within % PAGE_ROWS);
    return { rows: wanted.slice(first, first + PAGE_ROWS).map(toRow), total: wanted.length, offset: first };
  };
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
