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

/** `age` counts its writes. */
type Compiled = { code?: Buffer; age: number };

const folder = join(__dirname, "..", "lib");
const label = Buffer.from(`${BUILD_ID} ${process.version}`);
/** The code is written again ever less often, so that it comes to hold the paths that the first run did not take. */
const MAX_AGE = 7;
const libraries = new Map<string, unknown>();

/** Compiling costs a hook more than its work does, and Node 20 has no compile cache of its own. */
function run(file: string, cacheName: string): unknown {
  const [filename, cachePath] = [join(folder, file), join(userState().privateDir, "compiled", cacheName)];
  const { code, age } = readCompiled(cachePath);
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: code });
  // The MCP server changes V8's flags, and code that is compiled under other flags is of no use to anyone.
  if (PROGRAM !== "mcp" && (script.cachedDataRejected || Math.random() < 2 ** (1 - age)))
    process.on("exit", () => writeCompiled(cachePath, script, Math.min(age + 1, MAX_AGE)));
  const loaded = { exports: {} };
  script.runInThisContext()(requireCompiled, loaded, folder, PROGRAM);
  return loaded.exports;
}

function requireCompiled(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  if (!libraries.has(name)) libraries.set(name, run(name, name));
  return libraries.get(name);
}

/**
 * The code is stored twice, because V8 checks no checksum and damaged code would crash it. Its bytes are swapped, so
 * that a search of the store for a word finds the user's text and not our word lists.
 */
function readCompiled(path: string): Compiled {
  try {
    const stored = readFileSync(path);
    const half = (stored.length - label.length - 1) / 2;
    const [code, copy] = [stored.subarray(0, half), stored.subarray(half, half * 2)];
    const isSound = stored.subarray(half * 2, -1).equals(label) && code.equals(copy);
    return isSound ? { code: code.swap16(), age: stored.at(-1) ?? 0 } : { age: 0 };
  } catch {
    return { age: 0 };
  }
}

function writeCompiled(path: string, script: Script, age: number): void {
  try {
    const code = script.createCachedData().swap16();
    if (stampOf(carryoverHome()))
      writeAtomic(path, Buffer.concat([code, code, label, Buffer.of(age)]), { flush: false });
  } catch {
    // Without it the next run is only slower.
  }
}

module.exports = run(BUNDLE, PROGRAM);
