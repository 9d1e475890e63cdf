import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { hash32 } from "../text/hash";

/**
 * A read-only map from text to JSON or a list of numbers, in one file, where a lookup costs two small reads however
 * large the file is. Layout: slot count, byte length, the slots (hash, offset and the lengths of value and key; open
 * addressing), then the records (value, key, padding).
 */
export type Table = { json<Value>(key: string): Value | undefined; numbers(key: string): Int32Array; close(): void };

export class DamagedTable extends Error {
  override message = "the index is damaged";
}

const HEADER_BYTES = 8;
const SLOT_BYTES = 16;
const NUMBER_BYTES = 4;
/** Not zero, so that a zeroed stretch of the file shows as damage and not as a missing key. */
const EMPTY = 0xffffffff;
/** Up to this size, one read of the whole file is cheaper than many small ones. */
const SMALL_BYTES = 256 * 1024;

/** An array is stored as numbers, and any other value as JSON. */
export function buildTable(entries: ReadonlyMap<string, object>): Buffer {
  const slotCount = entries.size * 2 + 1;
  let size = slotStart(slotCount);
  const records = [...entries].map(([key, value]) => {
    const content = Array.isArray(value) ? (value as number[]) : JSON.stringify(value);
    const length = typeof content === "string" ? Buffer.byteLength(content) : content.length * NUMBER_BYTES;
    const offset = size;
    size += Math.ceil((length + Buffer.byteLength(key)) / NUMBER_BYTES) * NUMBER_BYTES;
    return { key, content, offset, length };
  });
  const bytes = Buffer.alloc(size, 0xff);
  const numbers = new Uint32Array(bytes.buffer);
  numbers.set([slotCount, size]);
  for (const { key, content, offset, length } of records) {
    if (typeof content === "string") bytes.write(content, offset);
    else numbers.set(content, offset / NUMBER_BYTES);
    const hash = hash32(key);
    let slot = hash % slotCount;
    while (numbers[slotStart(slot) / NUMBER_BYTES + 1] !== EMPTY) slot = (slot + 1) % slotCount;
    numbers.set([hash, offset, length, bytes.write(key, offset + length)], slotStart(slot) / NUMBER_BYTES);
  }
  return bytes;
}

export function tableInMemory(bytes: Buffer): Table {
  return readTable(
    bytes.length,
    (offset, length) => bytes.subarray(offset, offset + length),
    () => {},
  );
}

export function openTable(path: string): Table {
  const file = openSync(path, "r");
  const { size } = fstatSync(file);
  const read = (offset: number, length: number): Buffer => {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
  };
  if (size > SMALL_BYTES) return readTable(size, read, () => closeSync(file));
  const bytes = read(0, size);
  closeSync(file);
  return tableInMemory(bytes);
}

function readTable(size: number, read: (offset: number, length: number) => Buffer, close: () => void): Table {
  const header = read(0, HEADER_BYTES);
  const slotCount = header.length === HEADER_BYTES && header.readUInt32LE(4) === size ? header.readUInt32LE(0) : 0;
  const recordsStart = slotStart(slotCount);

  function find(key: string): Buffer | undefined {
    const hash = hash32(key);
    for (let probe = 0; probe < slotCount && recordsStart < size; probe++) {
      const slot = read(slotStart((hash + probe) % slotCount), SLOT_BYTES);
      const [offset, length, keyLength] = [slot.readUInt32LE(4), slot.readUInt32LE(8), slot.readUInt32LE(12)];
      if (offset === EMPTY) return undefined;
      if (offset < recordsStart || offset % NUMBER_BYTES !== 0 || offset + length + keyLength > size) break;
      if (slot.readUInt32LE(0) !== hash) continue;
      const record = read(offset, length + keyLength);
      const storedKey = record.toString("utf8", length);
      if (storedKey === key.toWellFormed()) return record.subarray(0, length);
      if (hash32(storedKey) !== hash) break;
    }
    throw new DamagedTable();
  }
  return {
    json(key) {
      const bytes = find(key);
      try {
        return bytes && JSON.parse(bytes.toString());
      } catch {
        throw new DamagedTable();
      }
    },
    numbers(key) {
      const bytes = find(key);
      return bytes ? new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / NUMBER_BYTES) : new Int32Array();
    },
    close,
  };
}

function slotStart(slot: number): number {
  return HEADER_BYTES + slot * SLOT_BYTES;
}
