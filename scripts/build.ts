// Builds the plugin into dist/, or into the folder given as the first argument.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { digest } from "../src/text/hash";
import * as vocabulary from "../src/text/vocabulary";
import { licenceNotices } from "./notices";

const ROOT = resolve(__dirname, "..");
const OUT = resolve(process.argv[2] ?? join(ROOT, "dist"));
const SDK = "@anthropic-ai/sdk";
/** Libraries that most runs do not need. Each gets a file of its own, which is parsed only when it is required. */
const LAZY_LIBRARIES = ["yaml", "picomatch", "commander", "string-width", "@clack/prompts", SDK];
const HOOKS = readdirSync(join(ROOT, "hooks")).filter((name) => name.endsWith(".ts"));
/** From each short-lived program's file to its source. They share one bundle, and each file is only a launcher. */
const PROGRAMS = {
  ...Object.fromEntries(HOOKS.sort().map((name) => [`hooks/${basename(name, ".ts")}.cjs`, `hooks/${name}`])),
  "bin/carryover": "src/cli/main.ts",
  "lib/worker.cjs": "src/worker/main.ts",
};
const HAS_UI = ["main.ts", "page/main.ts", "page/index.html", "page/page.css"].every((file) =>
  existsSync(join(ROOT, "src/ui", file)),
);
const SERVERS = { "lib/mcp.cjs": "src/mcp/main.ts", ...(HAS_UI && { "lib/ui.cjs": "src/ui/main.ts" }) };
const COPIES = {
  ".claude-plugin/plugin.json": "plugin.json",
  ".mcp.json": "src/mcp/mcp.json",
  "hooks/hooks.json": "hooks/hooks.json",
  ...(HAS_UI && { "ui/index.html": "src/ui/page/index.html", "ui/page.css": "src/ui/page/page.css" }),
  commands: "commands",
  LICENSE: "LICENSE",
};

const inputs: string[] = [];
const libraryFile = (name: string): string => `lib/${name.replace("@", "").replace("/", "-")}.cjs`;
const programName = (file: string): string => basename(file, ".cjs");

const ownCode: Plugin = {
  name: "own-code",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]/ }, ({ path, importer }) =>
      LAZY_LIBRARIES.includes(path) && !importer.includes("node_modules")
        ? { path: `../${libraryFile(path)}`, external: true }
        : undefined,
    );
    // Tabulating the word lists takes 30 ms, so it is done here.
    onLoad({ filter: /text[\\/]vocabulary\.ts$/ }, () => ({
      contents: `export const { ${Object.keys(vocabulary).join(", ")} } =
        JSON.parse(require("node:fs").readFileSync(require("node:path").join(__dirname, "vocabulary.json"), "utf8"));`,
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

/** One function, which sets up only the modules of the program that it is asked to run. */
async function bundlePrograms(): Promise<void> {
  const starts = Object.entries(PROGRAMS).map(
    ([file, source]) => `if (program === "${programName(file)}") require("./${source}");`,
  );
  await bundle("lib/carryover.cjs", {
    stdin: { contents: starts.join("\n"), resolveDir: ROOT },
    plugins: [ownCode],
    banner: { js: "(function (require, __dirname, program) {" },
    footer: { js: "})" },
  });
  const buildId = digest(readFileSync(join(OUT, "lib/carryover.cjs"), "utf8"));
  for (const file of Object.keys(PROGRAMS)) {
    await bundle(file, {
      entryPoints: ["src/host/launch.ts"],
      define: { PROGRAM: JSON.stringify(programName(file)), BUILD_ID: JSON.stringify(buildId) },
      banner: file.startsWith("bin/") ? { js: "#!/usr/bin/env node" } : {},
    });
  }
  chmodSync(join(OUT, "bin/carryover"), 0o755);
}

function bundleLibrary(name: string): Promise<void> {
  // The SDK alone would otherwise be half of the plugin.
  const contents =
    name === SDK
      ? `export * from "${name}"; export { default } from "${name}";`
      : `module.exports = require("${name}");`;
  return bundle(libraryFile(name), {
    stdin: { contents, resolveDir: ROOT },
    ...(name === SDK && { minifyWhitespace: true, lineLimit: 200 }),
  });
}

async function main(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  await Promise.all([
    bundlePrograms(),
    ...Object.entries(SERVERS).map(([file, source]) => bundle(file, { entryPoints: [source], plugins: [ownCode] })),
    ...LAZY_LIBRARIES.map(bundleLibrary),
    HAS_UI &&
      bundle("ui/page.js", {
        entryPoints: ["src/ui/page/main.ts"],
        platform: "browser",
        target: "es2022",
        format: "iife",
      }),
  ]);
  for (const [to, from] of Object.entries(COPIES)) cpSync(join(ROOT, from), join(OUT, to), { recursive: true });
  writeFileSync(join(OUT, "lib/vocabulary.json"), JSON.stringify({ ...vocabulary }));
  // bin/carryover has no extension, so a package.json further up could otherwise make it an ES module.
  writeFileSync(join(OUT, "package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(join(OUT, "NOTICES.md"), licenceNotices(ROOT, inputs));
}

main();
