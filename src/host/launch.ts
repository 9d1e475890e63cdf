// The whole of each program's script: it loads a shared bundle and starts one program in it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { stampOf, writeAtomic } from "../store/files";
import { carryoverHome, userState } from "../store/project";

/** Set by the build. */
declare const PROGRAM: string;
declare const BUNDLE: string;
declare const BUILD_ID: string;

const folder = join(__dirname, "..", "lib");
const bundlePath = join(folder, BUNDLE);
/** Compiling costs a hook more than its work does, and Node 20 has no compile cache of its own. */
const cachePath = join(userState().privateDir, "compiled", PROGRAM);
const label = Buffer.from(`${BUILD_ID} ${process.version}\n`);
/** Written again after this share of runs, so that it comes to hold the paths that the first run did not take. */
const RENEWAL_CHANCE = 0.02;

/** The code is stored twice, because V8 checks no checksum and damaged code would crash it. */
function readCompiled(): Buffer | undefined {
  try {
    const stored = readFileSync(cachePath);
    const half = (stored.length - label.length) / 2;
    const [code, copy] = [stored.subarray(0, half), stored.subarray(half, half * 2)];
    return stored.subarray(half * 2).equals(label) && code.equals(copy) ? code : undefined;
  } catch {
    return undefined;
  }
}

function writeCompiled(): void {
  try {
    const code = script.createCachedData();
    if (stampOf(carryoverHome())) writeAtomic(cachePath, Buffer.concat([code, code, label]), { flush: false });
  } catch {
    // Without it the next run is only slower.
  }
}

const cachedData = readCompiled();
const script = new Script(readFileSync(bundlePath, "latin1"), { filename: bundlePath, cachedData });
if (!cachedData || script.cachedDataRejected || Math.random() < RENEWAL_CHANCE) process.on("exit", writeCompiled);
script.runInThisContext()(require, folder, PROGRAM);
