import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licences of the packages that some bundled files belong to. */
export function licenceNotices(root: string, inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const entries = [...folders].sort().map((folder) => {
    const read = (file: string): string => readFileSync(join(root, folder, file), "utf8").trim();
    const { name, version, license } = JSON.parse(read("package.json"));
    const files = readdirSync(join(root, folder)).filter((file) => /^(?:licen[sc]e|notice)/i.test(file));
    return [`## ${name} ${version} (${license})`, ...files.sort().map(read)].join("\n\n");
  });
  return `# Libraries bundled in this plugin\n\n${entries.join("\n\n")}\n`;
}
