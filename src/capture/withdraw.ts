import type { Draft, Turn } from "../memory/types";
import { history, undoChange } from "../store/change";
import { readIfPresent } from "../store/files";
import { postNotice } from "../store/notices";
import type { Project } from "../store/project";
import { queue } from "../store/queue";
import { pathOf, readMemory } from "../store/shelves";
import { digest } from "../text/hash";
import { oneLine } from "../text/measure";
import { reportsFailedFix, takesBack } from "./rules/extract";

/** Drops what the last exchange gave, when this prompt takes it back or says that its fix did not work. */
export function withdraw(project: Project, prompt: Turn, earlier: readonly Turn[]): void {
  const exchange = earlier.slice(
    Math.max(
      0,
      earlier.findLastIndex(({ role }) => role === "user"),
    ),
  );
  const isFrom = (turns: readonly Turn[], { source_session_id, source_quote }: Draft): boolean =>
    turns.some(
      ({ session_id, content }) => session_id === source_session_id && source_quote && content.includes(source_quote),
    );
  if (takesBack(prompt)) {
    const isWithdrawn = (draft: Draft): boolean => isFrom(exchange.slice(0, 1), draft);
    dropCandidates(project, isWithdrawn);
    undoSave(project, isWithdrawn);
  } else if (reportsFailedFix(prompt)) {
    dropCandidates(project, (draft) => draft.type === "pitfall" && isFrom(exchange, draft));
  }
}

function dropCandidates(project: Project, isWithdrawn: (draft: Draft) => boolean): void {
  queue.update(project, (data) => {
    data.pending = data.pending.filter((candidate) => candidate.confirmations > 1 || !isWithdrawn(candidate));
  });
}

/** Only while saving it unreviewed is still the last change. */
function undoSave(project: Project, isWithdrawn: (draft: Draft) => boolean): void {
  const { files = [], dequeued = [] } = history.read(project).steps.at(-1) ?? {};
  const [file, ...others] = files;
  const isUntouched = ({ place, after }: (typeof files)[number]): boolean =>
    digest(readIfPresent(pathOf(project, place)) ?? "") === after;
  if (!file || file.before || others.length + dequeued.length > 0 || !isUntouched(file)) return;
  const { memory } = readMemory(project, file.place);
  if (!isWithdrawn(memory)) return;
  undoChange(project);
  postNotice(project, `Carryover took back ${memory.id}: "${oneLine(memory.gist, 120)}"`);
}
