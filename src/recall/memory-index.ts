import { stampOf } from "../store/files";
import type { Project } from "../store/project";
import { pathOf } from "../store/shelves";
import { type Document, type IndexedFile, KEYS } from "./document";
import { type Depth, dropSegments, liveFiles, refreshSegments, type Segments } from "./refresh";
import { fileIn, type Segment } from "./segment";
import { DamagedTable } from "./table";

export type Problem = {
  path: string;
  /** Names the file, the line where known, and the cause. */
  message: string;
};

export const FULL_SWEEP: Depth = { sweepUpTo: Number.POSITIVE_INFINITY };

class OutdatedFile extends Error {}

/**
 * Runs `read` on an up-to-date index. When a file that it touches turns out to have changed, or the index to be
 * damaged, the index is mended and `read` runs again, so it must do its writing last.
 */
export function withIndex<Result>(project: Project, read: (index: MemoryIndex) => Result, depth: Depth = {}): Result {
  let segments: Segments | undefined;
  try {
    segments = refreshSegments(project, depth);
    return read(new MemoryIndex(project, segments));
  } catch (error) {
    if (error instanceof DamagedTable) dropSegments(project);
    else if (!(error instanceof OutdatedFile)) throw error;
    return withIndex(project, read, { ...depth, ...FULL_SWEEP });
  } finally {
    for (const { table } of segments?.parts ?? []) table.close();
  }
}

export class MemoryIndex {
  readonly size: number;
  readonly averageLength: number;
  readonly complete: boolean;
  readonly #files = new Map<number, IndexedFile>();
  readonly #postings = new Map<string, Int32Array>();

  constructor(
    readonly project: Project,
    private readonly segments: Segments,
  ) {
    const count = segments.parts.reduce((sum, part) => sum + part.count, 0);
    this.size = count - segments.dead.size;
    this.averageLength = segments.parts.reduce((sum, part) => sum + part.totalLength, 0) / Math.max(1, count);
    this.complete = segments.complete;
  }

  /** Triples of file number, weight and length. A word's are in the order of their numbers. */
  postings(key: string): Int32Array {
    let list = this.#postings.get(key);
    if (!list) {
      const [base, amended] = this.segments.parts.map(({ table }) => table.numbers(key));
      list = amended ? amend(base as Int32Array, this.segments.dead, amended) : (base as Int32Array);
      this.#postings.set(key, list);
    }
    return list;
  }

  count(key: string): number {
    return this.postings(key).length / 3;
  }

  /** Checked against the file, so an edited or deleted text is never handed out. */
  document(number: number): Document {
    return this.#file(number) as Document;
  }

  /** The first documents listed under a key, in the order of that list. */
  find(key: string, limit = Number.POSITIVE_INFINITY): Document[] {
    return this.#first(key, limit).map((number) => this.document(number));
  }

  /** As `find`, reading each only when it is reached. */
  *each(key: string, limit: number): Generator<Document> {
    for (const number of this.#first(key, limit)) yield this.document(number);
  }

  /** Every readable memory, whatever its status. */
  documents(): Document[] {
    const files = this.segments.parts.flatMap((part) => liveFiles(part, this.segments.dead));
    return files.map((file) => this.#checked(file)).filter((file) => "memory" in file);
  }

  problems(): Problem[] {
    return this.#first(KEYS.problems, Number.POSITIVE_INFINITY).map((number) => {
      const { place, problem } = this.#file(number) as IndexedFile & { problem: string };
      const path = pathOf(this.project, place);
      return { path, message: path + problem };
    });
  }

  /** The commonest tags of active memories. */
  topics(): string[] {
    const tags = [...new Set(this.segments.parts.flatMap((part) => part.topics))];
    return tags
      .filter((tag) => this.count(KEYS.tag(tag)) > 0)
      .sort((a, b) => this.count(KEYS.tag(b)) - this.count(KEYS.tag(a)));
  }

  #first(key: string, limit: number): number[] {
    const list = this.postings(key);
    const firstAmended = this.segments.parts[1]?.first ?? Number.POSITIVE_INFINITY;
    // Each segment's part is in order already. The amendment's stands last, and wins a tie.
    const starts: number[] = [];
    let end = list.length;
    for (; (list[end - 3] as number) >= firstAmended; end -= 3) starts.unshift(end - 3);
    for (let at = 0; at < Math.min(end, limit * 3); at += 3) starts.push(at);
    return starts
      .sort((a, b) => (list[b + 1] as number) - (list[a + 1] as number))
      .slice(0, limit)
      .map((at) => list[at] as number);
  }

  #file(number: number): IndexedFile {
    let file = this.#files.get(number);
    if (!file) {
      file = this.#checked(fileIn(this.segments.parts.findLast((part) => part.first <= number) as Segment, number));
      this.#files.set(number, file);
    }
    return file;
  }

  #checked(file: IndexedFile): IndexedFile {
    const path = pathOf(this.project, file.place);
    if (!this.segments.swept && stampOf(path) !== file.stamp) throw new OutdatedFile();
    if ("memory" in file) file.memory.path = path;
    return file;
  }
}

function amend(base: Int32Array, dead: ReadonlySet<number>, amended: Int32Array): Int32Array {
  const list = new Int32Array(base.length + amended.length);
  list.set(base);
  list.set(amended, base.length);
  let { length } = list;
  for (const number of dead) {
    let at = list.indexOf(number);
    while (at > 0 && at % 3 !== 0) at = list.indexOf(number, at + 1);
    if (at < 0 || at >= length) continue;
    list.copyWithin(at, at + 3, length);
    length -= 3;
  }
  return list.subarray(0, length);
}
