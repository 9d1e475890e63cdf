import { hash32 } from "./hash";

/** A fixed map between texts, as buckets of `|key=value|`. Unlike an object of thousands of keys, it takes no time to load. */
export type WordTable = readonly string[];

const KEYS_PER_BUCKET = 8;

export function toWordTable(entries: ReadonlyMap<string, string>): WordTable {
  const buckets = new Array<string>(Math.ceil(entries.size / KEYS_PER_BUCKET)).fill("|");
  for (const [key, value] of entries) buckets[hash32(key) % buckets.length] += `${key}=${value}|`;
  return buckets;
}

export function lookUp(table: WordTable, key: string): string | undefined {
  const bucket = table[hash32(key) % table.length] as string;
  const at = bucket.indexOf(`|${key}=`);
  return at < 0 ? undefined : bucket.slice(at + key.length + 2, bucket.indexOf("|", at + 1));
}
