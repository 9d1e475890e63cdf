import type { Level, MemoryType, Turn } from "../../memory/types";
import type { Sentence } from "./sentences";

/** A turn, read into sentences. */
export type Speech = { turn: Turn; sentences: Sentence[] };

/** What the person said, and the assistant's replies to it. */
export type Exchange = { prompt?: Speech; replies: Speech[]; before?: Exchange };

/** What a rule found, before it is given tags, paths and its source's fields. */
export type Claim = {
  type: MemoryType;
  text: string;
  confidence: Level;
  /** The sentence to quote, and the turn that holds it. */
  quote: string;
  source: Turn;
  /** The other turns that it draws on. */
  context?: Turn[];
  /** Its subject is a pronoun that the turn does not explain. */
  lacksSubject?: boolean;
  /** False for a request to remember that needs a review. */
  requested?: boolean;
  finished?: boolean;
};
