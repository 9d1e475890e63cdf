import { existsSync } from "node:fs";
import { isScriptedRun } from "../model/backend";
import { consentNotices } from "../model/consent";
import { vectorsAreDue } from "../model/vector-file";
import { withIndex } from "../recall/memory-index";
import { deferSweep, QUICK_SWEEP } from "../recall/refresh";
import { startWorker } from "../store/background";
import { readFacts } from "../store/facts";
import { isNews, postNotice, takeNotices } from "../store/notices";
import type { Project } from "../store/project";
import { logEvent, type Session } from "../store/session-log";
import { compareFacts } from "../text/compare";
import { oneLine } from "../text/measure";
import type { Admission } from "./admit";
import { captureConversation, savedNotices } from "./capture";
import { isModelCaptureDue, noteModelSwitch } from "./model-due";

/** What Stop, PreCompact and SessionEnd do. Returns notices for the user. */
export function endTurn(
  project: Project,
  session: Session,
  { lastReply, ended }: { lastReply?: string; ended?: boolean },
): string[] {
  const { id, transcript = "" } = session;
  logEvent(project, session, { kind: "stop" });
  if (!existsSync(transcript)) {
    // A conversation that ends before its first prompt has none.
    const isSurprise = !ended && isNews(project, `no transcript ${id}`);
    return isSurprise ? [`Carryover captured nothing: the transcript ${oneLine(transcript, 300)} was not found.`] : [];
  }
  noteModelSwitch(project, id, transcript);
  const { admissions, finished } = captureConversation(project, {
    id,
    transcript,
    lastReply,
    ended: ended || undefined,
  });
  // Nobody sees what a closing conversation or a script prints.
  const isWatched = !ended && !isScriptedRun();
  const consent = isWatched ? consentNotices(project) : [];
  // Edits by hand are taken in here, so that the next prompt need not look at every file.
  const isDeferred = !ended && deferSweep(project);
  if (!ended && !isDeferred) withIndex(project, () => {}, QUICK_SWEEP);
  if (!finished || isModelCaptureDue(project) || (!ended && vectorsAreDue(project))) startWorker(project, "all");
  else if (isDeferred) startWorker(project, "index");

  const notices = [...admissionNotices(admissions), ...factsNotices(project, admissions)];
  if (!ended) return [...notices, ...(isWatched ? takeNotices(project) : []), ...consent];
  for (const notice of notices) postNotice(project, notice);
  return [];
}

export function admissionNotices(admissions: readonly Admission[]): string[] {
  return [...savedNotices(admissions), ...conflictNotices(admissions)];
}

/** Told at once, because until it is settled the old memory goes on being recalled. */
function conflictNotices(admissions: readonly Admission[]): string[] {
  return admissions.flatMap(({ id, outcome, text, target }) =>
    outcome === "conflict"
      ? [
          `Carryover: "${oneLine(text, 80)}" differs from "${oneLine(target?.text ?? "", 80)}" To replace it: /carryover:accept ${id}`,
        ]
      : [],
  );
}

/** Only a person edits facts.md, so what was just saved cannot replace a line of it. */
function factsNotices(project: Project, admissions: readonly Admission[]): string[] {
  return admissions.flatMap(({ id, outcome, text }) => {
    const lines = outcome === "added" ? readFacts(project).lines : [];
    const line = lines.find((fact) => !fact.startsWith("#") && compareFacts(fact, text) === "conflict");
    return line ? [`Carryover: ${id} differs from "${oneLine(line, 80)}" in facts.md. Edit that file, or undo.`] : [];
  });
}
