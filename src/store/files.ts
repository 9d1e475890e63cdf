import { isUtf8 } from "node:buffer";
import {
  appendFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { FormatError } from "../memory/loose-yaml";

/** For a memory, facts or config file. The longest real decision record is a tenth of this. */
const MAX_FILE_BYTES = 512 * 1024;
const PRIVATE = 0o700;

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
  return lstatSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** A file that a person may have written, with its byte order mark if it has one. */
export function readText(path: string, maxBytes = MAX_FILE_BYTES): string {
  const stats = lstatSync(path);
  if (!stats.isFile()) throw new Error("it is a link or a device, which is not followed");
  if (stats.size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 1024} KB`);
  const bytes = readFileSync(path);
  if (bytes.includes(0) || !isUtf8(bytes)) throw new Error("it is not UTF-8 text; save it as UTF-8");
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

/** A reader sees the old content or the new. A cache need not `flush`; folders made for a `shared` file are not private. */
export function writeAtomic(path: string, content: string | Buffer, { flush = true, shared = false } = {}): void {
  const temporary = join(dirname(path), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: shared ? undefined : PRIVATE });
    writeFileSync(temporary, content, { flush });
    renameSync(temporary, path);
  } catch (error) {
    if (stampOf(dirname(path))) rmSync(temporary, { force: true });
    throw new Error(`cannot write ${path}: ${messageOf(error)}`);
  }
}

/** The leading newline ends any line that a crash left torn. */
export function appendRecords(path: string, records: readonly object[]): void {
  if (!stampOf(path)) makePrivateFolder(dirname(path));
  appendFileSync(path, records.map((record) => `\n${JSON.stringify(record)}`).join(""));
}

/** The records of one of our logs, less any torn line. With `holding`, only lines that hold that text are parsed. */
export function readRecords<Record>(path: string, holding: string | RegExp = "{"): Record[] {
  return (readIfPresent(path) ?? "").split("\n").flatMap((line) => {
    try {
      return (typeof holding === "string" ? line.includes(holding) : holding.test(line))
        ? [JSON.parse(line) as Record]
        : [];
    } catch {
      return [];
    }
  });
}

export function writeRecords(path: string, records: readonly object[]): void {
  writeAtomic(path, records.map((record) => JSON.stringify(record)).join("\n"));
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
