import { askModel } from "../model/ask";
import { permittedBackend } from "../model/consent";
import { backOffMs, hasRoom } from "../model/ledger";
import { readArchive } from "../store/archive";
import { cursors, type ModelProgress } from "../store/cursors";
import { withLock } from "../store/lock";
import { postNotice } from "../store/notices";
import type { Project } from "../store/project";
import { admit } from "./admit";
import { type Batch, inputFor, nextBatch } from "./model-batch";
import { dueConversations } from "./model-due";
import { Findings, INSTRUCTIONS, toOffer } from "./model-findings";
import { worthAModelCall } from "./rules/extract";
import { admissionNotices } from "./turn-end";

/** More than this from one batch is a model that has lost its judgement, and would flood the queue. */
const MAX_FINDINGS = 12;

/** Has the model read the turns that are due, as far as the cap allows. Stops at a failure, and returns its message. */
export async function captureByModel(project: Project, insists: boolean): Promise<string | undefined> {
  for (;;) {
    const backend = permittedBackend(project);
    const due = backend && hasRoom(backend, "capture", insists) && takeBatch(project, insists);
    if (!due) return undefined;
    const { id, days, batch } = due;
    if (!worthAModelCall(batch.fresh.flat())) {
      moveOn(project, id, batch);
      continue;
    }
    const input = inputFor(project, batch);
    const question = { instructions: INSTRUCTIONS, input, reply: Findings, insists };
    const { value, failure } = await askModel(project, { purpose: "capture", ...question });
    // Moving on ends the wait. It is set first so that a queue which cannot be written does not cost a call each turn.
    if (value || failure?.kind === "reply") backOff(project, id);
    if (!value) return failure?.message;

    withLock(project, () => {
      // Read again, since something may have been forgotten during the call.
      const sent = new Set([...batch.earlier, ...batch.fresh].flat().map(({ uuid }) => uuid));
      const turns = readArchive(project, days, id).filter(({ uuid }) => sent.has(uuid));
      const shownIds = input.memories.map((memory) => memory.id);
      const offers = value.findings.flatMap((finding) => toOffer(finding, turns, shownIds) ?? []);
      const admissions = admit(project, offers.slice(0, MAX_FINDINGS), { source: "model" });
      moveOn(project, id, batch);
      for (const notice of admissionNotices(admissions)) postNotice(project, notice);
    });
  }
}

/** Under the lock, so that the cursor and the archive agree. */
function takeBatch(project: Project, insists: boolean): { id: string; days: string[]; batch: Batch } | undefined {
  return withLock(project, () => {
    const [id = ""] = dueConversations(project, insists);
    const cursor = cursors.read(project).bySession[id];
    if (!cursor?.model || cursor.model === "off") return undefined;
    return { id, days: cursor.days, batch: nextBatch(project, id, cursor, cursor.model) };
  });
}

function moveOn(project: Project, sessionId: string, { through }: Batch): void {
  updateProgress(project, sessionId, ({ from, read }) => ({ from, read: Math.max(read, through) }));
}

function backOff(project: Project, sessionId: string): void {
  updateProgress(project, sessionId, (progress) => {
    const failures = (progress.backOff?.failures ?? 0) + 1;
    return { ...progress, backOff: { failures, until: Date.now() + backOffMs(failures) } };
  });
}

function updateProgress(project: Project, sessionId: string, change: (progress: ModelProgress) => ModelProgress): void {
  cursors.update(project, ({ bySession }) => {
    const cursor = bySession[sessionId];
    if (cursor?.model && cursor.model !== "off") cursor.model = change(cursor.model);
  });
}
