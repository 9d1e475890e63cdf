import { join } from "node:path";
import { toDay } from "../memory/dates";
import type { Memory } from "../memory/types";
import { memoriesIn } from "../recall/catalog";
import type { Document } from "../recall/document";
import { FULL_SWEEP, withIndex } from "../recall/memory-index";
import { listFolder, readRecords, stampOf, writeAtomic } from "../store/files";
import { isNews } from "../store/notices";
import { cacheFolder, type Project } from "../store/project";
import { digest } from "../text/hash";
import { recordContradictions } from "./contradictions";
import { recordDrifts, witnessFiles } from "./drift";
import { recordPremises } from "./links";
import { tendQueue } from "./queue";
import { type Checked, checkedPath, tidyPrivateFolder } from "./tidy";
import { foldUsage } from "./usage";

/** The worker's round, after it has refreshed the index. Unless someone `waits` for it, it does only what is due. */
export function runUpkeep(project: Project, { waits }: { waits: boolean }): void {
  foldUsage(project);
  const checked = checkedPath(cacheFolder(project));
  if (waits || readRecords<Checked>(checked)[0]?.stamp !== stampOfInputs(project)) {
    const [memories, documents] = withIndex(
      project,
      (index) => {
        const documents = index.documents();
        return [memoriesIn(index, documents), documents] as const;
      },
      FULL_SWEEP,
    );
    // Taken first, so that a change during the check is not taken as checked.
    const stamp = stampOfInputs(project);
    recordDoubts(project, memories, documents);
    writeAtomic(checked, JSON.stringify({ root: project.root, stamp }), { flush: false });
  }
  if (!isNews(project, "daily round", 1) && !waits) return;
  tendQueue(project);
  tidyPrivateFolder(project);
}

/** `memories` are those of `documents`, in the same order, with the status that they have for this user. */
export function recordDoubts(project: Project, memories: readonly Memory[], documents: readonly Document[]): void {
  recordDrifts(project, memories);
  recordPremises(project, memories);
  recordContradictions(
    project,
    documents.filter((_, at) => memories[at]?.status === "active"),
  );
}

/** Changes with the memories, the commit, any file that holds an anchor, and the day. */
function stampOfInputs(project: Project): string {
  const cache = cacheFolder(project);
  const index = listFolder(cache).flatMap((name) => (name.startsWith("index-") ? [join(cache, name)] : []));
  const head = project.git ? [join(project.git.gitDir, "HEAD"), join(project.git.gitDir, "logs", "HEAD")] : [];
  return digest([toDay(), ...[...index, ...head, ...witnessFiles(project)].map(stampOf)].join());
}
