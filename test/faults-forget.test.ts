import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { newStage } from "./support/stage";

const FACT = "the staging cluster is called zanzibar and lives in Frankfurt";
const texts = (items) => items.map(({ text }) => text);

describe("23 Forget fails", () => {
  test("the text leaves every file, unrelated turns stay, and reading the transcript again restores nothing", () => {
    const stage = newStage();
    const chat = stage.conversation();
    chat.write("assistant", [{ type: "tool_use", name: "Edit", input: { file_path: "a.ts" } }]);
    chat.say("please tidy the invoice exporter", "Tidied.");
    chat.say(`Remember: ${FACT}`, "Noted, zanzibar it is.");
    const [{ id }] = stage.json("search", "zanzibar");
    stage.recall("is the staging cluster called zanzibar, in Frankfurt?");
    chat.say("where do we deploy?", "The staging cluster, called zanzibar, lives in Frankfurt. Production is on Fly.");
    const cache = join(stage.json("status").shelves.personal, ".private/cache");
    writeFileSync(join(cache, readdirSync(cache)[0], "vectors"), FACT);
    writeFileSync(join(cache, "../.99999999-killed.tmp"), FACT);

    expect(stage.cli("forget", id).stdout).toContain("git history");
    const stored = stage.everythingStored();
    expect(stored).not.toMatch(/zanzibar/i);
    for (const kept of ["tidy the invoice exporter", "Tidied.", "Production is on Fly."])
      expect(stored).toContain(kept);

    stage.conversation().hook("Stop", { transcript_path: chat.transcript });
    chat.say("now rename the invoice exporter");
    expect(stage.everythingStored()).not.toMatch(/zanzibar/i);
    expect(texts(stage.json("list")).join()).toContain("rename the invoice exporter");
  });

  test("a candidate is forgotten without the other turns that share its short quote", () => {
    const stage = newStage();
    const chat = stage.conversation();
    chat.say("where should sessions live?", "I suggest we use Valkey for the session store. Shall we go with that?");
    chat.say("OK, go with that", "Done.");
    const [{ id }] = stage.json("pending");
    stage.conversation().say("OK, go with that", "The header is now blue.");
    stage.json("forget", id);
    const stored = stage.everythingStored();
    expect(stored).not.toMatch(/valkey/i);
    expect(stored).toContain("The header is now blue.");
  });

  test("a global memory leaves the other projects too", () => {
    const stage = newStage();
    const { id } = stage.json("add", FACT, "--global");
    stage.project = join(stage.folder, "other");
    mkdirSync(stage.project);
    expect(stage.json("forget", id)).toEqual([{ id }]);
    expect(stage.everythingStored()).not.toMatch(/zanzibar/i);
  });

  test.each([
    ["by its own id", () => "old"],
    ["after it was added again", (stage) => stage.json("add", FACT).id],
  ])("a pruned file that was written by hand leaves the trash and the undo history, %s", (_name, idToForget) => {
    const stage = newStage();
    stage.write(".claude-mem/decisions/old.md", `---\r\ndate: 2020-01-01\r\n---\r\n${FACT}\r\n`);
    stage.memory("other", "Invoices are numbered per tenant.", { date: "2020-01-01" });
    stage.json("prune", "--yes");
    expect(stage.everythingStored()).toContain("zanzibar");
    stage.json("forget", idToForget(stage));
    expect(stage.everythingStored()).not.toMatch(/zanzibar/i);
    expect(stage.json("prune", "--restore")).toMatchObject([{ id: "other" }]);
    stage.json("undo");
    expect(stage.json("list")).toMatchObject([{ id: "other" }]);
  });

  test("an unknown id is an error, and nothing is forgotten with it", () => {
    const stage = newStage();
    const { id } = stage.json("add", FACT);
    expect(stage.cli("forget", id, "nope99")).toMatchObject({ status: 1, stderr: expect.stringContaining("nope99") });
    expect(stage.json("list")).toHaveLength(1);
  });

  test("other changes can still be undone, and no undo brings the text back", () => {
    const stage = newStage();
    const chat = stage.conversation();
    chat.say("We always use pnpm, never npm.");
    chat.say("We chose SQLite over Postgres because the app ships as one file.");
    const { id } = stage.json("accept", "--all").find(({ text }) => text.includes("SQLite"));
    stage.json("forget", id);
    stage.json("undo");
    expect(texts(stage.json("pending"))).toEqual([expect.stringContaining("pnpm")]);
    expect(stage.everythingStored()).not.toMatch(/sqlite/i);
  });
});

describe("undo", () => {
  test("keeps a later edit, and then goes on to the change before", () => {
    const stage = newStage();
    stage.json("add", "Invoices are numbered per tenant.");
    const { path } = stage.json("show", stage.json("add", FACT).id);
    writeFileSync(path, "Edited by hand.");
    expect(stage.cli("undo")).toMatchObject({ status: 1, stderr: expect.stringContaining("has changed since") });
    stage.json("undo");
    expect(texts(stage.json("list"))).toEqual(["Edited by hand."]);
  });

  function replace(stage, source) {
    const path = stage.write(join(stage.json("status").shelves.personal, "conventions/yarn.md"), source);
    stage.json("accept", stage.json("add", "Use pnpm as the package manager.").id);
    expect(readFileSync(path, "utf8")).toContain("deprecated");
    return path;
  }

  test("restores a file's private part, which the history never held", () => {
    const stage = newStage();
    const source = "---\nstatus: active\n---\nUse yarn as the package manager.\n<private>\nQuentin\n</private>\n";
    const path = replace(stage, source);
    expect(readFileSync(join(path, "../../.private/undo.json"), "utf8")).not.toContain("Quentin");
    stage.json("undo");
    expect(readFileSync(path, "utf8")).toBe(source);
  });

  test("does not bring back a file that was deleted by hand", () => {
    const stage = newStage();
    rmSync(replace(stage, "Use yarn as the package manager.\n"));
    expect(stage.cli("undo").status).toBe(1);
    expect(texts(stage.json("list", "--all"))).toEqual(["Use pnpm as the package manager."]);
  });
});

test("forgetting a replacement leaves no link to it", () => {
  const stage = newStage();
  stage.json("add", "Use yarn for installing packages");
  const { id } = stage.json("add", "Use pnpm for installing packages");
  stage.json("accept", id);
  stage.json("forget", id);
  expect(stage.json("health").brokenLinks).toEqual([]);
  expect(stage.json("list", "--all")).toMatchObject([{ status: "deprecated" }]);
});

test("forgetting takes along a waiting candidate that repeats the text", () => {
  const stage = newStage();
  const content = "Quarterly billing broke the export. The Wombat contract is billed quarterly, which nobody expected.";
  const { id } = stage.json("add", "The Wombat contract is billed quarterly");
  stage.json("import", stage.write("store.jsonl", JSON.stringify({ type: "pitfall", content })));
  expect(stage.json("pending")).toHaveLength(1);
  stage.json("forget", id);
  expect(stage.everythingStored()).not.toMatch(/wombat/i);
});
