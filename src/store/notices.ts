import { join } from "node:path";
import { DAY_MS } from "../memory/dates";
import { digest } from "../text/hash";
import { readIfPresent, writeAtomic } from "./files";
import type { Owner } from "./lock";
import { defineState } from "./state";

const mailbox = defineState("notices.json", () => ({ waiting: [] as string[] }));
const MAX_WAITING = 10;

export function toldFolder(owner: Owner): string {
  return join(owner.privateDir, "told");
}

export function wasTold(owner: Owner, subject: string, withinDays = Number.POSITIVE_INFINITY): boolean {
  const toldAt = readIfPresent(join(toldFolder(owner), digest(subject)));
  return toldAt !== undefined && Date.now() - Number(toldAt) < withinDays * DAY_MS;
}

/** True when the user has not heard of this subject, which from then on they have. Takes no lock. */
export function isNews(owner: Owner, subject: string, withinDays?: number): boolean {
  if (wasTold(owner, subject, withinDays)) return false;
  writeAtomic(join(toldFolder(owner), digest(subject)), String(Date.now()), { flush: false });
  return true;
}

/** For a process with no screen: the next start or stop shows it. */
export function postNotice(owner: Owner, notice: string): void {
  mailbox.update(owner, (data) => {
    data.waiting = [...new Set([...data.waiting, notice])].slice(-MAX_WAITING);
  });
}

export function takeNotices(owner: Owner): string[] {
  return mailbox.read(owner).waiting.length === 0 ? [] : mailbox.update(owner, ({ waiting }) => waiting.splice(0));
}

export function dropNotices(owner: Owner, matches: (notice: string) => boolean): void {
  mailbox.update(owner, (data) => {
    data.waiting = data.waiting.filter((notice) => !matches(notice));
  });
}
