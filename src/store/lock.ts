import { lstatSync, renameSync, rmdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode, listFolder, makePrivateFolder, sleep } from "./files";

/** Whatever has private state: a project, or the user across projects. */
export type Owner = {
  privateDir: string;
  /** When a hook must have answered, in epoch milliseconds. Absent where waiting does no harm. */
  deadline?: number;
};

const WAIT_MS = 60_000;
/** A holder that shows no sign of life for this long is a zombie, or a reused process id. */
const SILENCE_MS = 30_000;

const held = new Map<string, string>();

/** Runs `work` as the only writer. It may be nested; each nested call is a sign of life. */
export function withLock<Result>({ privateDir, deadline }: Owner, work: () => Result): Result {
  const lock = join(privateDir, "lock");
  const ownToken = held.get(lock);
  if (ownToken) {
    utimesSync(ownToken, new Date(), new Date());
    return work();
  }
  const giveUp = deadline ?? Date.now() + WAIT_MS;
  let token = tryLock(lock);
  for (; !token; token = tryLock(lock)) {
    if (Date.now() > giveUp) throw new Error(`another Carryover process holds ${lock}; try again`);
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
  const name = `${process.pid}-${Math.random().toString(36).slice(2)}`;
  const draft = `${lock}.${name}.tmp`;
  try {
    for (const holder of listFolder(lock)) {
      if (isAlive(lock, holder, silenceMs)) return undefined;
      unlock(join(lock, holder));
    }
    makePrivateFolder(draft);
    writeFileSync(join(draft, name), "");
    renameSync(draft, lock);
    return join(lock, name);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    const { syscall } = error as NodeJS.ErrnoException;
    const lostRace = syscall === "rename" ? ["ENOTEMPTY", "EEXIST", "EPERM"] : syscall === "scandir" ? ["ENOENT"] : [];
    if (lostRace.includes(errorCode(error) ?? "")) return undefined;
    throw error;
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

function isAlive(lock: string, holder: string, silenceMs: number): boolean {
  const touched = lstatSync(join(lock, holder), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  try {
    return process.kill(Number.parseInt(holder, 10), 0) && Date.now() - touched < silenceMs;
  } catch {
    return false;
  }
}
