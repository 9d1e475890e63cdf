import { fileFor, type Settlement, settle, type Verdict } from "../capture/confirm";
import { memoryById } from "../recall/catalog";
import { type MemoryIndex, withIndex } from "../recall/memory-index";
import { withLock } from "../store/lock";
import type { Project } from "../store/project";
import { type Candidate, listPending } from "../store/queue";
import { newPlace, presentShelves, redactDraft } from "../store/shelves";

/** `edited` is what the target says now, if that is not what it said at queueing. Accepting then leaves it alone. */
export type Card = Candidate & { edited?: string };
export type Inbox = { candidates: Card[]; total: number; canShare: boolean };
export type Preview = { name: string; content: string };
/** `shown` is the file that the person saw, which sharing needs. */
export type Answer = Verdict & { shown?: string };

const SHOWN = 30;

export function readInbox(project: Project): Inbox {
  const pending = listPending(project);
  const candidates = withIndex(project, (index) =>
    pending.slice(0, SHOWN).map((candidate) => toCard(index, candidate)),
  );
  return { candidates, total: pending.length, canShare: presentShelves(project).includes("team") };
}

export function previewShare(project: Project, { id, text }: Omit<Verdict, "choice">): Preview {
  const candidate = listPending(project).find((waiting) => waiting.id === id);
  if (!candidate) throw new Error(`${id} is no longer waiting`);
  const target = withIndex(project, (index) => toCard(index, candidate)).edited ? undefined : candidate.target;
  const worded = { ...(text ? redactDraft({ ...candidate, text }) : candidate), target };
  return { name: newPlace("team", worded).replace("team", ".claude-mem"), content: fileFor(worded, "team") };
}

export function answerCandidate(project: Project, { shown, ...verdict }: Answer): Settlement {
  return withLock(project, () => {
    if (verdict.choice === "share" && shown !== previewShare(project, verdict).content)
      throw new Error("the file is not the one that was shown; look at it again");
    return settle(project, [verdict])[0] as Settlement;
  });
}

function toCard(index: MemoryIndex, candidate: Candidate): Card {
  const now = candidate.target && memoryById(index, candidate.target.id)?.text;
  return { ...candidate, edited: now === candidate.target?.text ? undefined : now };
}
