import { closeSync, openSync, readSync, statSync, writeSync } from "node:fs";
import { digest } from "../text/hash";
import { parseRecord, sizeOf } from "./files";

export type Line = {
  /** Absent for a line over the limit. */
  text?: string;
  start: number;
  end: number;
  /** False for a last line with no newline, which may still be being written. */
  ended: boolean;
};

/** A pasted screenshot makes a line of a few megabytes. */
export const MAX_LINE_BYTES = 32 * 1024 * 1024;
const CHUNK_BYTES = 256 * 1024;
const MARK_BYTES = 512;
const NEWLINE = 10;

/** The lines of a file from a byte offset on, with no more than one of them in memory. */
export function* readLines(path: string, from = 0): Generator<Line> {
  // A pipe or a device could keep a reader for ever.
  if (!statSync(path).isFile()) throw new Error(`${path} is not a file`);
  const file = openSync(path, "r");
  try {
    let pieces: Buffer[] = [];
    let [start, end] = [from, from];
    const line = (ended: boolean): Line => ({
      text: end - start > MAX_LINE_BYTES ? undefined : Buffer.concat(pieces).toString(),
      start,
      end,
      ended,
    });
    for (;;) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      let chunk = buffer.subarray(0, readSync(file, buffer, 0, CHUNK_BYTES, end));
      if (chunk.length === 0) break;
      while (chunk.length > 0) {
        const length = chunk.indexOf(NEWLINE) + 1;
        const piece = length > 0 ? chunk.subarray(0, length) : chunk;
        end += piece.length;
        pieces = end - start > MAX_LINE_BYTES ? [] : [...pieces, piece];
        chunk = chunk.subarray(piece.length);
        if (length === 0) continue;
        yield line(true);
        [pieces, start] = [[], end];
      }
    }
    if (end > start) yield line(false);
  } finally {
    closeSync(file);
  }
}

/** A digest of the bytes just before an offset, by which a file that was rewritten is told from one that only grew. */
export function markBefore(path: string, offset: number): string {
  const bytes = Buffer.alloc(Math.min(offset, MARK_BYTES));
  if (offset === 0 || sizeOf(path) < offset) return "";
  const file = openSync(path, "r");
  try {
    readSync(file, bytes, 0, bytes.length, offset - bytes.length);
    return digest(bytes.toString("latin1"));
  } finally {
    closeSync(file);
  }
}

/** Shortens the records for which `shorten` gives one. In place, because a hook may be appending with no lock. */
export function rewriteLinesInPlace<Record>(path: string, shorten: (record: Record) => Record | undefined): void {
  const file = openSync(path, "r+");
  try {
    for (const { text = "", start, end, ended } of readLines(path)) {
      const record = parseRecord<Record>(text);
      const shorter = record && shorten(record);
      if (!shorter) continue;
      const bytes = Buffer.alloc(end - start - (ended ? 1 : 0), " ");
      bytes.write(JSON.stringify(shorter));
      writeSync(file, bytes, 0, bytes.length, start);
    }
  } finally {
    closeSync(file);
  }
}
