import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newStage } from "./support/stage";

const SOURCE = "---\r\nid: cents\r\ndate: 2026-01-05\r\nowner: ana # keep\r\n---\r\nPrices are stored in cents.\r\n";

function withEditor(script = "") {
  const stage = newStage();
  const path = stage.write(".claude-mem/decisions/prices.md", SOURCE);
  const editor = stage.write(
    "my tools/editor.cjs",
    `const fs = require("node:fs"), [flag, file] = process.argv.slice(2), stored = ${JSON.stringify(path)};
     const swap = (from, to, path = file) => fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(from, to));
     if (flag !== "--wait") process.exit(2);
     ${script}`,
  );
  Object.assign(stage.env, { VISUAL: `node "${editor}" --wait`, EDITOR: "not-this-one" });
  return { stage, stored: () => readFileSync(path, "utf8") };
}

test("the editor's result is stored without secrets, and can be undone", () => {
  const { stage, stored } = withEditor('swap("in cents.", "in mills. DB_PASS=plum-77x")');
  expect(stage.cli("edit", "cen").stdout).toContain("Edited cents");
  expect(stored()).toBe(SOURCE.replace("in cents.", "in mills. DB_PASS=[redacted]"));
  expect(stage.everythingStored()).not.toContain("plum-77x");
  stage.json("undo");
  expect(stored()).toBe(SOURCE);
});

test.each([
  ["a bad value", 'swap("2026-01-05", "soon")', ':3: date: "soon" is not a date'],
  ["another id", 'swap("id: cents", "id: other")', "the id must stay cents"],
  ["a failing editor", "process.exit(1)", "ended with an error"],
  ["a change meanwhile", 'swap("ana", "bo", stored)', "changed while you were editing"],
])("after %s the memory stands and the edit is kept", (_name, script, said) => {
  const { stage, stored } = withEditor(`swap("in cents", "in mills"); ${script}`);
  const { status, stderr } = stage.cli("edit", "cents");
  expect([status, stderr]).toEqual([1, expect.stringContaining(said)]);
  expect(stored()).toContain("in cents");
  expect(readFileSync(/carryover: (.*?\.md):/.exec(stderr)[1], "utf8")).toContain("in mills");
});

test("leaving the editor, or having none, changes nothing", () => {
  const { stage, stored } = withEditor();
  expect(stage.cli("edit", "cents").stdout).toContain("Nothing changed");
  delete stage.env.VISUAL;
  expect(stage.cli("edit", "cents").stderr).toContain('cannot run the editor "not-this-one"');
  expect(stored()).toBe(SOURCE);
});

test("flags change their own lines only, and refuse bad values", () => {
  const { stage, stored } = withEditor();
  const edited = stage.json("edit", "cents", "--type", "convention", "--tags", "money,db", "--pin");
  expect(edited).toMatchObject({ type: "convention", tags: ["money", "db"], pinned: true });
  stage.json("edit", "cents", "--unpin", "--tags", "");
  for (const flags of [
    ["--status", "maybe"],
    ["--type", "idea"],
    ["--text", " "],
  ])
    expect(stage.cli("edit", "cents", ...flags).status).toBe(1);
  expect(stored()).toBe(SOURCE.replace("keep\r\n", "keep\r\ntype: convention\r\n"));
});

test("making a replaced memory active again unlinks it from its replacement", () => {
  const stage = newStage();
  stage.memory("old", "We ship on Fridays.", { status: "deprecated", replaced_by: "new" });
  stage.memory("new", "We ship daily.", { supersedes: ["old"] });
  stage.json("edit", "old", "--status", "active");
  expect(stage.json("list")).toHaveLength(2);
});
