import { existsSync } from "node:fs";
import { join } from "node:path";
import { isScripted } from "../capture/transcript";
import { listFolder } from "../store/files";
import { builtInMemoryFolder, hostProjectFolder } from "../store/host-notes";
import { isNews } from "../store/notices";
import type { Project } from "../store/project";
import type { Session } from "../store/session-log";
import { plural } from "../text/measure";

/** A start has no time to search the tree, as the import itself does. */
const USUAL_PARENTS = ["", "doc", "docs", "architecture", "doc/architecture", "docs/architecture"];
const USUAL_FOLDERS = ["adr", "adrs", "decisions"];

/** At a project's first start with a person there: what could be imported, going by file names alone. */
export function importNotices(project: Project, session: Session): string[] {
  if (isScripted(process.env.CLAUDE_CODE_ENTRYPOINT) || !isNews(project, "import")) return [];
  const count = (folder: string, isWanted: (name: string) => boolean): number =>
    existsSync(`${folder}/`) ? listFolder(folder).filter(isWanted).length : 0;
  const records = USUAL_PARENTS.flatMap((parent) => USUAL_FOLDERS.map((name) => join(project.root, parent, name)))
    .map((folder) => count(folder, (name) => /^(?:adr[-_]?)?\d(?!.*template).*\.md$/i.test(name)))
    .reduce((sum, inFolder) => sum + inFolder);
  const conversations = count(
    hostProjectFolder(project.root),
    (name) => /^(?!agent-).*\.jsonl$/.test(name) && name !== `${session.id}.jsonl`,
  );
  const found = [
    records > 0 && plural(records, "decision record"),
    conversations > 0 && plural(conversations, "past conversation"),
    count(builtInMemoryFolder(project), (name) => name.endsWith(".md")) > 0 && "Claude Code's own memory notes",
    existsSync(join(project.root, "memory", "memory.jsonl")) && "a JSONL memory store",
  ].filter(Boolean);
  return found.length > 0
    ? [`Carryover found ${found.join(", ")}. To queue what they hold for your review: /carryover:import`]
    : [];
}
