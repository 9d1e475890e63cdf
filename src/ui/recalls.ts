import { statSync } from "node:fs";
import { DAY_MS } from "../memory/dates";
import { type ModelStatus, modelStatus } from "../model/status";
import { memoryById } from "../recall/catalog";
import { withIndex } from "../recall/memory-index";
import { readRecords } from "../store/files";
import type { Project } from "../store/project";
import { listSessionLogs, type SessionEvent } from "../store/session-log";
import { type Row, toRow } from "./listing";

export type Recalled = Pick<SessionEvent, "at" | "kind" | "agent" | "about" | "tokens"> & { rows: Row[] };
export type Recalls = {
  days: number;
  prompts: number;
  /** How many of the prompts were given a memory. */
  answered: number;
  tokens: number;
  latest: Recalled[];
  model: ModelStatus;
};

const DAYS = 7;
const SHOWN = 100;

/** What the hooks added to conversations lately, and what it cost. */
export function readRecalls(project: Project): Recalls {
  const since = Date.now() - DAYS * DAY_MS;
  const events = listSessionLogs(project)
    .filter((log) => (statSync(log, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= since)
    .flatMap((log) => readRecords<SessionEvent>(log))
    .filter(({ at, off }) => at >= since && !off);
  const prompts = events.filter(({ kind }) => kind === "prompt");
  const injections = events.filter(({ tokens }) => tokens).sort((a, b) => b.at - a.at);
  const latest = withIndex(project, (index) =>
    injections.slice(0, SHOWN).map(({ at, kind, agent, about, tokens, ids = [] }) => ({
      at,
      kind,
      agent,
      about,
      tokens,
      rows: ids.flatMap((id) => memoryById(index, id) ?? []).map(toRow),
    })),
  );
  return {
    days: DAYS,
    prompts: prompts.length,
    answered: prompts.filter(({ tokens }) => tokens).length,
    tokens: injections.reduce((sum, { tokens = 0 }) => sum + tokens, 0),
    latest,
    model: modelStatus(project),
  };
}
