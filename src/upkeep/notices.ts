import { join } from "node:path";
import { FOLDERS, type Memory } from "../memory/types";
import { withIndex } from "../recall/memory-index";
import { history } from "../store/change";
import { readIfPresent, readRecords, stampOf, writeAtomic } from "../store/files";
import { cacheFolder, type Project } from "../store/project";
import { placeOf } from "../store/shelves";
import { digest } from "../text/hash";
import { oneLine, plural } from "../text/measure";
import { groundsOnRecord, listDoubts } from "./doubts";

const MAX_NEWS_SHOWN = 5;
/** With more doubts than this, the count is taken from the record alone, and may be a little behind. */
const MAX_DOUBTS_READ = 30;

/** For the start of a conversation. When nothing has changed it reads no memory. */
export function upkeepNotices(project: Project): string[] {
  const onRecord = new Set(groundsOnRecord(project).map(({ id }) => id)).size;
  const count = onRecord > 0 && onRecord <= MAX_DOUBTS_READ ? listDoubts(project).length : onRecord;
  const doubts = `Carryover: ${plural(count, "memory needs", "memories need")} a look: /carryover:review`;
  return [...teamNews(project), ...(count > 0 ? [doubts] : [])];
}

/** What has reached the team shelf since the last start. The very first start only takes note of what is there. */
function teamNews(project: Project): string[] {
  const { team } = project.shelves;
  const [stampPath, knownPath] = [
    join(cacheFolder(project), "team-stamp"),
    join(project.privateDir, "team-known.json"),
  ];
  // Git replaces a file rather than edit it, which shows in its folder. Every pull writes ORIG_HEAD.
  const watched = [
    ...Object.values(FOLDERS).map((name) => join(team, name)),
    join(project.git?.gitDir ?? team, "ORIG_HEAD"),
  ];
  const stamp = team && stampOf(team) ? watched.map(stampOf).join() : "";
  if (readIfPresent(stampPath) === stamp) return [];
  const memories = stamp
    ? withIndex(project, (index) => (index.complete ? index.documents().map(({ memory }) => memory) : undefined))
    : [];
  if (!memories) return [];

  // Kept for all worktrees and never shortened, so that a change of branch is no news.
  const [known] = readRecords<{ keys: string[] }>(knownPath);
  const keys = new Set(known?.keys);
  const shared = memories.filter(({ shelf }) => shelf === "team");
  const fresh = shared.filter((memory) => !keys.has(keyOf(memory)));
  if (!known || fresh.length > 0)
    writeAtomic(knownPath, JSON.stringify({ keys: [...keys, ...fresh.map(keyOf)] }), { flush: false });
  writeAtomic(stampPath, stamp, { flush: false });
  return known && fresh.length > 0 ? describe(withoutOwn(project, fresh), shared, keys) : [];
}

function keyOf({ id, status }: Pick<Memory, "id" | "status">): string {
  return `${id} ${status}`;
}

/** Less the files that are as this user's own changes left them. */
function withoutOwn(project: Project, memories: readonly Memory[]): Memory[] {
  const written = new Map(
    history.read(project).steps.flatMap(({ files }) => files.map(({ place, after }) => [place, after])),
  );
  return memories.filter((memory) => {
    const own = written.get(placeOf(project, memory));
    return !own || own !== digest(readIfPresent(memory.path) ?? "");
  });
}

function describe(fresh: readonly Memory[], shared: readonly Memory[], known: ReadonlySet<string>): string[] {
  const replaced = new Map(shared.flatMap((old) => (old.replaced_by ? [[old.replaced_by, old.id]] : [])));
  const superseded = new Set(fresh.flatMap(({ supersedes = [] }) => supersedes));
  const lines = fresh
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .flatMap(({ id, status, gist, supersedes, replaced_by }) => {
      const old = supersedes?.[0] ?? replaced.get(id);
      const named = `${oneLine(id, 60)}: ${oneLine(gist, 120)}`;
      if (status === "active") return old ? `  replaced ${oneLine(old, 60)} with ${named}` : `  added ${named}`;
      const isRetired = known.has(keyOf({ id, status: "active" })) && !replaced_by && !superseded.has(id);
      return isRetired ? `  ${status === "done" ? "closed" : "retired"} ${named}` : [];
    });
  if (lines.length === 0) return [];
  return [
    "Carryover: since you last started, your team",
    ...lines.slice(0, MAX_NEWS_SHOWN),
    ...(lines.length > MAX_NEWS_SHOWN ? [`  …and ${lines.length - MAX_NEWS_SHOWN} more: /carryover:list`] : []),
  ];
}
