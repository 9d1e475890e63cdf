import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { finds, modelStage } from "./support/model-stage";

const WEBHOOKS = "Webhook handlers take an idempotency token.";
const BUTTONS = "Buttons have rounded corners.";
const PARAPHRASE = "people got billed double";
const KEYWORDS = "add an idempotency token to the webhook handler";

/** A stand-in for meaning: one direction for each subject. */
function embeddingOf(text: string): number[] {
  if (/webhook|billed/i.test(text)) return [1, 0.1, 0];
  if (/refund/.test(text)) return [0.5, 0, 0.85];
  return /buttons/i.test(text) ? [0, 1, 0] : [0, 0, -1];
}

async function withEndpoint(options = {}) {
  const setup = await modelStage("key", finds(), options);
  const { stage, configure, setDeadlines } = setup;
  const endpoint = {
    requests: [],
    mode: "up",
    padding: [],
    texts: () => endpoint.requests.flatMap(({ input }) => input),
  };
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as { input: string[] };
    endpoint.requests.push({ ...body, path: request.url, authorization: request.headers.authorization });
    const data = body.input.map((text, index) => ({ index, embedding: [...embeddingOf(text), ...endpoint.padding] }));
    if (endpoint.mode === "down") response.writeHead(500).end("no such model");
    else if (endpoint.mode !== "hanging")
      response.end(JSON.stringify({ data: endpoint.mode === "up" ? data.reverse() : [] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const settings = `embeddingsUrl: http://127.0.0.1:${(server.address() as AddressInfo).port}/v1\nembeddingsModel: tiny`;
  configure(settings);
  setDeadlines(60_000);
  Object.assign(stage.env, { CARRYOVER_MODEL: "off", CARRYOVER_EMBEDDINGS_KEY: "vector-key" });
  const files = {
    webhooks: stage.memory("webhooks", WEBHOOKS, { tags: ["webhook", "idempotency"], cues: ["add a webhook handler"] }),
    buttons: stage.memory("buttons", BUTTONS),
  };
  const vectorFile = () =>
    join(
      stage.home,
      readdirSync(stage.home, { recursive: true, encoding: "utf8" }).find((file) => file.endsWith("vectors")),
    );
  return { ...setup, endpoint, settings, files, vectorFile };
}

test("a paraphrase is found by the prompt hook, why and memory_search", async () => {
  const { stage, endpoint, flush, ask, cli } = await withEndpoint();
  expect(await ask(PARAPHRASE)).toBe("");
  await flush();
  expect(endpoint.requests).toMatchObject([
    { path: "/v1/embeddings", model: "tiny", authorization: "Bearer vector-key" },
  ]);
  const injected = await ask(PARAPHRASE);
  expect(injected).toContain(WEBHOOKS);
  expect(injected).not.toContain(BUTTONS);
  expect((await cli("why", PARAPHRASE)).stdout).toMatch(/Vectors +webhooks/);

  const client = new Client({ name: "test", version: "0" });
  const server = { command: process.execPath, args: [join(stage.plugin, "lib/mcp.cjs")] };
  await client.connect(new StdioClientTransport({ ...server, cwd: stage.project, env: stage.env }));
  onTestFinished(() => client.close());
  const { content } = await client.callTool({ name: "memory_search", arguments: { query: PARAPHRASE } });
  expect(content[0].text).toContain(WEBHOOKS);
});

test("a likeness below the floor injects nothing", async () => {
  const { endpoint, flush, ask } = await withEndpoint();
  await flush();
  expect(await ask("start a refund")).toBe("");
  expect(endpoint.texts()).toContain("start a refund");
});

test("a text is embedded once, and its vector goes when it does", async () => {
  const { stage, endpoint, files, vectorFile, flush, ask } = await withEndpoint();
  await flush();
  stage.memory("webhooks", "Logs are kept for a week.");
  expect(await ask(PARAPHRASE)).toBe("");
  await flush();
  expect(endpoint.texts().sort()).toEqual([BUTTONS, "Logs are kept for a week.", WEBHOOKS, PARAPHRASE]);
  rmSync(files.buttons);
  await flush();
  expect(JSON.parse(readFileSync(vectorFile(), "utf8").split("\n")[0]).keys).toHaveLength(1);
});

test("Stop has new memories embedded in the background", async () => {
  const { endpoint, talk } = await withEndpoint({ background: true });
  talk(["hello"], { ends: false });
  await expect.poll(endpoint.texts, { timeout: 60_000 }).toContain(WEBHOOKS);
});

test.each([
  ["another model", ({ configure, settings }) => configure(`${settings}-2`)],
  ["another width", ({ endpoint }) => endpoint.padding.push(0)],
  ["a damaged cache", ({ vectorFile }) => writeFileSync(vectorFile(), readFileSync(vectorFile()).subarray(0, -1))],
])("after %s the vectors are made anew", async (_name, upset) => {
  const setup = await withEndpoint();
  await setup.flush();
  upset(setup);
  expect(await setup.ask(PARAPHRASE)).toBe("");
  await setup.flush();
  expect(await setup.ask(PARAPHRASE)).toContain(WEBHOOKS);
});

test.each(["hanging", "down", "garbled"])("keywords answer alone when the endpoint is %s", async (mode) => {
  const { stage, endpoint, flush, ask, setDeadlines } = await withEndpoint();
  await flush();
  endpoint.mode = mode;
  setDeadlines(300);
  expect(await ask(KEYWORDS)).toContain(WEBHOOKS);
  stage.memory("logs", "Logs are kept for a week.");
  expect(await flush()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Check the settings embeddingsUrl"),
  });
});

test("12 Secrets: none is sent to be embedded", async () => {
  const { stage, endpoint, flush, ask } = await withEndpoint();
  stage.memory("db", "Staging connects with DB_PASS=plum-77x");
  await flush();
  await ask("connect with DB_PASS=plum-77x <private>my salary</private>");
  expect(endpoint.texts()).toHaveLength(4);
  expect(endpoint.texts().join()).not.toMatch(/plum-77x|salary/);
});

test("13 Repo trust: a repository cannot set the endpoint", async () => {
  const { stage, endpoint, settings, configure, flush, ask } = await withEndpoint();
  configure("");
  stage.write(".claude-mem/config.yaml", settings);
  await flush();
  expect(await ask(KEYWORDS)).toContain(WEBHOOKS);
  expect(endpoint.requests).toEqual([]);
});
