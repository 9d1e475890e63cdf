import { isUtf8 } from "node:buffer";
import {
  appendFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { FormatError } from "../memory/loose-yaml";

/** For a memory, facts or config file. The longest real decision record is a tenth of this. */
export const MAX_FILE_BYTES = 512 * 1024;
const PRIVATE = 0o700;

/** The first write that failed and that the work could do without. A hook tells the user of it. */
export let setback: unknown;

/** For a write that recall can do without, so that a full or read-only disk does not silence it. */
export function tolerate(write: () => void): void {
  try {
    write();
  } catch (error) {
    setback ??= error;
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error's message behind the file's name, with the line when it is known. */
export function locate(path: string, error: unknown): string {
  return `${path}${error instanceof FormatError ? `:${error.line}` : ""}: ${messageOf(error)}`;
}

/** Changes whenever the file or the folder's listing does; empty when there is none. Follows no link. */
export function stampOf(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.ctimeMs}:${stats.size}` : "";
}

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** A file that a person may have written, with its byte order mark if it has one. */
export function readText(path: string, maxBytes = MAX_FILE_BYTES): string {
  const stats = lstatSync(path);
  if (!stats.isFile()) throw new Error("it is a link or a device, which is not followed");
  if (stats.size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 1024} KB`);
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new Error("it is not UTF-8 text; save it as UTF-8");
  if (bytes.includes(0)) throw new Error("it has NUL bytes, as UTF-16 and binary files do; save it as UTF-8 text");
  return bytes.toString();
}

/** One of our own files; nothing when it does not exist. */
export function readIfPresent(path: string): string | undefined {
  return stampOf(path) ? readFileSync(path, "utf8") : undefined;
}

export function listFolder(path: string): string[] {
  return stampOf(path) ? readdirSync(path) : [];
}

export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: PRIVATE });
}

/**
 * A reader sees the old content or the new. Folders made for a `shared` file are not private. A cache need not `flush`,
 * and failing to write one is only a setback.
 */
export function writeAtomic(path: string, content: string | Buffer, { flush = true, shared = false } = {}): void {
  const temporary = join(dirname(path), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: shared ? undefined : PRIVATE });
    const mode = statSync(path, { throwIfNoEntry: false })?.mode;
    writeFileSync(temporary, content, { flush, mode });
    renameSync(temporary, path);
  } catch (cause) {
    const error = new Error(`cannot write ${path}: ${messageOf(cause)}`);
    if (!flush) setback ??= error;
    // An outdated cache goes too: it may hold what was to be erased.
    for (const stale of flush ? [temporary] : [temporary, path]) tolerate(() => rmSync(stale, { force: true }));
    if (flush) throw error;
  }
}

/** The leading newline ends any line that a crash left torn. */
export function appendRecords(path: string, records: readonly object[]): void {
  try {
    if (!stampOf(path)) makePrivateFolder(dirname(path));
    appendFileSync(path, records.map((record) => `\n${JSON.stringify(record)}`).join(""));
  } catch (error) {
    throw new Error(`cannot write ${path}: ${messageOf(error)}`);
  }
}

/** The records of one of our logs, less any torn line. With `holding`, only lines that hold that text are parsed. */
export function readRecords<Record>(path: string, holding: string | RegExp = "{"): Record[] {
  return (readIfPresent(path) ?? "")
    .split("\n")
    .filter((line) => (typeof holding === "string" ? line.includes(holding) : holding.test(line)))
    .flatMap((line) => parseRecord<Record>(line) ?? []);
}

/** Nothing for a line that is torn, or is no JSON object. */
export function parseRecord<Record>(line: string): Record | undefined {
  try {
    const text = line.trim();
    return text.startsWith("{") && text.endsWith("}") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function writeRecords(path: string, records: readonly object[]): void {
  writeAtomic(path, records.map((record) => JSON.stringify(record)).join("\n"));
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Milliseconds on a clock that is never set. */
export function uptime(): number {
  return process.uptime() * 1_000;
}
