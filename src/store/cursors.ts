import { defineState } from "./state";

export type Task = { text: string; status: "pending" | "in_progress" | "completed" | "deleted" };

/** How far one conversation has been read, and what its hand-over note is made from. */
export type Cursor = {
  transcript: string;
  /** In bytes. It moves only once everything before it is stored. */
  offset: number;
  /** Of the bytes before the offset. */
  mark?: string;
  /** The archive files that hold its turns. */
  days: string[];
  /** How many turns the person has typed. */
  prompts: number;
  /** The last prompt was off the record, so the replies to it are too. */
  muted?: boolean;
  ended?: boolean;
  files: string[];
  tasks: Task[];
  /** What the latest reply named as open or next. */
  outlook?: Task[];
  /** The last few things asked for, leaving out prompts that gave candidates. */
  requests: string[];
  /** The note's place, and a digest by which an edit by hand is noticed. */
  note?: { id: string; place: `personal/${string}`; digest: string };
  /** Absent until one of the conversation's own hooks has seen whether the model is on. */
  model?: ModelProgress | "off";
};

/** How far the model has read, counted in prompts. */
export type ModelProgress = {
  /** Earlier ones were said while it was off, and are not even shown as context. */
  from: number;
  read: number;
  /** After replies that were of no use or could not be stored, which may be down to these very turns. */
  backOff?: { failures: number; until: number };
};

export const cursors = defineState("cursors.json", () => ({ bySession: {} as Record<string, Cursor> }));

export function newCursor(transcript: string): Cursor {
  return { transcript, offset: 0, days: [], prompts: 0, files: [], tasks: [], requests: [] };
}
