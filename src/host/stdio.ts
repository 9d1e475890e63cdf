import { readSync, writeSync } from "node:fs";
import { errorCode, sleep } from "../store/files";

/** A prompt fills a million-token context at about 4 MB. */
export const MAX_PAYLOAD_BYTES = 32 * 1024 * 1024;
const WAIT_MS = 1_000;
const CHUNK_BYTES = 64 * 1024;

/** Standard input, up to its end or until nothing more comes. `process.stdin` would add a fifth to a hook's time. */
export function readStdin(): string {
  // The only way to a read that cannot hang, short of loading the stream library.
  if (process.platform !== "win32") {
    const { Pipe, constants } = (process as unknown as { binding(name: string): PipeBinding }).binding("pipe_wrap");
    new Pipe(constants.SOCKET).open(0);
  }
  const chunks: Buffer[] = [];
  for (let total = 0; ; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = whenReady(() => readSync(0, chunk));
    if (!length) return Buffer.concat(chunks).toString();
    chunks.push(chunk.subarray(0, length));
    total += length;
    if (total > MAX_PAYLOAD_BYTES)
      throw new Error(`the hook's input is over the limit of ${MAX_PAYLOAD_BYTES / 2 ** 20} MB`);
  }
}

export function writeStdout(text: string): void {
  for (let rest = Buffer.from(text); rest.length > 0; )
    rest = rest.subarray(whenReady(() => writeSync(1, rest)) ?? rest.length);
}

type PipeBinding = { Pipe: new (type: number) => { open(descriptor: number): void }; constants: { SOCKET: number } };

/** Nothing when the other end stays silent or is gone. */
function whenReady(transfer: () => number): number | undefined {
  for (let waited = 0; waited < WAIT_MS; waited += 0.5) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") return undefined;
      sleep(0.5);
    }
  }
  return undefined;
}
