import { readSync, writeSync } from "node:fs";
import { errorCode, sleep, uptime } from "../store/files";

/** A prompt fills a million-token context at about 4 MB. */
const MAX_PAYLOAD_BYTES = 32 * 1024 * 1024;
/** For the whole of the input, and again for the output. */
const WAIT_MS = 1_500;
const CHUNK_BYTES = 64 * 1024;

/** Standard input, up to its end or until nothing more comes. `process.stdin` would add a fifth to a hook's time. */
export function readStdin(): string {
  if (process.platform !== "win32") stopBlocking();
  const giveUp = uptime() + WAIT_MS;
  const chunks: Buffer[] = [];
  for (let total = 0; ; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = whenReady(giveUp, () => readSync(0, chunk));
    if (!length) return Buffer.concat(chunks).toString();
    chunks.push(chunk.subarray(0, length));
    total += length;
    if (total > MAX_PAYLOAD_BYTES)
      throw new Error(`the hook's input is over the limit of ${MAX_PAYLOAD_BYTES / 2 ** 20} MB`);
  }
}

export function writeStdout(text: string): void {
  const giveUp = uptime() + WAIT_MS;
  for (let rest = Buffer.from(text); rest.length > 0; )
    rest = rest.subarray(whenReady(giveUp, () => writeSync(1, rest)) ?? rest.length);
}

type PipeBinding = { Pipe: new (type: number) => { open(descriptor: number): void }; constants: { SOCKET: number } };

/** The only way to a read that cannot hang, short of loading the stream library. */
function stopBlocking(): void {
  try {
    const { Pipe, constants } = (process as unknown as { binding(name: string): PipeBinding }).binding("pipe_wrap");
    new Pipe(constants.SOCKET).open(0);
  } catch {
    // On a Node without this binding, setting up the stream has the same effect.
    process.stdin.pause();
  }
}

/** Nothing when the other end stays silent or is gone. */
function whenReady(giveUp: number, transfer: () => number): number | undefined {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN" || uptime() > giveUp) return undefined;
      sleep(0.5);
    }
  }
}
