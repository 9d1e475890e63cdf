import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decidePermission } from "../src/host/guard";
import { newStage, PLUGIN } from "./support/stage";

test("every slash command has a hook and a command line behind it, and is closed to the model", () => {
  const stage = newStage();
  const help = stage.cli("--help").stdout;
  for (const file of readdirSync(join(PLUGIN, "commands"))) {
    const name = file.replace(".md", "");
    expect(readFileSync(join(PLUGIN, "commands", file), "utf8")).toContain("disable-model-invocation: true");
    expect(stage.hookArguments("UserPromptExpansion", `carryover:${name}`), name).toBeDefined();
    expect(help).toMatch(new RegExp(`^  (?:\\w+\\|)?${name}\\b`, "m"));
  }
});

test("another plugin's command is not blocked", () => {
  const stage = newStage();
  const payload = { hook_event_name: "UserPromptExpansion", session_id: "one", command_name: "other:accept" };
  expect(stage.node(stage.hookArguments("UserPromptExpansion"), JSON.stringify(payload)).stdout).toBe("");
});

test("quotes, dashes and shell syntax in a text stay text", () => {
  const stage = newStage();
  const text = `--force isn't allowed in "release" scripts; $(deploy) uses --json`;
  stage.conversation().slash("remember", text);
  stage.conversation().slash("remember", "Answer in Chinese --global");
  expect(Object.fromEntries(stage.json("list").map(({ shelf, text }) => [shelf, text]))).toEqual({
    personal: text,
    global: "Answer in Chinese",
  });
});

test("a command that fails says why, and still never reaches the model", () => {
  const stage = newStage();
  const conversation = stage.conversation();
  const blocked = (cause) => ({ decision: "block", reason: expect.stringContaining(cause) });
  writeFileSync(join(stage.folder, "file"), "");
  expect(JSON.parse(conversation.slash("accept").stdout)).toMatchObject(blocked("say which"));
  expect(JSON.parse(conversation.slash("list", "--nonsense").stdout)).toMatchObject(blocked("unknown option"));
  stage.env.CARRYOVER_HOME = join(stage.folder, "file");
  expect(JSON.parse(conversation.slash("review").stdout)).toMatchObject(blocked("ENOTDIR"));
  expect(JSON.parse(conversation.slash("doctor").stdout)).toMatchObject(blocked("Fix: make"));
});

test("a long answer is cut between lines, under the host's limit", () => {
  const stage = newStage();
  for (let number = 0; number < 150; number++)
    stage.memory(`m${number}`, `Queue ${number} ${"is drained ".repeat(8)}.`);
  const { message } = stage.conversation().slash("list");
  expect(message.length).toBeLessThan(10_000);
  expect(message).toMatch(/\.\n\(The rest is cut/);
});

test.each([
  ["carryover accept 1", "ask"],
  ["cd api && ./dist/bin/carryover forget k3f9", "ask"],
  ['node "/plugins/carryover/0.1.0/bin/carryover" add "x"', "ask"],
  ["carryover 'accept' --all", "ask"],
  ["carryover \\\n  share k3f9", "ask"],
  ["carryover -- undo", "ask"],
  ["carryover $verb 1", "ask"],
  ["echo accept --all | xargs carryover", "ask"],
  ["claude -p '/carryover:accept --all'", "ask"],
  ["carryover pending --json", undefined],
  ["carryover search accept", undefined],
  ["cat docs/carryover.md", undefined],
  ["cd ~/src/carryover && git add .", undefined],
])("the guard answers %j with %s", (command, decision) => {
  expect(decidePermission("Bash", command)?.permissionDecision).toBe(decision);
});

test.each([
  ["mcp__plugin_carryover_memory__memory_save", "allow"],
  ["mcp__plugin_carryover_memory__review_form", undefined],
  ["mcp__other__memory_save", undefined],
])("the guard answers the tool %s with %s", (tool, decision) => {
  expect(decidePermission(tool, "")?.permissionDecision).toBe(decision);
});
