"use strict";

// src/host/launch.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_vm = require("node:vm");

// src/store/files.ts
var MAX_FILE_BYTES = 512 * 1024;

// src/store/project.ts
var import_node_path = require("node:path");
var PRIVATE_FOLDER = ".private";
function userHome() {
  return process.env[process.platform === "win32" ? "USERPROFILE" : "HOME"] || require("node:os").homedir();
}
function carryoverHome() {
  const chosen = process.env.CARRYOVER_HOME?.replace(/^~(?=[\\/]|$)/, userHome);
  return (0, import_node_path.resolve)(chosen || (0, import_node_path.join)(userHome(), ".claude-mem-global"));
}
function userState() {
  return { privateDir: (0, import_node_path.join)(carryoverHome(), PRIVATE_FOLDER) };
}

// src/host/launch.ts
var folder = (0, import_node_path2.join)(__dirname, "..", "lib");
var label = Buffer.from(`${"8vcz5i1ajqiys"} ${process.version}`);
var libraries = /* @__PURE__ */ new Map();
function run(file, cacheName) {
  const [filename, cachePath] = [(0, import_node_path2.join)(folder, file), (0, import_node_path2.join)(userState().privateDir, "compiled", cacheName)];
  const { code, age } = readCompiled(cachePath);
  const script = new import_node_vm.Script((0, import_node_fs.readFileSync)(filename, "latin1"), { filename, cachedData: code });
  if (false)
    process.on("exit", () => writeCompiled(cachePath, script, Math.min(age + 1, MAX_AGE)));
  const loaded = { exports: {} };
  script.runInThisContext()(requireCompiled, loaded, folder, "mcp");
  return loaded.exports;
}
function requireCompiled(name) {
  if (!name.startsWith("./")) return require(name);
  if (!libraries.has(name)) libraries.set(name, run(name, name));
  return libraries.get(name);
}
function readCompiled(path) {
  try {
    const stored = (0, import_node_fs.readFileSync)(path);
    const half = (stored.length - label.length - 1) / 2;
    const [code, copy] = [stored.subarray(0, half), stored.subarray(half, half * 2)];
    const isSound = stored.subarray(half * 2, -1).equals(label) && code.equals(copy);
    return isSound ? { code: code.swap16(), age: stored.at(-1) ?? 0 } : { age: 0 };
  } catch {
    return { age: 0 };
  }
}
module.exports = run("servers.cjs", "mcp");
