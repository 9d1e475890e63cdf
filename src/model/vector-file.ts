import { readFileSync } from "node:fs";
import { join } from "node:path";
import { KEYS } from "../recall/document";
import { withIndex } from "../recall/memory-index";
import { stampOf, writeAtomic } from "../store/files";
import { readLines } from "../store/lines";
import { cacheFolder, type Project } from "../store/project";
import { loadSettings } from "../store/settings";
import { digest } from "../text/hash";

/** By the index's key for a memory's text, so that an edited memory never answers to its old meaning. */
export type Vectors = Map<string, Int8Array>;

/** The file's first line. After it come the vectors, in the order of `keys`, at one byte a dimension. */
type Header = {
  /** Vectors of different models cannot be compared. */
  source: string;
  /** How many memories there were when it was written. */
  memories: number;
  dimensions: number;
  keys: string[];
};

/** For Stop. A count misses an edit, which the next start takes in. */
export function vectorsAreDue(project: Project): boolean {
  if (!loadSettings(project).settings.embeddingsUrl) return false;
  const [first] = stampOf(vectorPath(project)) ? readLines(vectorPath(project)) : [];
  return parseHeader(project, first?.text)?.memories !== countMemories(project);
}

/** It is a cache: a damaged one counts as empty. */
export function readVectors(project: Project): Vectors {
  const bytes = stampOf(vectorPath(project)) ? readFileSync(vectorPath(project)) : Buffer.alloc(0);
  const start = bytes.indexOf("\n") + 1;
  const { keys = [], dimensions = 0 } = parseHeader(project, bytes.toString("utf8", 0, start)) ?? {};
  if (bytes.length !== start + keys.length * dimensions) return new Map();
  const rowAt = (row: number) => new Int8Array(bytes.buffer, bytes.byteOffset + start + row * dimensions, dimensions);
  return new Map(keys.map((key, row) => [key, rowAt(row)]));
}

export function writeVectors(project: Project, vectors: Vectors, memories: number): void {
  const rows = [...vectors.values()].map((row) => Buffer.from(row.buffer, row.byteOffset, row.length));
  const header: Header = {
    source: sourceOf(project),
    memories,
    dimensions: rows[0]?.length ?? 0,
    keys: [...vectors.keys()],
  };
  writeAtomic(vectorPath(project), Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...rows]), {
    flush: false,
  });
}

export function countMemories(project: Project): number {
  return withIndex(project, (index) => index.count(KEYS.lasting));
}

export function vectorPath(project: Project): string {
  return join(cacheFolder(project), "vectors");
}

function parseHeader(project: Project, line = ""): Header | undefined {
  try {
    const header: Header = JSON.parse(line);
    return header.source === sourceOf(project) ? header : undefined;
  } catch {
    return undefined;
  }
}

function sourceOf(project: Project): string {
  const { embeddingsUrl, embeddingsModel } = loadSettings(project).settings;
  return digest(`${embeddingsUrl} ${embeddingsModel}`);
}
