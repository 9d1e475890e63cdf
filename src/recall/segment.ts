import { stampOf } from "../store/files";
import { VOCABULARY_ID } from "../text/vocabulary";
import { countWords, type IndexedFile, KEYS, listingsOf } from "./document";
import { buildTable, DamagedTable, openTable, type Table, tableInMemory } from "./table";

/** Raise it when the layout, the tokenizer or redaction changes: every index is then rebuilt. */
const FORMAT = `1-${VOCABULARY_ID}`;
const MAX_TOPICS = 24;

/** What the writer of a segment knew. */
export type Origin = {
  /** The segment that this one amends; absent in a base. */
  baseId?: string;
  /** The number of its first file. */
  first: number;
  /** The files of the base that have since changed or gone. */
  dead: number[];
  /** Every shelf folder, with its stamp. */
  folders: Record<string, string>;
  /** The stamp of the cue cache. */
  cues: string;
};

/**
 * A part of the index. Under each key stand triples of file number, weight and the document's length in words. The
 * index is a large base and a small amendment, so that a change rewrites only the amendment.
 */
export type Segment = Origin & {
  id: string;
  count: number;
  totalLength: number;
  /** The commonest tags. */
  topics: string[];
  table: Table;
};

/** A folder's files by name. */
export type Listing = Record<string, [file: number, stamp: string] | undefined>;

export function buildSegment(files: readonly IndexedFile[], origin: Origin): { segment: Segment; bytes: Buffer } {
  const entries = new Map<string, object>();
  const postings = new Map<string, number[]>();
  const post = (key: string, file: number, weight: number, length: number): void => {
    const list = postings.get(key);
    if (list) list.push(file, weight, length);
    else postings.set(key, [file, weight, length]);
  };
  let totalLength = 0;
  const listed: [key: string, file: number, order: number][] = [];
  files.forEach((file, at) => {
    const number = origin.first + at;
    const cut = file.place.lastIndexOf("/");
    const folderKey = `:${file.place.slice(0, cut)}`;
    if (!entries.has(folderKey)) entries.set(folderKey, {});
    (entries.get(folderKey) as Listing)[file.place.slice(cut + 1)] = [number, file.stamp];
    entries.set(`@${number}`, file);
    const counts = "problem" in file ? new Map<string, number>() : countWords(file);
    for (const [key, count] of counts) post(key, number, count, counts.size);
    for (const [key, order] of listingsOf(file)) listed.push([key, number, order]);
    totalLength += counts.size;
  });
  for (const [key, number, order] of listed.sort((a, b) => b[2] - a[2])) post(key, number, order, 0);
  for (const [key, list] of postings) entries.set(key, list);

  const tags = [...postings]
    .filter(([key]) => key.startsWith(KEYS.tag("")))
    .sort(([, a], [, b]) => b.length - a.length);
  const topics = tags.slice(0, MAX_TOPICS).map(([key]) => key.slice(1));
  const meta = { ...origin, id: Math.random().toString(36).slice(2), count: files.length, totalLength, topics };
  const bytes = buildTable(entries.set(":", { format: FORMAT, ...meta }));
  return { segment: { ...meta, table: tableInMemory(bytes) }, bytes };
}

/** Nothing when it is missing, damaged or of another format. */
export function openSegment(path: string): Segment | undefined {
  if (!stampOf(path)) return undefined;
  const table = openTable(path);
  try {
    const meta = table.json<Omit<Segment, "table"> & { format: string }>(":");
    if (meta?.format === FORMAT) return { ...meta, table };
  } catch (error) {
    if (!(error instanceof DamagedTable)) throw error;
  }
  table.close();
  return undefined;
}

export function fileIn({ table }: Segment, number: number): IndexedFile {
  const file = table.json<IndexedFile>(`@${number}`);
  if (!file) throw new DamagedTable();
  return file;
}

export function listingIn({ table }: Segment, folder: string): Listing {
  return table.json<Listing>(`:${folder}`) ?? {};
}
