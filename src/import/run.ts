import { type Admission, admit, MAX_TEXT_CHARACTERS } from "../capture/admit";
import type { Offer } from "../capture/judge";
import { estimateCueCalls } from "../model/cues";
import { locate } from "../store/files";
import type { Project } from "../store/project";
import { defineState } from "../store/state";
import { digest } from "../text/hash";
import { offerCommits } from "./commits";
import type { Sources } from "./discover";
import { offerEntries } from "./jsonl";
import { readPage } from "./markdown";
import { isTopicFile, offerNotes } from "./notes";
import { type DecisionRecord, isIndexOrTemplate, readRecords } from "./record";
import { offerRecords } from "./records";
import type { Haul } from "./source";
import { type Bookmark, offerTranscripts } from "./transcripts";

export type Kind = "records" | "notes" | "store" | "commits" | "transcripts";

export type ImportResult = {
  /** How many offers each kind of source gave. */
  found: Record<Kind, number>;
  /** How many transcripts were looked at. */
  conversations: number;
  /** Includes the conflicts. */
  queued: number;
  conflicts: number;
  duplicates: number;
  /** Rejected or forgotten before, or known to the host. */
  dropped: number;
  /** Markdown files of a named folder that are neither records nor notes. */
  passedOver: number;
  /** For the cues of what was queued, if all of it is accepted and the model is on. */
  modelCalls: number;
  problems: string[];
};

export type ImportOptions = { dryRun?: boolean; onProgress(bytesLeft: number): void };

/** Storing rewrites the whole queue, so it is done seldom, and more seldom as it gets slower. */
const CHECKPOINT_MS = 3_000;
const WORK_PER_CHECKPOINT = 10;

const imports = defineState("imports.json", () => ({
  /** How far each transcript has been imported. */
  bookmarks: {} as Record<string, Bookmark>,
  /** A digest of the id and text of each store line that came in under its own id. */
  entries: [] as string[],
}));

/** Queues what the sources hold. An interrupted run has stored up to its last checkpoint, and the next goes on from there. */
export function importSources(project: Project, sources: Sources, { dryRun, onProgress }: ImportOptions): ImportResult {
  const found = { records: 0, notes: 0, store: 0, commits: 0, transcripts: 0 };
  const result: ImportResult = {
    found,
    conversations: sources.transcripts.length,
    queued: 0,
    conflicts: 0,
    duplicates: 0,
    dropped: 0,
    passedOver: 0,
    modelCalls: 0,
    problems: [...sources.problems],
  };
  const { bookmarks, entries } = imports.read(project);
  const seen = new Set(entries);
  let [offers, uncued] = [[] as Offer[], 0];
  const take = (kind: Kind, haul: Haul): void => {
    for (const problem of haul.problems) result.problems.push(problem);
    for (const offer of haul.offers) {
      if (offer.text.length > MAX_TEXT_CHARACTERS) {
        result.problems.push(`${offer.source_range}: it is over ${MAX_TEXT_CHARACTERS} characters long`);
        continue;
      }
      found[kind]++;
      offers.push(offer.form === "entry" ? { ...offer, ownsId: seen.has(entryKey(offer)) } : offer);
    }
  };
  const store = (): void => {
    for (const [at, { id, outcome }] of admit(project, offers, { source: "import", dryRun }).entries()) {
      const offer = offers[at] as Offer;
      count(result, outcome);
      if (offer.form === "entry" && id === offer.id) seen.add(entryKey(offer));
      const isNew = outcome === "queued" || outcome === "conflict";
      if (isNew && !offer.cues && offer.type !== "session" && (offer.status ?? "active") === "active") uncued++;
    }
    if (dryRun) return;
    offers = [];
    imports.update(project, (data) => Object.assign(data, { bookmarks, entries: [...seen] }));
  };

  result.passedOver = takeFiles(project, sources, take);
  let due = Date.now() + CHECKPOINT_MS;
  for (const { bytesLeft, ...haul } of offerTranscripts(project, sources.transcripts, bookmarks)) {
    take("transcripts", haul);
    if (Date.now() < due) continue;
    const started = Date.now();
    // A dry run leaves nothing for a later batch to be compared with, so it judges everything at the end.
    if (!dryRun) store();
    onProgress(bytesLeft);
    due = Date.now() + Math.max(CHECKPOINT_MS, (Date.now() - started) * WORK_PER_CHECKPOINT);
  }
  store();
  return { ...result, modelCalls: estimateCueCalls(uncued) };
}

/**
 * Everything but transcripts, the best-kept sources first, so that theirs is the wording that stays.
 * Returns how many pages it passed over.
 */
function takeFiles({ root }: Project, sources: Sources, take: (kind: Kind, haul: Haul) => void): number {
  const read = (kind: Kind, path: string, haul: () => Haul): void => {
    try {
      take(kind, haul());
    } catch (error) {
      take(kind, { offers: [], problems: [locate(path, error)] });
    }
  };
  for (const path of sources.stores) read("store", path, () => offerEntries(path));
  const records: DecisionRecord[] = [];
  let passedOver = 0;
  for (const path of sources.pages)
    read("notes", path, () => {
      const page = readPage(path);
      const found = isTopicFile(page) ? [] : readRecords(page);
      records.push(...found);
      const isOther = found.length === 0 && !isIndexOrTemplate(path);
      const isNotes = isTopicFile(page) || (isOther && sources.named === path);
      if (isOther && !isNotes && sources.named) passedOver++;
      return { offers: isNotes ? offerNotes(root, page) : [], problems: [] };
    });
  take("records", offerRecords(root, records));
  for (const path of sources.notes)
    read("notes", path, () => ({ offers: offerNotes(root, readPage(path)), problems: [] }));
  for (const path of sources.repositories) take("commits", offerCommits(path));
  return passedOver;
}

function count(result: ImportResult, outcome: Admission["outcome"]): void {
  if (outcome === "conflict") result.conflicts++;
  result[outcome === "duplicate" ? "duplicates" : outcome === "dropped" ? "dropped" : "queued"]++;
}

function entryKey({ id, text }: Offer): string {
  return digest(`${id} ${text}`);
}
