import { gistOf } from "../memory/gist";
import type { Draft, Memory } from "../memory/types";
import { isCurrent, memoryById } from "../recall/catalog";
import type { MemoryIndex } from "../recall/memory-index";
import { readFacts } from "../store/facts";
import { readHostNotes } from "../store/host-notes";
import type { Project } from "../store/project";
import type { Candidate, Source } from "../store/queue";
import { compareFacts, finishes, type Relation } from "../text/compare";
import { fingerprint } from "../text/hash";
import { toTerms } from "../text/terms";
import { nearestDocuments, Pool } from "./neighbours";

/** A draft on its way in, with what its source knows about it. */
export type Offer = Draft & {
  /** A person asked for it to be remembered. */
  requested?: boolean;
  /** It reports work as finished. */
  finished?: boolean;
  /** No person was there, so it may only be queued. */
  scripted?: boolean;
  /** A memory that the model takes it to replace, close or repeat. */
  judged?: { id: string; effect: "replace" | "close" | "repeat" };
  /**
   * For an import. A `remark` was made in a conversation or a commit, and a later one may overturn it. A `record` is a
   * whole file, and an `entry` a line of a store: their author kept them apart, so they are not compared with each other.
   */
  form?: "remark" | "record" | "entry";
  /** Whatever has its id came from it, however a person has reworded that since. */
  ownsId?: boolean;
};

/** The share of terms that two wordings of one quote have in common, at the least. */
const SAME_QUOTE_OVERLAP = 0.3;
/** The share of a draft's terms that a line of CLAUDE.md must hold to have said it already. */
const KNOWN_OVERLAP = 0.8;

/** How an offer stands to the shelves: the memory that it repeats, or the one that it would replace or close. */
export function judgeAgainstShelves(
  index: MemoryIndex,
  offer: Offer,
  source: Source,
  global: boolean,
): { repeats?: Memory; target?: Candidate["target"]; overturnedBy?: string } {
  if (index.size === 0) return {};
  const namesake = offer.id ? memoryById(index, offer.id) : undefined;
  if (namesake && isImportOf(namesake, offer)) return { repeats: namesake };
  const near = nearestDocuments(index, offer.text).filter(
    ({ memory }) =>
      (!global || memory.shelf === "global") && (memory.type === "session") === (offer.type === "session"),
  );
  const current = near.filter((document) => isCurrent(index, document)).map(({ memory }) => memory);
  const named = offer.judged && memoryById(index, offer.judged.id);
  const judged = named?.status === "active" ? named : undefined;
  const target = (memory: Memory | undefined, effect: "replace" | "close"): { target?: Candidate["target"] } => ({
    target: memory && { id: memory.id, text: memory.text, effect },
  });

  const todo =
    offer.judged?.effect === "close" && judged?.type === "todo"
      ? judged
      : current.find(({ type, gist }) => offer.finished && type === "todo" && finishes(gist, offer.text));
  if (todo) return target(todo, "close");
  const edition = current.find((memory) => isEarlierEdition(memory, offer));
  if (edition) return target(edition, "replace");
  // Saying an old choice again is a change of mind. Importing it again is not.
  const repeats = (source === "import" ? near.map(({ memory }) => memory) : current).find(
    (memory) => relate(memory, offer, source) === "duplicate",
  );
  if (repeats || (judged && offer.judged?.effect === "repeat")) return { repeats: repeats ?? judged };
  if ((offer.status ?? "active") !== "active") return {};
  const isSettled = ({ id }: Memory): boolean => offer.supersedes?.includes(id) ?? false;
  if (offer.judged?.effect === "replace" && judged) return target(judged, "replace");
  const rival = current.find((memory) => !isSettled(memory) && relate(memory, offer, source) === "conflict");
  if (rival && predates(offer, rival)) return { overturnedBy: rival.id };
  return target(rival, offer.finished && rival?.type === "todo" ? "close" : "replace");
}

/** For a stored memory or candidate that has the offer's id. */
export function isImportOf(namesake: Draft, offer: Offer): boolean {
  return Boolean(offer.ownsId) || namesake.text === offer.text;
}

/** The record's file was imported before, and has changed since. */
export function isEarlierEdition(stored: Draft, offer: Offer): boolean {
  return offer.form === "record" && stored.source_range === offer.source_range;
}

/** An old remark is history, not a reason to replace what was settled after it. */
export function predates({ form, date }: Offer, other: { date: string }): boolean {
  return form === "remark" && date !== undefined && date < other.date;
}

export function relate(stored: Draft, fresh: Draft, source: Source): Relation {
  if (fingerprint(stored.text) === fingerprint(fresh.text)) return "duplicate";
  if (stored.type === "session" || fresh.type === "session") return "distinct";
  if (source === "model" && isSameUtterance(stored, fresh)) return "duplicate";
  const [storedGist, freshGist] = [gistOf(stored), gistOf(fresh)];
  const relation = compareFacts(storedGist, freshGist);
  // Two long records may differ in what their gists leave out.
  const isWhole =
    freshGist.length >= fresh.text.length * 0.8 && (stored.status ?? "active") === (fresh.status ?? "active");
  const isOpposite = stored.polarity && fresh.polarity && stored.polarity !== fresh.polarity && source === "import";
  return relation === "duplicate" && (!isWhole || isOpposite) ? "distinct" : relation;
}

/** The rules and the model each made something of the same words. */
export function isSameUtterance(a: Draft, b: Draft): boolean {
  if (!a.source_quote || !b.source_quote || a.source_session_id !== b.source_session_id) return false;
  const sharesQuote = a.source_quote.includes(b.source_quote) || b.source_quote.includes(a.source_quote);
  return sharesQuote && Math.max(overlap(a.text, b.text), overlap(b.text, a.text)) >= SAME_QUOTE_OVERLAP;
}

/** A test for whether CLAUDE.md, the host's own memory or facts.md says something already. */
export function alreadySaid(project: Project): (draft: Draft) => boolean {
  let lines: Pool<{ text: string }> | undefined;
  return ({ text }) => {
    lines ??= new Pool(toStatements([readHostNotes(project), ...readFacts(project).lines].join("\n")));
    return lines.nearest(text).some((line) => {
      const relation = compareFacts(line.text, text);
      return relation === "duplicate" || (relation === "distinct" && overlap(text, line.text) >= KNOWN_OVERLAP);
    });
  };
}

function toStatements(markdown: string): { text: string }[] {
  const lines = markdown.split("\n").map((line) => line.replace(/^\s*(?:[-*+>]|\d+\.)\s*|\*\*/g, "").trim());
  const sentences = lines.flatMap((line) => line.split(/(?<=[.!;] |[。！；])/));
  return [...new Set([...lines, ...sentences])]
    .filter((text) => text && !text.startsWith("#"))
    .map((text) => ({ text }));
}

/** The share of one text's terms that another has. */
export function overlap(text: string, other: string): number {
  const [terms, others] = [new Set(toTerms(text)), new Set(toTerms(other))];
  return [...terms].filter((term) => others.has(term)).length / Math.max(1, terms.size);
}
