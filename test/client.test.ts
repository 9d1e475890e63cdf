import { join } from "node:path";
import { expect, test } from "vitest";
import { converse, sent } from "./support/client";
import { newStage, PLUGIN } from "./support/stage";
import { startStub } from "./support/stub-api";

const TOOL = "mcp__plugin_carryover_memory__";
const DECISION = "we've decided on Drizzle instead of Prisma, the schema file kept conflicting";

/** The real client with the plugin loaded. The model makes the given tool calls, one a request, then says OK. */
async function setUp(calls = []) {
  const stage = newStage();
  const stub = await startStub(({ body }) => (body.tools?.length ? calls.shift() : undefined));
  const talk = (prompts, ...args) =>
    converse(stage, stub, prompts, { args: ["--plugin-dir", PLUGIN, "--permission-mode", "default", ...args] });
  return { stage, stub, talk };
}

const denials = ({ events }) => events.findLast(({ type }) => type === "result").permission_denials;
const count = (text, part) => text.split(part).length - 1;

test("the MCP tools need no permission, and the form's tool is out of the model's reach", async () => {
  const { stage, talk } = await setUp([
    { tool: `${TOOL}memory_search`, input: { query: "prices" } },
    { tool: `${TOOL}memory_get`, input: { id: "cents" } },
    { tool: `${TOOL}memory_save`, input: { text: "Refunds go through the ledger service, never straight to Stripe" } },
    { tool: `${TOOL}memory_report`, input: { id: "cents", reason: "the column is a decimal" } },
    { tool: `${TOOL}review_form`, input: { session: "any" } },
  ]);
  stage.memory("cents", "Prices are stored in cents.");
  const conversation = await talk(["hello"]);
  const { messages, tools } = conversation.turns[0].requests.at(-1).body;
  const results = messages.flatMap(({ content }) => content).filter(({ type }) => type === "tool_result");
  expect(results.map(({ content }) => JSON.stringify(content))).toEqual(
    ["in cents", "in cents", "Queued as", "Flagged cents", "No such tool"].map((text) => expect.stringContaining(text)),
  );
  expect(denials(conversation)).toEqual([]);
  expect(tools.filter(({ name }) => name.startsWith(TOOL))).toHaveLength(4);
  expect(stage.json("pending")).toHaveLength(1);
});

test("Claude is stopped from confirming even when Bash is allowed, and other commands start no hook", async () => {
  const cli = join(PLUGIN, "bin/carryover");
  const changing = [
    "carryover accept --all",
    `${cli} accept --all`,
    `node "${cli}" accept --all`,
    "echo one && carryover accept --all",
    "echo one; CARRYOVER_MODEL=off carryover accept --all | echo two",
    "echo one\ncarryover accept --all",
    "echo $(carryover accept --all)",
    "/bin/bash -c 'carryover accept --all'",
    "for n in 1 2; do carryover accept --all; done",
    "c=carryover; $c accept --all",
  ];
  const commands = [...changing, "carryover pending", "echo unrelated", "git --version && echo two"];
  const { stage, talk } = await setUp(commands.map((command) => ({ tool: "Bash", input: { command } })));
  stage.conversation().say(DECISION);
  const conversation = await talk(["hello"], "--allowedTools", "Bash");
  expect(denials(conversation).map(({ tool_input }) => tool_input.command)).toEqual(changing);
  expect(conversation.hooks.filter(({ hook_event }) => hook_event === "PreToolUse")).toHaveLength(changing.length + 1);
  expect(stage.json("list")).toEqual([]);
});

test("Claude cannot run a slash command", async () => {
  const { stage, talk } = await setUp([{ tool: "Skill", input: { skill: "carryover:accept", args: "--all" } }]);
  stage.conversation().say(DECISION);
  const { turns } = await talk(["hello"], "--allowedTools", "Skill");
  expect(sent(turns[0])).toContain("disable-model-invocation");
  expect(stage.json("list")).toEqual([]);
});

test("a memory is in the context once after resume and fork, and is sent again after compaction", async () => {
  const { stage, talk } = await setUp();
  stage.write(".claude-mem/facts.md", "The staging host is called heron.");
  stage.memory("orm", "Data access uses Drizzle, not Prisma.", { tags: ["drizzle"], pinned: true });
  const prompt = "add a refunds table with drizzle";
  const copies = (turn) => ["called heron", "not Prisma"].map((text) => count(sent(turn), text));

  const first = await talk([prompt]);
  expect(copies(first.turns[0])).toEqual([1, 1]);
  const resumed = await talk([prompt], "--resume", first.sessionId);
  expect(copies(resumed.turns[0])).toEqual([1, 1]);
  const fork = await talk([prompt, prompt, "/compact", prompt], "--resume", first.sessionId, "--fork-session");
  expect(fork.sessionId).not.toBe(first.sessionId);
  expect(copies(fork.turns[1])).toEqual([1, 1]);
  expect(fork.hooks.find(({ hook_name }) => hook_name === "SessionStart:compact").output).toContain("not Prisma");
  expect(copies(fork.turns[3])).toEqual([1, 1]);
});

test("a subagent gets the facts", async () => {
  const input = { description: "Look", prompt: "Count the swallows", subagent_type: "general-purpose" };
  const { stage, stub, talk } = await setUp([{ tool: "Agent", input: { ...input, run_in_background: false } }]);
  stage.write(".claude-mem/facts.md", "The staging host is called heron.");
  await talk(["delegate this"]);
  const texts = stub.requests.map((request) => sent({ requests: [request] }));
  expect(texts.find((text) => !text.includes("delegate this") && text.includes("swallows"))).toContain("called heron");
});

test.each([
  ["in print mode", []],
  ["with the server down", ["--strict-mcp-config"]],
])("/carryover:review prints the list %s, and calls no model", async (_when, args) => {
  const { stage, stub, talk } = await setUp();
  stage.conversation().say(DECISION);
  const { turns } = await talk(["/carryover:review", "/carryover:reject 1"], ...args);
  expect(turns[0].result).toMatch(/1\. \[decision\].*Drizzle/);
  expect(turns[1].result).toContain("Rejected");
  expect(stub.requests).toEqual([]);
});

test.each([
  ["loads AGENTS.md by itself", [], true],
  ["leaves AGENTS.md out where there is a CLAUDE.md", ["CLAUDE.md"], false],
])("the client %s", async (_behaviour, others, isLoaded) => {
  const { stage, talk } = await setUp();
  for (const name of ["AGENTS.md", ...others]) stage.write(name, `A rule from ${name}.`);
  const { turns } = await talk(["hello"]);
  expect(sent(turns[0]).includes("A rule from AGENTS.md")).toBe(isLoaded);
});
