import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "./support/client";
import { connect } from "./support/mcp";
import { newStage, PLUGIN } from "./support/stage";

test("lists four tools, none of which confirms or deletes", async () => {
  const { client } = await connect(newStage());
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["memory_search", "memory_get", "memory_save", "memory_report"]);
  expect(tools[0].inputSchema).toMatchObject({ type: "object", required: ["query"] });
});

test("searches and reads, from anywhere inside the project", async () => {
  const stage = newStage();
  stage.memory("cents", "Prices are stored in cents.", { source_quote: "cents it is" });
  stage.memory("vat", "Prices include VAT.");
  stage.memory("cache", "发布后要清理缓存。");
  mkdirSync(join(stage.project, "src"));
  const { call } = await connect(stage, { cwd: join(stage.project, "src") });
  const ids = async (input) => (await call("memory_search", input)).text.match(/\w+(?=\] )/g);
  expect(await ids({ query: "prices in cents" })).toEqual(["cents", "vat"]);
  expect(await ids({ query: "prices in cents", limit: 1 })).toEqual(["cents"]);
  expect(await ids({ query: "缓存" })).toEqual(["cache"]);
  expect(await call("memory_search", { query: "kubernetes" })).toEqual({ text: "No memory matches.", isError: false });
  expect((await call("memory_get", { id: "cents" })).text).toContain("cents it is");
});

test("saving only queues, once, and without the secret", async () => {
  const stage = newStage();
  const { call } = await connect(stage);
  const text = "The staging database is reached through the bastion with DB_PASS=plum-77x";
  expect((await call("memory_save", { text, tags: ["staging"] })).text).toMatch(/^Queued as/);
  expect((await call("memory_save", { text })).text).toMatch(/^Already known/);
  expect(stage.json("pending")).toMatchObject([{ text: expect.stringContaining("bastion"), tags: ["staging"] }]);
  expect(stage.json("list")).toEqual([]);
  expect(stage.everythingStored()).not.toContain("plum-77x");
});

test("a report leaves the memory active, warns its readers and reaches the review", async () => {
  const stage = newStage();
  stage.memory("cents", "Prices are stored in cents.");
  const { call } = await connect(stage);
  await call("memory_report", { id: "cents", reason: "the column is a decimal" });
  expect((await call("memory_search", { query: "prices" })).text).toContain("the column is a decimal");
  expect(stage.json("list")).toMatchObject([{ id: "cents", status: "active" }]);
  expect(stage.cli("review").stdout).toMatch(/in doubt:\s+cents .*\s+.*the column is a decimal/);
});

test("bad input gets an error that names it, and the server goes on", async () => {
  const { call } = await connect(newStage());
  for (const [name, input, cause] of [
    ["memory_search", undefined, "query"],
    ["memory_search", { query: 7 }, "query"],
    ["memory_search", { query: "prices", limit: 0 }, "limit"],
    ["memory_get", { id: "../../nothing" }, "nothing"],
    ["memory_save", { text: "x".repeat(5_000) }, "text"],
    ["memory_save", { text: "Prices are in cents", type: "rumour" }, "type"],
    ["memory_report", { id: "nothing" }, "nothing"],
    ["constructor", {}, "no tool"],
  ])
    expect(await call(name, input)).toEqual({ text: expect.stringContaining(cause as string), isError: true });
  expect((await call("memory_search", { query: "prices" })).isError).toBe(false);
});

test("says so when it is paused or off", async () => {
  const stage = newStage();
  const off = await connect(stage, { env: { CARRYOVER: "off" } });
  expect((await off.call("memory_search", { query: "prices" })).text).toContain("switched off");
  const { call } = await connect(stage);
  stage.cli("pause");
  expect((await call("memory_save", { text: "Prices are stored in cents" })).text).toContain("paused");
  expect(stage.json("pending")).toEqual([]);
});

test("starts on an unreadable store, and does not pass the failure off as no match", async () => {
  const stage = newStage();
  writeFileSync(join(stage.home, ".claude-mem-global"), "");
  const { call } = await connect(stage);
  expect((await call("memory_search", { query: "prices" })).isError).toBe(true);
});

test("exits when its input closes, even with a form open", async () => {
  const stage = newStage();
  stage.conversation().say("we've decided on Drizzle instead of Prisma");
  const hello = {
    protocolVersion: "2025-11-25",
    capabilities: { elicitation: {} },
    clientInfo: { name: "t", version: "1" },
  };
  const input = [
    { id: 1, method: "initialize", params: hello },
    { id: 2, method: "tools/call", params: { name: "review_form", arguments: { session: "one" } } },
  ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const { status, stdout } = await run(stage, [join(PLUGIN, "lib/mcp.cjs")], input.join(""));
  expect(status).toBe(0);
  expect(stdout).toContain("elicitation/create");
  expect(stage.json("pending")).toHaveLength(1);
});
