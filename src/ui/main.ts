import { messageOf } from "../store/files";
import { openProject } from "../store/project";
import { watchLifetime } from "./lifetime";
import { servePage } from "./server";

export { servePage };

/** What a server that runs on its own tells the process that started it. */
export type Started = { url: string } | { error: string };

async function serveAlone(root: string, port: number): Promise<void> {
  const tell = (started: Started, then?: () => void) => process.send?.(started, undefined, undefined, then);
  try {
    tell({ url: await servePage(openProject(root), port, watchLifetime(process.exit)) });
  } catch (error) {
    tell({ error: messageOf(error) }, () => process.exit(1));
  }
}

if (process.argv[1]?.endsWith("ui.cjs")) serveAlone(process.argv[2] ?? ".", Number(process.argv[3]));
