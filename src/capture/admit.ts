import { toDay } from "../memory/dates";
import { formatMemory } from "../memory/file";
import type { Memory } from "../memory/types";
import { KEYS } from "../recall/document";
import { type MemoryIndex, withIndex } from "../recall/memory-index";
import { makeChange } from "../store/change";
import { withLock } from "../store/lock";
import { cueCache, marks } from "../store/marks";
import type { Project } from "../store/project";
import { type Candidate, queue, type Source, settled } from "../store/queue";
import { loadSettings } from "../store/settings";
import { newId, newPlace, redactDraft } from "../store/shelves";
import { fingerprint } from "../text/hash";
import {
  alreadySaid,
  isEarlierEdition,
  isImportOf,
  isSameUtterance,
  judgeAgainstShelves,
  type Offer,
  predates,
  relate,
} from "./judge";
import { Pool } from "./neighbours";
import { isVague } from "./rules/extract";

export type Admission = {
  /** The new memory or candidate, or for a duplicate the old one. */
  id: string;
  /** `conflict` is queued too. `dropped` is vague, known to the host, or was rejected or forgotten before. */
  outcome: "added" | "queued" | "conflict" | "duplicate" | "dropped";
  text: string;
  target?: Candidate["target"];
};

export type AdmitOptions = { source: Source; global?: boolean; dryRun?: boolean };

/** Leaves room under the limit of a memory file, at three bytes a character. */
export const MAX_TEXT_CHARACTERS = 150_000;

/** The index was still being built, so duplicates could not be seen. Nothing was stored. */
export class IndexNotReady extends Error {}

/** The one way in, for every source. */
export function admit(project: Project, offers: readonly Offer[], options: AdmitOptions): Admission[] {
  if (offers.length === 0) return [];
  if (offers.some(({ text }) => text.length > MAX_TEXT_CHARACTERS))
    throw new Error(`a memory may be at most ${MAX_TEXT_CHARACTERS} characters long`);
  return withLock(project, () => {
    const [plan, admissions] = withIndex(project, (index) => {
      if (!index.complete) throw new IndexNotReady();
      const plan = new Plan(index, options);
      // Each nested lock is a sign of life, which a long import needs.
      const admissions = offers.map((offer) => withLock(project, () => plan.consider(tidy(offer))));
      plan.relink(offers, admissions);
      return [plan, admissions] as const;
    });
    if (!options.dryRun) plan.carryOut();
    return admissions;
  });
}

/** Decides on a batch of offers before anything is written. */
class Plan {
  readonly #project: Project;
  readonly #pending: Map<string, Candidate>;
  readonly #fresh: Candidate[] = [];
  /** The ids that a waiting candidate would replace. */
  readonly #challenged: Set<string | undefined>;
  readonly #waiting: Pool<Candidate>;
  readonly #turnedDown: Pool<Candidate>;
  readonly #forgotten: Record<string, string>;
  readonly #isKnown: (offer: Offer) => boolean;
  readonly #toSave = new Set<Candidate>();
  readonly #confirmed: Memory[] = [];
  readonly #cues: Record<string, string[]> = {};

