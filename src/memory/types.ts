export const MEMORY_TYPES = ["decision", "convention", "pitfall", "entity", "todo", "preference", "session"] as const;
export const STATUSES = ["active", "deprecated", "done"] as const;
export const POLARITIES = ["positive", "negative"] as const;
export const LEVELS = ["high", "medium", "low"] as const;
/** In order of precedence: an earlier shelf may hide a memory on a later one. */
export const SHELVES = ["personal", "team", "global"] as const;

export type MemoryType = (typeof MEMORY_TYPES)[number];
export type Status = (typeof STATUSES)[number];
export type Polarity = (typeof POLARITIES)[number];
export type Level = (typeof LEVELS)[number];
export type Shelf = (typeof SHELVES)[number];

export const FOLDERS: Record<MemoryType, string> = {
  decision: "decisions",
  convention: "conventions",
  pitfall: "pitfalls",
  entity: "entities",
  todo: "todos",
  preference: "preferences",
  session: "sessions",
};

/** The front matter of a memory file, under the names that it has there. Dates are YYYY-MM-DD. */
export type Fields = {
  id: string;
  type: MemoryType;
  title: string;
  date: string;
  status: Status;
  tags: string[];
  /** What someone would type when the memory matters. */
  cues: string[];
  /** Files and globs, relative to the project's root. */
  paths: string[];
  polarity: Polarity;
  confidence: Level;
  importance: Level;
  topic: string;
  pinned: boolean;
  /** The git branch on which it was said. */
  branch: string;
  last_verified: string;
  source_session_id: string;
  source_quote: string;
  /** Where the source is: `FIRST..LAST` timestamps of turns, a file or a commit. */
  source_range: string;
  supersedes: string[];
  replaced_by: string;
  related: string[];
  depends_on: string[];
};

/** Something that could become a memory. Every source produces these. */
export type Draft = Partial<Fields> & { type: MemoryType; text: string };

export type Memory = Draft &
  Pick<Fields, "id" | "date" | "status" | "tags"> & {
    /** What recall shows: the whole text when it is short. */
    gist: string;
    shelf: Shelf;
    /** Absolute. */
    path: string;
  };

/** What the person typed or the assistant replied, with secrets removed. Also a line of the archive. */
export type Turn = {
  role: "user" | "assistant";
  content: string;
  timestamp: string;
  session_id: string;
  uuid: string;
  branch?: string;
  /** From `claude -p` or the Agent SDK, where no person may be watching. */
  scripted?: boolean;
};
