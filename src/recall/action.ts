import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";
import type { Memory } from "../memory/types";
import type { Project } from "../store/project";
import type { Session } from "../store/session-log";
import { loadSettings } from "../store/settings";
import { isTelling, scenesOf } from "../text/concepts";
import { toTerms } from "../text/terms";
import { isCurrent } from "./catalog";
import { deliver, type Recall, readContext, recalledNotice, toShow } from "./context";
import { type MemoryIndex, withIndex } from "./memory-index";
import { covers, fileKeys } from "./paths";
import { isOtherTask } from "./prompt";
import { errorQuery } from "./query";
import { Block } from "./render";
import { findHits, hasAnyOf } from "./search";

const MAX_MEMORIES = 2;
const BUDGET_TOKENS = 400;
/** Per key. Past this many, memories on one path are read no further. */
const MAX_READ = 40;

/** The memories tied to a file that was just read or changed. */
export function recallForFile(project: Project, session: Session, path: string): Recall {
  const absolute = resolve(project.root, path);
  const file = relative(project.root, existsSync(absolute) ? realpathSync.native(absolute) : absolute).replaceAll(
    "\\",
    "/",
  );
  if (file.startsWith("../") || isAbsolute(file)) return { notices: [] };
  return recallAtAction(project, session, file, (index, isNew) => memoriesOnFile(index, file, MAX_MEMORIES, isNew));
}

/** The pitfall behind a failed command. */
export function recallForFailure(project: Project, session: Session, command: string, output: string): Recall {
  const gate = loadSettings(project).settings.minScoreThreshold;
  const query = errorQuery(command, output);
  // One command fails in many ways, so the error itself has to match.
  const typed = new Set(toTerms(query.prose));
  const symptoms = query.words.filter(
    ({ term }) => !typed.has(term) && isTelling(term) && !scenesOf([term]).includes("debug"),
  );
  return recallAtAction(project, session, "a failed command", (index, isNew) =>
    findHits(index, query)
      .filter(({ memory, score }) => memory.type === "pitfall" && score >= gate && isNew(memory))
      .filter((hit) => hasAnyOf(hit, symptoms))
      .map(({ memory }) => memory),
  );
}

/** Those with the narrowest paths first. */
export function memoriesOnFile(
  index: MemoryIndex,
  file: string,
  limit: number,
  isWanted: (memory: Memory) => boolean,
): Memory[] {
  const found = new Set<Memory>();
  for (const key of fileKeys(file)) {
    for (const document of index.each(key, MAX_READ)) {
      const { memory } = document;
      const fits =
        memory.type !== "session" && isWanted(memory) && memory.paths?.some((pattern) => covers(pattern, file));
      if (fits && !isOtherTask(index.project, memory) && isCurrent(index, document)) found.add(memory);
      if (found.size >= limit) return [...found];
    }
  }
  return [...found];
}

function recallAtAction(
  project: Project,
  session: Session,
  about: string,
  find: (index: MemoryIndex, isNew: (memory: Memory) => boolean) => Memory[],
): Recall {
  const { seen } = readContext(project, session);
  const memories = withIndex(project, (index) => find(index, ({ id }) => !seen.has(id))).slice(0, MAX_MEMORIES);
  if (memories.length === 0) return { notices: [] };
  const block = new Block(BUDGET_TOKENS);
  for (const entry of toShow(
    project,
    memories.map((memory) => ({ memory })),
  ))
    block.addEntry(entry);
  const { context, notices } = deliver(project, session, block, { kind: "tool", about });
  return { context, notices: [...recalledNotice(block), ...notices] };
}
