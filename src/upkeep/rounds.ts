import { join } from "node:path";
import { toDay } from "../memory/dates";
import { memoriesIn } from "../recall/catalog";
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
  // Taken first, so that a change during the check is not taken as checked.
  const stamp = stampOfInputs(project);
  if (waits || readRecords<Checked>(checked)[0]?.stamp !== stamp) {
    checkMemories(project);
    writeAtomic(checked, JSON.stringify({ root: project.root, stamp }), { flush: false });
  }
  if (!isNews(project, "daily round", 1) && !waits) return;
  tendQueue(project);
  tidyPrivateFolder(project);
}

/** Runs every check and records what it finds. `uncompared` counts the new memories beyond `comparisons`. */
export function checkMemories(project: Project, comparisons = Number.POSITIVE_INFINITY) {
  const { documents, memories, unreadable } = withIndex(
    project,
    (index) => {
      const documents = index.documents();
      return { documents, memories: memoriesIn(index, documents), unreadable: index.problems() };
    },
    FULL_SWEEP,
  );
  recordDrifts(project, memories);
  recordPremises(project, memories);
  const active = documents.filter((_, at) => memories[at]?.status === "active");
  return { documents, memories, unreadable, uncompared: recordContradictions(project, active, comparisons) };
}

/** Changes with the memories, the commit, any file that holds an anchor, and the day. */
function stampOfInputs(project: Project): string {
  const cache = cacheFolder(project);
  const index = listFolder(cache).flatMap((name) => (name.startsWith("index-") ? [join(cache, name)] : []));
  const head = project.git ? [join(project.git.gitDir, "HEAD"), join(project.git.gitDir, "logs", "HEAD")] : [];
  return digest([toDay(), ...[...index, ...head, ...witnessFiles(project)].map(stampOf)].join());
}
