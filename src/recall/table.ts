import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { hash32 } from "../text/hash";

/**
 * A read-only map from text to JSON, in one file, where a lookup costs two small reads however large the file is.
 * Layout: slot count, byte length, the slots (hash, offset, length; open addressing), then `[key, value]` records.
 */
export type Table = { get<Value>(key: string): Value | undefined; close(): void };

export class DamagedTable extends Error {}

const HEADER_BYTES = 8;
const SLOT_BYTES = 12;
/** Not zero, so that a zeroed stretch of the file shows as damage and not as a missing key. */
const EMPTY = 0xffffffff;
/** Up to this size, one read of the whole file is cheaper than many small ones. */
const SMALL_BYTES = 256 * 1024;

export function buildTable(entries: ReadonlyMap<string, unknown>): Buffer {
  const slotCount = entries.size * 2 + 1;
  const head = Buffer.alloc(HEADER_BYTES + slotCount * SLOT_BYTES, 0xff);
  const records: string[] = [];
  let offset = head.length;
  for (const [key, value] of entries) {
    const record = JSON.stringify([key, value]);
    const [hash, length] = [hash32(key), Buffer.byteLength(record)];
    let slot = hash % slotCount;
    while (head.readUInt32LE(slotStart(slot) + 4) !== EMPTY) slot = (slot + 1) % slotCount;
    head.writeUInt32LE(hash, slotStart(slot));
    head.writeUInt32LE(offset, slotStart(slot) + 4);
    head.writeUInt32LE(length, slotStart(slot) + 8);
    records.push(record);
    offset += length;
  }
  head.writeUInt32LE(slotCount, 0);
  head.writeUInt32LE(offset, 4);
  return Buffer.concat([head, Buffer.from(records.join(""))]);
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

  function get<Value>(key: string): Value | undefined {
    const hash = hash32(key);
    for (let probe = 0; probe < slotCount && recordsStart < size; probe++) {
      const slot = read(slotStart((hash + probe) % slotCount), SLOT_BYTES);
      const [offset, length] = [slot.readUInt32LE(4), slot.readUInt32LE(8)];
      if (offset === EMPTY) return undefined;
      if (offset < recordsStart || offset + length > size) break;
      if (slot.readUInt32LE(0) !== hash) continue;
      try {
        const [storedKey, value] = JSON.parse(read(offset, length).toString());
        if (storedKey === key) return value;
      } catch {
        break;
      }
    }
    throw new DamagedTable("the index is damaged");
  }
  return { get, close };
}

function slotStart(slot: number): number {
  return HEADER_BYTES + slot * SLOT_BYTES;
}
