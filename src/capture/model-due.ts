import { ageOf } from "../model/age";
import { isScriptedRun, modelSwitch } from "../model/backend";
import { permittedBackend } from "../model/consent";
import { hasRoom } from "../model/ledger";
import { type Cursor, cursors, newCursor } from "../store/cursors";
import type { Project } from "../store/project";
import { readEvents } from "../store/session-log";

export const PROMPTS_PER_CALL = 10;
/** A conversation that was killed, or is left open, never reports its end. */
const IDLE_MS = 60 * 60_000;

/**
 * Records whether the model is on for the turns about to be read. Only a conversation's own hooks can tell: the worker
 * that later reads them may come from one with another environment.
 */
export function noteModelSwitch(project: Project, sessionId: string, transcript: string): void {
  const isOff = modelSwitch(project) !== undefined;
  const noted = cursors.read(project).bySession[sessionId]?.model;
  if (isScriptedRun() || (noted && (noted === "off") === isOff)) return;
  const starts = readEvents(project, sessionId).filter(({ kind, agent }) => kind === "start" && !agent);
  cursors.update(project, ({ bySession }) => {
    const cursor = { ...newCursor(transcript), ...bySession[sessionId] };
    // Of a run that crashed before its first Stop, nobody knows whether the model was on.
    const from = noted || starts.length > 1 ? cursor.prompts : 0;
    bySession[sessionId] = { ...cursor, model: isOff ? "off" : { from, read: from } };
  });
}

/** Cheap enough for every Stop: it reads no turns. */
export function isModelCaptureDue(project: Project): boolean {
  const backend = permittedBackend(project);
  return backend !== undefined && dueConversations(project).length > 0 && hasRoom(backend, "capture");
}

/** The newest first. Those whose replies were of no use come last, and unless someone `insists` only after a wait. */
export function dueConversations(project: Project, insists = false): string[] {
  const failures = ({ model }: Cursor): number => (model !== "off" && model?.backOff?.failures) || 0;
  return Object.entries(cursors.read(project).bySession)
    .filter(([, cursor]) => isDue(cursor, insists))
    .reverse()
    .sort(([, a], [, b]) => failures(a) - failures(b))
    .map(([id]) => id);
}

function isDue({ model, prompts, ended, transcript }: Cursor, insists: boolean): boolean {
  if (!model || model === "off" || prompts <= model.read) return false;
  if (!insists && Date.now() < (model.backOff?.until ?? 0)) return false;
  return prompts - model.read >= PROMPTS_PER_CALL || Boolean(ended) || ageOf(transcript) > IDLE_MS;
}
