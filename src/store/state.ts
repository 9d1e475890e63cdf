import { join } from "node:path";
import { LowSync } from "lowdb";
import { locate, readIfPresent, writeAtomic } from "./files";
import { type Owner, withLock } from "./lock";

/** Of every private file that is not a cache. A change of shape raises it and adds a migration to `load`. */
const STATE_VERSION = 1;

export type State<Data> = {
  path(owner: Owner): string;
  read(owner: Owner): Data;
  /** Reads, lets `change` alter the data in place, and writes, all under the lock. */
  update<Result>(owner: Owner, change: (data: Data) => Result): Result;
};

/** A private JSON file. Missing means empty; a damaged one is reported and kept. */
export function defineState<Data extends object>(name: string, empty: () => Data): State<Data> {
  const path = (owner: Owner): string => join(owner.privateDir, name);
  const open = (owner: Owner): LowSync<Data> => {
    // lowdb's own file adapter shares one temporary name between processes, and does not wait for the disk.
    const adapter = {
      read: () => load(path(owner), empty()),
      write: (data: Data) => writeAtomic(path(owner), JSON.stringify({ version: STATE_VERSION, ...data })),
    };
    const database = new LowSync(adapter, empty());
    database.read();
    return database;
  };
  return {
    path,
    read: (owner) => open(owner).data,
    update: (owner, change) =>
      withLock(owner, () => {
        const database = open(owner);
        const result = change(database.data);
        database.write();
        return result;
      }),
  };
}

function load<Data extends object>(path: string, empty: Data): Data | null {
  const source = readIfPresent(path);
  if (source === undefined) return null;
  let stored: { version?: unknown } | null;
  try {
    stored = JSON.parse(source);
  } catch {
    stored = null;
  }
  if (typeof stored?.version === "number" && stored.version > STATE_VERSION)
    throw new Error(locate(path, `it has format ${stored.version}, from a newer Carryover; update the plugin`));
  const { version, ...data } = { ...empty, ...stored };
  const kindOf = (value: unknown): string => Object.prototype.toString.call(value);
  const isMisshapen = ([key, model]: [string, unknown]): boolean =>
    model instanceof Object && kindOf(model) !== kindOf((data as Record<string, unknown>)[key]);
  if (version !== STATE_VERSION || Object.entries(empty).some(isMisshapen))
    throw new Error(locate(path, "it is damaged and was left as it is; repair it or move it away"));
  return data as Data;
}
