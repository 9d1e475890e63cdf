import { existsSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../memory/dates";
import { digest } from "../text/hash";
import { readIfPresent, setback, tolerate, writeAtomic } from "./files";
import { LockBusy, type Owner } from "./lock";
import { defineState } from "./state";

const mailbox = defineState("notices.json", () => ({ waiting: [] as string[] }));
const MAX_WAITING = 10;

export function toldFolder(owner: Owner): string {
  return join(owner.privateDir, "told");
}

export function wasTold(owner: Owner, subject: string, withinDays = Number.POSITIVE_INFINITY): boolean {
  return isRecent(join(toldFolder(owner), digest(subject)), withinDays);
}

/** True when the user has not heard of this subject, which from then on they have. Takes no lock. */
export function isNews(owner: Owner, subject: string, withinDays = Number.POSITIVE_INFINITY): boolean {
  const isFirst = (path: string): boolean => {
    if (isRecent(path, withinDays)) return false;
    writeAtomic(path, String(Date.now()), { flush: false });
    return true;
  };
  const path = join(toldFolder(owner), digest(subject));
  if (!isFirst(path)) return false;
  if (!setback || isRecent(path, withinDays)) return true;
  // The store may be the very thing that cannot be written.
  return isFirst(join(require("node:os").tmpdir(), `carryover-${process.getuid?.() ?? "notices"}`, digest(path)));
}

function isRecent(path: string, withinDays: number): boolean {
  let toldAt = 0;
  if (existsSync(path)) tolerate(() => (toldAt = Number(readIfPresent(path))));
  return toldAt > 0 && Date.now() - toldAt < withinDays * DAY_MS;
}

/** For a process with no screen: the next start or stop shows it. */
export function postNotice(owner: Owner, notice: string): void {
  mailbox.update(owner, (data) => {
    data.waiting = [...new Set([...data.waiting, notice])].slice(-MAX_WAITING);
  });
}

export function takeNotices(owner: Owner): string[] {
  try {
    return mailbox.read(owner).waiting.length === 0 ? [] : mailbox.update(owner, ({ waiting }) => waiting.splice(0));
  } catch (error) {
    if (error instanceof LockBusy) return [];
    throw error;
  }
}

export function dropNotices(owner: Owner, matches: (notice: string) => boolean): void {
  mailbox.update(owner, (data) => {
    data.waiting = data.waiting.filter((notice) => !matches(notice));
  });
}
