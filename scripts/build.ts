// Builds the plugin into dist/, or into the folder given as the first argument.
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import * as vocabulary from "../src/text/vocabulary";

const ROOT = resolve(__dirname, "..");
const OUT = resolve(process.argv[2] ?? join(ROOT, "dist"));
/** Libraries that most runs do not need. Each gets a file of its own, which is parsed only when it is required. */
const LAZY_LIBRARIES = ["yaml", "picomatch", "commander", "string-width", "@anthropic-ai/sdk", "@clack/prompts"];

const libraryFile = (name: string): string => `lib/${name.replace("@", "").replace("/", "-")}.cjs`;

const lazyLibraries: Plugin = {
  name: "lazy-libraries",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[^.]/ }, ({ path, importer }) =>
      LAZY_LIBRARIES.includes(path) && !importer.includes("node_modules")
        ? { path: `../${libraryFile(path)}`, external: true }
        : undefined,
    ),
};

/** Tabulating the word lists takes 30 ms, and parsing the finished tables one. */
const bakedVocabulary: Plugin = {
  name: "baked-vocabulary",
  setup: ({ onLoad }) =>
    onLoad({ filter: /text[\\/]vocabulary\.ts$/ }, () => ({
      contents: Object.entries(vocabulary)
        .map(
          ([name, value]) =>
            `export const ${name} = /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))});`,
        )
        .join("\n"),
    })),
};

/** Returns the files that went into it. */
async function bundle(file: string, options: BuildOptions): Promise<string[]> {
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
  return Object.keys(metafile.inputs);
}

function notices(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const entries = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
    const files = readdirSync(join(ROOT, folder)).filter((file) => /^(?:licen[sc]e|notice)/i.test(file));
    return [
      `## ${name} ${version} (${license})`,
      ...files.sort().map((file) => readFileSync(join(ROOT, folder, file), "utf8").trim()),
    ].join("\n\n");
  });
  return `# Libraries bundled in this plugin\n\n${entries.join("\n\n")}\n`;
}

async function main(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  const hooks = readdirSync(join(ROOT, "hooks")).filter((name) => name.endsWith(".ts"));
  const programs = {
    ...Object.fromEntries(hooks.map((name) => [`hooks/${basename(name, ".ts")}.cjs`, `hooks/${name}`])),
    "bin/carryover": "src/cli/main.ts",
    "lib/mcp.cjs": "src/mcp/main.ts",
    "lib/worker.cjs": "src/worker/main.ts",
  };
  const inputs = await Promise.all([
    ...Object.entries(programs).map(([file, source]) =>
      bundle(file, {
        entryPoints: [source],
        plugins: [lazyLibraries, bakedVocabulary],
        banner: file.startsWith("bin/") ? { js: "#!/usr/bin/env node" } : {},
      }),
    ),
    ...LAZY_LIBRARIES.map((name) =>
      bundle(libraryFile(name), {
        stdin: {
          contents: name === "@anthropic-ai/sdk" ? `export * from "${name}";` : `module.exports = require("${name}");`,
          resolveDir: ROOT,
        },
      }),
    ),
  ]);
  chmodSync(join(OUT, "bin/carryover"), 0o755);

  const copies = {
    "plugin.json": ".claude-plugin/plugin.json",
    "hooks/hooks.json": "hooks/hooks.json",
    "src/mcp/mcp.json": ".mcp.json",
    commands: "commands",
    LICENSE: "LICENSE",
  };
  for (const [from, to] of Object.entries(copies)) cpSync(join(ROOT, from), join(OUT, to), { recursive: true });
  // bin/carryover has no extension, so a package.json further up could otherwise make it an ES module.
  writeFileSync(join(OUT, "package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(join(OUT, "NOTICES.md"), notices(inputs.flat()));
}

main();
