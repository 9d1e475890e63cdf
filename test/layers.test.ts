import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(__dirname, "../src");
/** Each folder may import only those before it. */
const LAYERS = "memory text store recall model capture upkeep import host worker ui cli mcp".split(" ");

const layerOf = (path) => relative(SOURCE, path).split(sep)[0];

test("every folder has its place in the order", () => {
  expect(readdirSync(SOURCE).sort()).toEqual(LAYERS.toSorted());
});

test("imports run one way", () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith(".ts"));
  const imports = files.flatMap((name) => {
    const file = join(SOURCE, name);
    const targets = [...readFileSync(file, "utf8").matchAll(/(?:from |import\(?|require\() ?"(\.[^"]*)(?<!\.json)"/g)];
    return targets.map(([, target]) => ({ name, from: layerOf(file), to: layerOf(join(dirname(file), target)) }));
  });
  expect(imports).toContainEqual(expect.objectContaining({ from: "recall", to: "store" }));
  const allowed = ({ from, to }) => LAYERS.slice(0, LAYERS.indexOf(from) + 1).includes(to);
  expect(imports.filter((found) => !allowed(found))).toEqual([]);
});