  constructor(
    private readonly index: MemoryIndex,
    private readonly options: AdmitOptions,
  ) {
    this.#project = index.project;
    const { rejected, expired, forgotten } = settled.read(this.#project);
    const { pending } = queue.read(this.#project);
    this.#pending = new Map(pending.map((candidate) => [candidate.id, candidate]));
    this.#challenged = new Set(pending.map(({ target }) => target?.id));
    this.#waiting = new Pool(pending);
    // What expired unseen may be said again, but importing it again is no news.
    this.#turnedDown = new Pool(options.source === "import" ? [...rejected, ...expired] : rejected);
    this.#forgotten = forgotten;
    this.#isKnown = alreadySaid(this.#project);
  }

  consider(offer: Offer): Admission {
    const { source, global = false } = this.options;
    const { text } = offer;
    const namesake = this.#pending.get(offer.id ?? "");
    if (namesake && isImportOf(namesake, offer)) return duplicateOf(namesake);
    const { repeats, target, overturnedBy } = judgeAgainstShelves(this.index, offer, source, global);
    if (repeats) {
      if (this.#isSaidAgain(repeats, offer)) this.#confirmed.push(repeats);
      if (offer.cues && !repeats.cues) this.#cues[fingerprint(repeats.text)] = offer.cues;
      return duplicateOf(repeats);
    }
    const insists = source === "add" || Boolean(offer.requested && !offer.scripted && source !== "import");
    if (!text || (!insists && this.#isUnwanted(offer))) return { id: "", outcome: "dropped", text };

    const near = this.#waiting.nearest(text).filter((other) => this.#stillStands(other, offer));
    const edition = near.find((other) => isEarlierEdition(other, offer));
    const twin = edition ? undefined : near.find((other) => relate(other, offer, source) === "duplicate");
    if (twin && (!insists || this.#toSave.has(twin))) {
      this.#merge(twin, offer, target);
      return duplicateOf(twin);
    }
    // A file is one author's whole word, so its parts are not set against each other.
    const mayOverturn = !insists && !overturnedBy && (source !== "import" || offer.form === "remark");
    const rival = mayOverturn ? near.find((other) => relate(other, offer, source) === "conflict") : undefined;
    const successor = overturnedBy ?? (rival && predates(offer, rival) ? rival.id : undefined);
    const candidate = successor
      ? this.#enqueue({ ...offer, status: "deprecated", replaced_by: successor }, undefined)
      : this.#enqueue(
          offer,
          target ?? (rival && { id: rival.id, text: rival.text, effect: "replace" }),
          twin ?? edition,
        );
    const saves = !candidate.target && (insists || this.#acceptsItself(offer));
    if (saves) this.#toSave.add(candidate);
    const outcome = saves ? "added" : candidate.target?.effect === "replace" ? "conflict" : "queued";
    return { id: candidate.id, outcome, text, target: candidate.target };
  }

  /** An offer whose id was taken, or that repeats a memory, goes by another id. Links to it follow. */
  relink(offers: readonly Offer[], admissions: readonly Admission[]): void {
    const actual = new Map(offers.map(({ id }, at) => [id, admissions[at]?.id] as const).reverse());
    const follow = (id: string): string => actual.get(id) || id;
    for (const candidate of this.#fresh) {
      candidate.replaced_by &&= follow(candidate.replaced_by);
      for (const key of ["supersedes", "related", "depends_on"] as const) candidate[key] &&= candidate[key].map(follow);
    }
  }

  carryOut(): void {
    const project = this.#project;
    const ids = [...this.#toSave].map(({ id }) => id).join(", ");
    makeChange(project, `saving ${ids}`, (change) => {
      for (const candidate of this.#toSave)
        change.write(newPlace(candidate.global ? "global" : "personal", candidate), formatMemory(candidate));
    });
    const pending = [...this.#pending.values()].filter((candidate) => !this.#toSave.has(candidate));
    if (JSON.stringify(pending) !== JSON.stringify(queue.read(project).pending))
      queue.update(project, (data) => Object.assign(data, { pending }));
    if (Object.keys(this.#cues).length > 0) cueCache.update(project, ({ byText }) => Object.assign(byText, this.#cues));
    if (this.#confirmed.length === 0) return;
    marks.update(project, ({ byId }) => {
      for (const { id } of this.#confirmed)
        byId[id] = { ...byId[id], confirmed: (byId[id]?.confirmed ?? 0) + 1, verified: toDay() };
    });
  }

  #isUnwanted(offer: Offer): boolean {
    const { source } = this.options;
    if (fingerprint(offer.text) in this.#forgotten) return true;
    if (this.#turnedDown.nearest(offer.text).some((other) => relate(other, offer, source) === "duplicate")) return true;
    const isWritten = source === "distill" || (source === "import" && offer.form !== "remark");
    return !isWritten && (isVague(offer.text) || this.#isKnown(offer));
  }

  /** To go back to a choice that a later candidate would replace is a change of mind, not a repeat. */
  #stillStands(candidate: Candidate, offer: Offer): boolean {
    if (this.#pending.get(candidate.id) !== candidate) return false;
    const isNewWords = this.options.source === "rules" ? offer.confidence !== "low" : offer.form === "remark";
    return !(isNewWords && this.#challenged.has(candidate.id) && candidate.source_range !== offer.source_range);
  }

  /** Only a person's new words count: not an echo by the assistant, an import, or the second channel's reading. */
  #isSaidAgain(stored: Offer, offer: Offer): boolean {
    const { source } = this.options;
    return (
      source === "add" ||
      (source === "rules" && offer.confidence !== "low" && !offer.scripted) ||
      (source === "model" && offer.confidence === "high" && !isSameUtterance(stored, offer))
    );
  }

  #acceptsItself({ confidence, scripted }: Offer): boolean {
    const isHeard = this.options.source === "rules" || this.options.source === "model";
    return isHeard && confidence === "high" && !scripted && loadSettings(this.#project).settings.autoAccept;
  }

  /** The model's wording of what the rules found stands alone better, and comes with cues. */
  #merge(twin: Candidate, offer: Offer, target: Candidate["target"]): void {
    if (this.#isSaidAgain(twin, offer)) twin.confirmations++;
    if (this.options.source !== "model" || twin.source !== "rules") return;
    Object.assign(twin, toFields(offer), { source: "model", target: twin.target ?? target });
  }

  #enqueue(offer: Offer, target: Candidate["target"], replaces?: Candidate): Candidate {
    const { source, global } = this.options;
    const isTaken = (id: string): boolean => this.#pending.has(id) || this.index.count(KEYS.id(id)) > 0;
    let id = offer.id ?? replaces?.id ?? newId();
    while (id !== replaces?.id && isTaken(id)) id = newId();
    const candidate: Candidate = {
      date: toDay(),
      ...toFields(offer),
      // With no todo to close, finished work is a fact about the project and not a task.
      ...(offer.finished && offer.type === "todo" && target?.effect !== "close" && { type: "entity" }),
      id,
      source,
      queued_at: new Date().toISOString(),
      confirmations: 1,
      target,
      global: global || undefined,
    };
    if (replaces) this.#pending.delete(replaces.id);
    this.#pending.set(id, candidate);
    this.#fresh.push(candidate);
    this.#challenged.add(target?.id);
    if (offer.form !== "record" && offer.form !== "entry") this.#waiting.add(candidate);
    return candidate;
  }
}

/** Removing a private part may leave blanks at the ends, which a memory file would not keep. */
function tidy(offer: Offer): Offer {
  const clean = redactDraft(offer);
  return { ...clean, text: clean.text.trim() };
}

function duplicateOf({ id, text }: { id: string; text: string }): Admission {
  return { id, outcome: "duplicate", text };
}

function toFields({ requested, finished, scripted, judged, form, ownsId, ...draft }: Offer): Offer {
  return JSON.parse(JSON.stringify(draft));
}
