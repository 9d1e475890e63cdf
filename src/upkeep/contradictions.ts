import { join } from "node:path";
import type { Memory } from "../memory/types";
import type { Document } from "../recall/document";
import { unpackWords } from "../recall/words";
import { readRecords, writeAtomic } from "../store/files";
import type { Tension } from "../store/marks";
import { cacheFolder, type Project } from "../store/project";
import { compareFacts } from "../text/compare";
import { kindsOf } from "../text/concepts";
import { digest } from "../text/hash";
import { addTo, linksOf, recordTensions } from "./links";

type Entry = { memory: Memory; version: string; keys: string[] };
/** Which versions of memories have been compared with the rest, and the pairs of them that disagree. */
type Compared = { versions: string[]; pairs: [string, string][] };

/** Each memory meets at most this many others, found through keys that at most so many have. So the work is linear. */
const NEAREST = 3;
const MAX_KEY_USES = 40;
/** Dice's coefficient over the keys of two memories, under which only tools of one kind are worth a comparison. */
const MIN_LIKENESS = 0.4;
const KIND = "^";

/**
 * Finds stored memories that contradict each other, as two teammates' may after a merge. Only new ones are compared:
 * up to `limit` of them, the most suspect first. Returns how many are left for the next time.
 */
export function recordContradictions(project: Project, documents: readonly Document[], limit: number): number {
  const byVersion = new Map(documents.filter(statesFact).map((document) => [versionOf(document.memory), document]));
  const path = join(cacheFolder(project), "compared.json");
  const [earlier = { versions: [], pairs: [] }] = readRecords<Compared>(path);
  const done = new Set(earlier.versions.filter((version) => byVersion.has(version)));
  const pairs = earlier.pairs.filter((pair) => pair.every((version) => byVersion.has(version)));

  const suspects = done.size < byVersion.size ? findSuspects(byVersion, done) : [];
  const met = new Set(pairs.map(String));
  for (const [rank, { entry, others }] of suspects.entries()) {
    if (rank >= limit && others.length > 0) continue;
    done.add(entry.version);
    for (const { other } of others) {
      const pair = [entry.version, other.version].sort() as [string, string];
      if (!met.has(String(pair)) && disagree(entry.memory, other.memory)) pairs.push(pair);
      met.add(String(pair));
    }
  }
  writeAtomic(path, JSON.stringify({ versions: [...done], pairs }), { flush: false });
  const found = pairs.flatMap((pair): Tension[] => {
    const [id = "", other = ""] = pair.map((version) => byVersion.get(version)?.memory.id);
    return [
      { kind: "conflict", id, other },
      { kind: "conflict", id: other, other: id },
    ];
  });
  recordTensions(project, "conflict", found);
  return byVersion.size - done.size;
}

/** A project may differ from the global shelf, and then simply wins. */
function statesFact({ memory: { type, shelf } }: Document): boolean {
  return shelf !== "global" && type !== "session" && type !== "todo";
}

function versionOf({ id, gist, type, related, depends_on }: Memory): string {
  return digest([id, gist, type, related, depends_on].join("\n"));
}

function findSuspects(byVersion: ReadonlyMap<string, Document>, done: ReadonlySet<string>) {
  const entries = [...byVersion].map(([version, { memory, words }]): Entry => {
    const gist = unpackWords(words.gist);
    const kinds = kindsOf(gist.map(({ term }) => term)).map((kind) => KIND + kind);
    return { memory, version, keys: [...new Set([...gist.map(({ term, concept }) => concept ?? term), ...kinds])] };
  });
  const byKey = new Map<string, Entry[]>();
  for (const entry of entries) for (const key of entry.keys) addTo(byKey, key, entry);
  return entries
    .filter(({ version }) => !done.has(version))
    .map((entry) => ({ entry, others: nearest(entry, byKey) }))
    .sort((a, b) => (b.others[0]?.likeness ?? 0) - (a.others[0]?.likeness ?? 0));
}

function nearest(entry: Entry, byKey: ReadonlyMap<string, Entry[]>): { other: Entry; likeness: number }[] {
  const shared = new Map<Entry, number>();
  const rivals = new Set<Entry>();
  for (const key of entry.keys) {
    const holders = byKey.get(key) ?? [];
    for (const other of holders.length <= MAX_KEY_USES ? holders : []) {
      shared.set(other, (shared.get(other) ?? 0) + 1);
      if (key.startsWith(KIND)) rivals.add(other);
    }
  }
  shared.delete(entry);
  const own = new Set(entry.keys);
  return [...shared]
    .sort((a, b) => b[1] - a[1])
    .slice(0, NEAREST * 3)
    .map(([other]) => {
      const likeness = (2 * other.keys.filter((key) => own.has(key)).length) / (own.size + other.keys.length);
      return { other, likeness: likeness + (rivals.has(other) ? MIN_LIKENESS : 0) };
    })
    .filter(({ likeness }) => likeness >= MIN_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, NEAREST);
}

function disagree(one: Memory, other: Memory): boolean {
  const refersTo = (from: Memory, { id }: Memory): boolean => linksOf(from).some(({ to }) => to === id);
  // A pitfall tells what goes wrong with a choice, which does not unmake it.
  if ((one.type === "pitfall") !== (other.type === "pitfall") || one.id === other.id) return false;
  if (refersTo(one, other) || refersTo(other, one)) return false;
  const corrects = (later: Memory, earlier: Memory): boolean =>
    later.date >= earlier.date && compareFacts(earlier.gist, later.gist) === "conflict";
  return corrects(one, other) || corrects(other, one);
}
