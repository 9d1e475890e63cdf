import { gistOf } from "../memory/gist";
import type { Project } from "../store/project";
import { type Candidate, listPending } from "../store/queue";
import type { Session } from "../store/session-log";
import { oneLine, plural } from "../text/measure";
import { recordListing } from "./confirm";

const SHOWN_AT_START = 5;

/** An import also brings what no longer holds, which must not pass for current. */
export function labelOf({ type, status = "active", global }: Candidate): string {
  return `[${type}${status === "active" ? "" : `, ${status}`}${global ? ", every project" : ""}]`;
}

/** Where it came from. A quote that only repeats the text is left out. */
export function originOf({
  text,
  source,
  source_quote,
  source_range,
  source_session_id,
}: Candidate): string | undefined {
  const bare = (words: string): string => words.toLowerCase().replace(/[\s\p{P}]/gu, "");
  if (source === "mcp") return "Claude's own proposal";
  if (source_quote && bare(source_quote) !== bare(text)) return `"${source_quote}"`;
  return source_session_id ? undefined : source_range;
}

/** A numbered candidate, and under it the memory that it would replace or close. */
export function candidateLines(candidate: Candidate, number: number, width: number): string[] {
  const { type, target } = candidate;
  const line = `  ${number}. ${labelOf(candidate)} ${oneLine(gistOf(candidate), width)}`;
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
    "Answer: /carryover:accept 1, /carryover:reject 1 or /carryover:review",
  ];
}
