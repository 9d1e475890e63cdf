import { existsSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { unlock } from "../store/lock";
import { isNews, postNotice } from "../store/notices";
import { carryoverHome, openProject } from "../store/project";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";
import { refreshIndex, runDueWork, takeTurn } from "./jobs";

const LOW_PRIORITY = 10;

async function work(root: string, job: string | undefined): Promise<void> {
  const project = openProject(root);
  if (job === "index") {
    // In a line of its own, so that it never waits behind a model call.
    const token = await takeTurn(project, "indexer", false);
    if (token) refreshIndex(project);
    return token ? unlock(token) : undefined;
  }
  for (const failure of await runDueWork(project)) {
    if (isNews(project, failure, 7))
      postNotice(project, `Carryover's background work failed: ${oneLine(redact(failure), 400)}`);
  }
}

const [root = "", job] = process.argv.slice(2);
setPriority(Math.max(LOW_PRIORITY, getPriority()));
// The project or the store may have been removed since the hook ran.
if (existsSync(root) && existsSync(carryoverHome())) work(root, job);
