import { gistOf } from "../memory/gist";
import type { Project } from "../store/project";
import { type Candidate, listPending } from "../store/queue";
import type { Session } from "../store/session-log";
import { oneLine, plural } from "../text/measure";
import { recordListing } from "./confirm";

const SHOWN_AT_START = 5;

/** A numbered candidate, and under it the memory that it would replace or close. */
export function candidateLines(candidate: Candidate, number: number, width: number): string[] {
  const { type, target } = candidate;
  const line = `  ${number}. [${type}] ${oneLine(gistOf(candidate), width)}`;
  return target
    ? [
        line,
        `     would ${target.effect} ${oneLine(target.id, 60)}: ${oneLine(gistOf({ type, text: target.text }), width)}`,
      ]
    : [line];
}

/** Tells the user what waits for review, and how to answer. */
export function waitingNotices(project: Project, session: Session): string[] {
  const pending = listPending(project);
  if (pending.length === 0) return [];
  const shown = pending.slice(0, SHOWN_AT_START);
  recordListing(project, session, shown);
  return [
    `Carryover: ${plural(pending.length, "memory waits", "memories wait")} for your review`,
    ...shown.flatMap((candidate, at) => candidateLines(candidate, at + 1, 160)),
    ...(pending.length > shown.length ? [`  …and ${pending.length - shown.length} more`] : []),
    "Keep: /carryover:accept 1   Drop: /carryover:reject 1   Go through them: /carryover:review",
  ];
}
