import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { errorCode, listFolder, makePrivateFolder, messageOf, sleep, tolerate, uptime } from "./files";

/** Whatever has private state: a project, or the user across projects. */
export type Owner = {
  privateDir: string;
  /** When a hook must have answered, in epoch milliseconds. Absent where waiting does no harm. */
  deadline?: number;
};

const WAIT_MS = 60_000;
/** A holder that shows no sign of life for this long is hung, or its process id was reused. */
const SILENCE_MS = 30_000;

/** The wait for the lock ran out. Nothing was changed. */
export class LockBusy extends Error {}

const held = new Map<string, string>();

/** Runs `work` as the only writer. It may be nested; each nested call is a sign of life. */
export function withLock<Result>({ privateDir, deadline }: Owner, work: () => Result): Result {
  const lock = join(privateDir, "lock");
  const ownToken = held.get(lock);
  if (ownToken) {
    // Fails if the lock was taken away, so that a holder who wakes from a long sleep writes nothing more.
    writeFileSync(ownToken, ".", { flag: "r+" });
    return work();
  }
  const giveUp = uptime() + (deadline ? deadline - Date.now() : WAIT_MS);
  let token = tryLock(lock);
  for (; !token; token = tryLock(lock)) {
    if (uptime() > giveUp) throw new LockBusy(`another Carryover process holds ${lock}; try again`);
    sleep(2 + Math.random() * 10);
  }
  held.set(lock, token);
  try {
    return work();
  } finally {
    held.delete(lock);
    unlock(token);
  }
}

/**
 * A lock is a folder with one file in it, named for its holder. A rename lands only where no full folder stands, and a
 * dead holder's file is removed by its unique name, so two processes that both find it dead cannot both get in.
 */
export function tryLock(lock: string, silenceMs = SILENCE_MS): string | undefined {
  const unique = `${process.pid}-${Math.random().toString(36).slice(2)}`;
  const [name, draft] = [`${unique}@${processSpace()}`, `${lock}.${unique}.tmp`];
  try {
    makePrivateFolder(draft);
    writeFileSync(join(draft, name), "");
    for (const holder of listFolder(lock)) {
      // Both times are the file system's, so it does not matter what any process takes the time to be.
      const silence = touchedAt(join(draft, name)) - touchedAt(join(lock, holder));
      if (silence < silenceMs && mayBeRunning(holder)) return undefined;
      unlock(join(lock, holder));
    }
    renameSync(draft, lock);
    return join(lock, name);
  } catch (error) {
    const { syscall } = error as NodeJS.ErrnoException;
    const lostRace = syscall === "rename" ? ["ENOTEMPTY", "EEXIST", "EPERM"] : syscall === "scandir" ? ["ENOENT"] : [];
    if (lostRace.includes(errorCode(error) ?? "")) return undefined;
    throw new Error(`cannot write ${lock}: ${messageOf(error)}`);
  } finally {
    if (existsSync(draft)) tolerate(() => rmSync(draft, { recursive: true }));
  }
}

export function unlock(token: string): void {
  rmSync(token, { force: true });
  try {
    rmdirSync(join(token, ".."));
  } catch {
    // The next holder is already in.
  }
}

/** Removes the temporary files that killed processes left anywhere below a folder. */
export function removeLeftovers(folder: string): void {
  // Another process's lock may come and go during the walk.
  tolerate(() => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const [, writer] = /\.(\d+-\w+)\.tmp$/.exec(entry.name) ?? [];
      if (writer && !mayBeRunning(writer)) rmSync(join(folder, entry.name), { recursive: true, force: true });
      else if (!writer && entry.isDirectory()) removeLeftovers(join(folder, entry.name));
    }
  });
}

function touchedAt(path: string): number {
  return lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** A process id means nothing in another container or sandbox that shares the home folder. */
function processSpace(): string {
  return existsSync("/proc/self/ns/pid") ? readlinkSync("/proc/self/ns/pid").replace(/\D/g, "") : "";
}

function mayBeRunning(holder: string): boolean {
  const [pid, space] = [Number.parseInt(holder, 10), holder.split("@")[1]];
  if (space && space !== processSpace()) return true;
  try {
    process.kill(pid, 0);
    // A killed process answers until its parent collects it, which a container's first process may never do.
    return !(existsSync("/proc/self/stat") && /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
