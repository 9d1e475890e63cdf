// Builds the plugin into dist/, or into the folder given as the first argument.
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import * as compare from "../src/text/compare";
import { digest } from "../src/text/hash";
import * as redact from "../src/text/redact";
import * as vocabulary from "../src/text/vocabulary";
import { licenceNotices } from "./notices";

const ROOT = resolve(__dirname, "..");
const OUT = resolve(process.argv[2] ?? join(ROOT, "dist"));
const SDK = "@anthropic-ai/sdk";
/** Libraries that most runs do not need. Each gets a file of its own, which is parsed only when it is required. */
const LAZY_LIBRARIES = ["yaml", "picomatch", "commander", "string-width", "@clack/prompts", SDK];
/** Modules of functions that cost time to set up, and that a hook seldom calls. They are set up at the first call. */
const LAZY_MODULES = { redact, compare };
const hooks = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [`hooks/${name}.cjs`, `hooks/${name}.ts`]));
/**
 * The bundles that programs share, each with its programs' launchers and sources. The hooks that run on
 * every prompt and tool call have a small one to themselves.
 */
const PROGRAMS = {
  "recall.cjs": hooks("user-prompt-submit", "post-tool-use", "pre-tool-use"),
  "carryover.cjs": {
    ...hooks("session-start", "stop", "user-prompt-expansion"),
    "bin/carryover": "src/cli/main.ts",
    "lib/worker.cjs": "src/worker/main.ts",
  },
  "servers.cjs": { "lib/mcp.cjs": "src/mcp/main.ts", "lib/ui.cjs": "src/ui/main.ts" },
};
const COPIES = {
  ".claude-plugin/plugin.json": "plugin.json",
  ".mcp.json": "src/mcp/mcp.json",
  "hooks/hooks.json": "hooks/hooks.json",
  "ui/index.html": "src/ui/page/index.html",
  "ui/page.css": "src/ui/page/page.css",
  commands: "commands",
  LICENSE: "LICENSE",
};

const inputs: string[] = [];
const libraryFile = (name: string): string => `${name.replace("@", "").replace("/", "-")}.cjs`;
const programName = (file: string): string => basename(file, ".cjs");

const ownCode: Plugin = {
  name: "own-code",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]/ }, ({ path, importer }) =>
      LAZY_LIBRARIES.includes(path) && !importer.includes("node_modules")
        ? { path: `./${libraryFile(path)}`, external: true }
        : undefined,
    );
    for (const [name, exports] of Object.entries(LAZY_MODULES)) {
      onResolve({ filter: new RegExp(`/text/${name}$`) }, () => ({ path: name, namespace: "lazy" }));
      onLoad({ filter: new RegExp(`^${name}$`), namespace: "lazy" }, () => ({
        resolveDir: join(ROOT, "src/text"),
        contents: Object.keys(exports)
          .map(
            (key) =>
              `let _${key}; export const ${key} = (...all) => (_${key} ??= require("./${name}").${key})(...all);`,
          )
          .join("\n"),
      }));
    }
    // Tabulating the word lists takes 30 ms, so it is done here.
    onLoad({ filter: /text[\\/]vocabulary\.ts$/ }, () => ({
      contents: Object.entries(vocabulary)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value, null, 1)};`)
        .join("\n"),
    }));
  },
};

async function bundle(file: string, options: BuildOptions): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    outfile: join(OUT, file),
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    mainFields: ["module", "main"],
    supported: { "dynamic-import": false },
    legalComments: "none",
    ...options,
    metafile: true,
  });
  inputs.push(...Object.keys(metafile.inputs));
}

/** A file of lib/ is one function, which the launcher compiles and calls. Returns a digest of it. */
async function bundleCode(name: string, contents: string, options: BuildOptions): Promise<string> {
  await bundle(`lib/${name}`, {
    stdin: { contents, resolveDir: ROOT },
    banner: { js: "(function (require, module, __dirname, program) {" },
    footer: { js: "})" },
    ...options,
  });
  // ASCII loads with no decoding. esbuild escapes strings, but not patterns.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const code = readFileSync(join(OUT, "lib", name), "utf8").replace(/[\x80-\uffff]/g, escaped);
  writeFileSync(join(OUT, "lib", name), code);
  return digest(code);
}

/** It sets up only the modules of the program that it is asked to run. */
function bundlePrograms(name: string, programs: Record<string, string>): Promise<string> {
  const starts = Object.entries(programs).map(
    ([file, source]) => `if (program === "${programName(file)}") module.exports = require("./${source}");`,
  );
  return bundleCode(name, starts.join("\n"), { plugins: [ownCode] });
}

function bundleLibrary(name: string): Promise<string> {
  const reexport = `export * from "${name}"; export { default } from "${name}";`;
  // Only the SDK is minified: it would otherwise be a third of the plugin.
  return name === SDK
    ? bundleCode(libraryFile(name), reexport, { minify: true, lineLimit: 200 })
    : bundleCode(libraryFile(name), `module.exports = require("${name}");`, {});
}

function bundleLauncher(file: string, bundleName: string, buildId: string): Promise<void> {
  const constants = { PROGRAM: programName(file), BUNDLE: bundleName, BUILD_ID: buildId };
  return bundle(file, {
    entryPoints: ["src/host/launch.ts"],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    banner: file.startsWith("bin/") ? { js: "#!/usr/bin/env node" } : {},
  });
}

async function main(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  const digests = await Promise.all([
    ...Object.entries(PROGRAMS).map(([name, programs]) => bundlePrograms(name, programs)),
    ...LAZY_LIBRARIES.map(bundleLibrary),
  ]);
  for (const [name, programs] of Object.entries(PROGRAMS))
    await Promise.all(Object.keys(programs).map((file) => bundleLauncher(file, name, digest(digests.join()))));
  chmodSync(join(OUT, "bin/carryover"), 0o755);
  await bundle("ui/page.js", {
    entryPoints: ["src/ui/page/main.ts"],
    platform: "browser",
    target: "es2022",
    format: "iife",
  });
  for (const [to, from] of Object.entries(COPIES)) cpSync(join(ROOT, from), join(OUT, to), { recursive: true });
  // bin/carryover has no extension, so a package.json further up could otherwise make it an ES module.
  writeFileSync(join(OUT, "package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(join(OUT, "NOTICES.md"), licenceNotices(ROOT, inputs));
}

main();
