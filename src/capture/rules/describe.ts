import type { Draft, MemoryType } from "../../memory/types";
import { classify } from "./classify";
import { toPlain } from "./cue";
import { directs, prohibits, statesTaste } from "./cues/conventions";
import { leavesOpen, tellsPurpose } from "./cues/facts";
import { showsSymptom } from "./cues/problems";
import { pathsIn, tagsOf, toolsIn, topicOf } from "./subjects";

/** The opening of a long record says what it is about. */
const MAX_LENGTH_READ = 600;

export type Description = Pick<Draft, "type" | "tags" | "paths" | "polarity" | "topic">;

/** The fields that can be read off a memory's text. */
export function describe(text: string): Description {
  return describeAs(typeOf(text), text);
}

export function describeAs(type: MemoryType, text: string): Description {
  const opening = text.slice(0, MAX_LENGTH_READ);
  const topic = topicOf(opening);
  const isNegative = type === "pitfall" || (type !== "todo" && type !== "entity" && prohibits(toPlain(opening)));
  return {
    type,
    tags: tagsOf(opening),
    paths: pathsIn(opening),
    polarity: isNegative ? "negative" : "positive",
    ...(topic && { topic }),
  };
}

/** For text already known to be worth keeping, so a weak cue is enough. */
export function typeOf(text: string): MemoryType {
  const opening = text.slice(0, MAX_LENGTH_READ);
  const plain = toPlain(opening);
  const kind = classify({ text: opening, plain, around: plain, correcting: false });
  if (kind && !kind.finished) return kind.type;
  if (statesTaste(plain)) return "preference";
  if (leavesOpen(plain)) return "todo";
  if (prohibits(plain)) return "convention";
  if (showsSymptom(plain)) return "pitfall";
  if (tellsPurpose(plain)) return "entity";
  if (directs(plain)) return toolsIn(opening).length > 0 ? "decision" : "convention";
  return /\b(?:is|are|runs?|lives?)\b|[是在]/.test(plain) ? "entity" : "convention";
}
