"use strict";

// src/host/launch.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_vm = require("node:vm");

// src/store/files.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var MAX_FILE_BYTES = 512 * 1024;
var PRIVATE = 448;
var setback;
function tolerate(write) {
  try {
    write();
  } catch (error) {
    setback ??= error;
  }
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function stampOf(path) {
  const stats = (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false });
  return stats ? `${stats.ctimeMs}:${stats.size}` : "";
}
function writeAtomic(path, content, { flush = true, shared = false } = {}) {
  const temporary = (0, import_node_path.join)((0, import_node_path.dirname)(path), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(path), { recursive: true, mode: shared ? void 0 : PRIVATE });
    const mode = (0, import_node_fs.statSync)(path, { throwIfNoEntry: false })?.mode;
    (0, import_node_fs.writeFileSync)(temporary, content, { flush, mode });
    (0, import_node_fs.renameSync)(temporary, path);
  } catch (cause) {
    const error = new Error(`cannot write ${path}: ${messageOf(cause)}`);
    if (!flush) setback ??= error;
    for (const stale of flush ? [temporary] : [temporary, path]) tolerate(() => (0, import_node_fs.rmSync)(stale, { force: true }));
    if (flush) throw error;
  }
}

// src/store/project.ts
var import_node_path2 = require("node:path");
var PRIVATE_FOLDER = ".private";
function userHome() {
  return process.env[process.platform === "win32" ? "USERPROFILE" : "HOME"] || require("node:os").homedir();
}
function carryoverHome() {
  const chosen = process.env.CARRYOVER_HOME?.replace(/^~(?=[\\/]|$)/, userHome);
  return (0, import_node_path2.resolve)(chosen || (0, import_node_path2.join)(userHome(), ".claude-mem-global"));
}
function userState() {
  return { privateDir: (0, import_node_path2.join)(carryoverHome(), PRIVATE_FOLDER) };
}

// src/host/launch.ts
var folder = (0, import_node_path3.join)(__dirname, "..", "lib");
var label = Buffer.from(`${"8vcz5i1ajqiys"} ${process.version}`);
var MAX_AGE = 7;
var libraries = /* @__PURE__ */ new Map();
function run(file, cacheName) {
  const [filename, cachePath] = [(0, import_node_path3.join)(folder, file), (0, import_node_path3.join)(userState().privateDir, "compiled", cacheName)];
  const { code, age } = readCompiled(cachePath);
  const script = new import_node_vm.Script((0, import_node_fs2.readFileSync)(filename, "latin1"), { filename, cachedData: code });
  if (script.cachedDataRejected || Math.random() < 2 ** (1 - age))
    process.on("exit", () => writeCompiled(cachePath, script, Math.min(age + 1, MAX_AGE)));
  const loaded = { exports: {} };
  script.runInThisContext()(requireCompiled, loaded, folder, "user-prompt-expansion");
  return loaded.exports;
}
function requireCompiled(name) {
  if (!name.startsWith("./")) return require(name);
  if (!libraries.has(name)) libraries.set(name, run(name, name));
  return libraries.get(name);
}
function readCompiled(path) {
  try {
    const stored = (0, import_node_fs2.readFileSync)(path);
    const half = (stored.length - label.length - 1) / 2;
    const [code, copy] = [stored.subarray(0, half), stored.subarray(half, half * 2)];
    const isSound = stored.subarray(half * 2, -1).equals(label) && code.equals(copy);
    return isSound ? { code: code.swap16(), age: stored.at(-1) ?? 0 } : { age: 0 };
  } catch {
    return { age: 0 };
  }
}
function writeCompiled(path, script, age) {
  try {
    const code = script.createCachedData().swap16();
    if (stampOf(carryoverHome()))
      writeAtomic(path, Buffer.concat([code, code, label, Buffer.of(age)]), { flush: false });
  } catch {
  }
}
module.exports = run("carryover.cjs", "user-prompt-expansion");
