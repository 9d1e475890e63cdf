import { mkdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { countTokens } from "../src/text/measure";
import { run } from "./support/client";
import { answer, apiError, FINDING, finds, modelStage, REMARK } from "./support/model-stage";

const remarks = (count: number) => Array.from({ length: count }, (_, at) => `${REMARK} in region r${at}x`);
const inputOf = ({ body }) => JSON.parse(body.messages[0].content);
const expired = apiError(401, "authentication_error", "The key has expired");

describe("consent", () => {
  test("names the payer, the cap and the off switch, once", async () => {
    const { stage, talk } = await modelStage("key", finds());
    expect(stage.conversation().start().message).toMatch(/CARRYOVER_API_KEY.*30 calls a day.*CARRYOVER_MODEL=off/);
    expect(talk().stop.message).toBe("");
  });

  test("is not taken as given where nobody sees it", async () => {
    const { stage, stub, talk, flush } = await modelStage("key", finds());
    const chat = stage.conversation();
    chat.write("user", REMARK);
    expect(chat.hook("SessionEnd").message).toBe("");
    stage.env.CLAUDE_CODE_ENTRYPOINT = "sdk-cli";
    expect(stage.conversation().start().message + talk().stop.message).toBe("");
    Object.assign(stage.env, { CLAUDE_CODE_ENTRYPOINT: "cli", CLAUDECODE: "1" });
    await flush();
    expect(stub.requests).toEqual([]);
    stage.env.CLAUDECODE = undefined;
    expect((await flush()).stderr).toContain("30 calls a day");
    expect(stub.requests).toHaveLength(1);
  });
});

describe("when a call is made", () => {
  test("Stop starts the worker at the tenth turn", async () => {
    const { stage, stub, talk, flush } = await modelStage("key", finds(FINDING), { background: true });
    const { chat } = talk(remarks(9), { ends: false });
    await flush();
    expect(stub.requests).toEqual([]);
    talk([REMARK], { ends: false, chat });
    await expect.poll(() => stage.json("pending"), { timeout: 60_000, interval: 300 }).toHaveLength(1);
    expect(stub.requests.map((request) => inputOf(request).conversation.length)).toEqual([10]);
  });

  test("an idle conversation counts as ended, and small talk is never sent", async () => {
    const { stub, sent, talk, flush } = await modelStage("key", finds());
    talk(["thanks!", "ok"]);
    utimesSync(talk([REMARK], { ends: false }).chat.transcript, 0, 0);
    await flush();
    expect(stub.requests).toHaveLength(1);
    expect(sent()).not.toContain("thanks!");
  });

  test.each([
    ["CARRYOVER_MODEL=off", ({ stage }, off) => Object.assign(stage.env, { CARRYOVER_MODEL: off ? "off" : undefined })],
    ["model: off", ({ configure }, off) => configure(off ? "model: off" : "")],
    ["frozen", ({ configure }, off) => configure(`frozen: ${off}`)],
    ["a pause", ({ stage }, off) => stage.cli(off ? "pause" : "resume")],
  ])("what was said under %s is not sent, then or later", async (_name, setOff) => {
    const setup = await modelStage("key", finds());
    const { stub, sent, talk, flush } = setup;
    setOff(setup, true);
    const { chat } = talk([`${REMARK} from Zanzibar`]);
    await flush();
    expect(stub.requests).toEqual([]);
    setOff(setup, false);
    chat.prompt(REMARK);
    talk([], { chat });
    await flush();
    expect(stub.requests).toHaveLength(1);
    expect(sent()).not.toContain("Zanzibar");
  });

  test("scripted turns are not sent", async () => {
    const { stage, sent, talk, flush } = await modelStage("key", finds());
    const chat = stage.conversation();
    chat.write("user", `${REMARK} from Zanzibar`, { entrypoint: "sdk-cli" });
    talk([REMARK], { chat });
    await flush();
    expect(sent()).toContain(REMARK);
    expect(sent()).not.toContain("Zanzibar");
  });

  test("3 Spend: 200 quick turns and parallel projects stay within the cap, failures included", async () => {
    const { stage, stub, model, configure, talk, flush } = await modelStage("key", expired);
    configure("dailyModelCalls: 3");
    const long = remarks(200).map((remark) => `${remark}. `.repeat(20));
    talk(long);
    await flush();
    model.handler = finds();
    const first = stage.project;
    stage.project = join(stage.folder, "other");
    mkdirSync(stage.project);
    talk(long);
    const flushing = flush();
    stage.project = first;
    await Promise.all([flushing, flush()]);
    expect(stub.requests).toHaveLength(3);
  });

  test.each([
    ["English", "we keep a very long story here about src/app.ts and @scope/name.\n"],
    ["Chinese", "我们以后统一把这一段很长的说明写在这里。\n"],
  ])("long turns in %s are cut to fit 10,000 tokens", async (_name, sentence) => {
    const { stub, talk, flush } = await modelStage("key", finds());
    talk(remarks(10).map((remark) => `${remark}. ${sentence.repeat(300)}`));
    await flush();
    expect(stub.requests).toHaveLength(1);
    expect(inputOf(stub.requests[0]).conversation).toHaveLength(10);
    expect(countTokens(JSON.stringify(stub.requests[0].body))).toBeLessThan(9_000);
  });
});

describe("failures", () => {
  test("5 Silent failure: the next start shows cause and fix once, and status the last success", async () => {
    const { stage, model, talk, flush } = await modelStage("key", finds());
    talk();
    await flush();
    model.handler = expired;
    talk();
    await flush();
    expect(stage.conversation().start().message).toMatch(/has expired.*valid key in CARRYOVER_API_KEY/);
    await flush();
    expect(stage.conversation().start().message).not.toContain("expired");
    expect(stage.cli("status").stdout).toMatch(/3 of 30 calls.*\nLast success +20.*\nLast failure .*has expired/);
  });

  test("7 Turns lost or repeated: a failed call is followed by a wait, and each turn is read once", async () => {
    const { stage, stub, model, talk, flush } = await modelStage("key", expired);
    const { chat } = talk(remarks(10), { ends: false });
    await flush();
    await run(stage, [join(stage.plugin, "lib/worker.cjs"), stage.project, "all"], "", { NODE_OPTIONS: undefined });
    expect(stub.requests).toHaveLength(1);
    model.handler = finds(FINDING);
    await flush();
    talk([`${REMARK} again`], { chat });
    await flush();
    await flush();
    expect(stub.requests.map((request) => inputOf(request).conversation.length)).toEqual([10, 10, 1]);
    expect(stage.json("pending")).toHaveLength(1);
  });

  test("turns that the model refuses do not hold up another conversation", async () => {
    const { stage, talk, flush } = await modelStage("key", (request) =>
      JSON.stringify(request.body).includes("Zanzibar") ? { stopReason: "refusal" } : finds(FINDING)(request),
    );
    talk();
    talk([`${REMARK} from Zanzibar`]);
    await flush();
    await flush();
    expect(stage.json("pending")).toHaveLength(1);
  });
});

describe("findings", () => {
  test("12 Secrets: none goes to the model, and none comes back from it", async () => {
    const leaky = { ...FINDING, text: `${FINDING.text} DB_PASS=plum-77x`, cues: ["DB_PASS=plum-77x"] };
    const { stage, sent, talk, flush } = await modelStage("key", finds(leaky));
    stage.memory("m1", "The billing export reads the ledger with DB_PASS=plum-77x", { cues: ["x"] });
    talk([`${REMARK}, with DB_PASS=plum-77x <private>my salary</private>`]);
    await flush();
    expect(sent()).toContain("reads the ledger");
    expect(stage.json("pending")).toHaveLength(1);
    expect(sent() + stage.everythingStored()).not.toMatch(/plum-77x|my salary/);
  });

  test("one is kept only with a real quote, and a preference only in the user's firm words", async () => {
    const { stage, talk, flush } = await modelStage(
      "key",
      finds(
        { ...FINDING, text: "Sessions are stored in Redis.", quote: "we store sessions in Redis" },
        { ...FINDING, type: "preference", text: "Prefers terse replies.", confidence: "medium" },
        { ...FINDING, quote: "Billing  export chokes", paths: ["src/billing/**", "/etc/hosts"] },
        { ...FINDING, text: "The mailer retries twice.", quote: "I see." },
      ),
    );
    talk();
    await flush();
    expect(stage.json("pending")).toMatchObject([
      { text: FINDING.text, confidence: "high", source_quote: "billing export chokes", paths: ["src/billing/**"] },
      { text: "The mailer retries twice.", confidence: "low" },
    ]);
  });

  test("what the rules found too is merged, not doubled", async () => {
    const text = "Data access uses Drizzle instead of Prisma.";
    const finding = { ...FINDING, type: "decision", text, quote: "use Drizzle instead of Prisma" };
    const { stage, talk, flush } = await modelStage("key", finds(finding));
    talk(["We decided to use Drizzle instead of Prisma."]);
    expect(stage.json("pending")).toHaveLength(1);
    await flush();
    expect(stage.json("pending")).toMatchObject([{ text, cues: FINDING.cues }]);
  });

  test("the model is shown the nearest memories, and may find a conflict with one", async () => {
    const judged = { ...FINDING, effect: "replace", memory_id: "near" };
    const { stage, stub, talk, flush } = await modelStage("key", finds(judged));
    stage.memory("near", "Any ledger can go through billing.", { cues: ["x"] });
    stage.memory("far", "Buttons have rounded corners.", { cues: ["x"] });
    const { chat } = talk();
    await flush();
    expect(inputOf(stub.requests[0]).memories.map(({ id }) => id)).toEqual(["near"]);
    expect(stage.json("pending")).toMatchObject([{ target: { id: "near", effect: "replace" } }]);
    expect(chat.hook("Stop").message).toContain("differs from");
  });
});

describe("cues", () => {
  const cues = answer({ memories: [{ number: 0, cues: ["customer charged twice", "重复扣款"] }] });

  test("are written once, to the cache, and recall uses them", async () => {
    const { stage, stub, flush } = await modelStage("key", cues);
    const file = stage.memory("m1", "Webhook handlers take an idempotency token.");
    const before = readFileSync(file, "utf8");
    expect(stage.json("search", "customer charged twice")).toEqual([]);
    await flush();
    await flush();
    expect(stub.requests).toHaveLength(1);
    expect(stage.json("search", "customer charged twice")).toMatchObject([{ id: "m1" }]);
    expect(readFileSync(file, "utf8")).toBe(before);
  });

  test("come in batches, after capture, and leave it a third of the cap", async () => {
    const { stage, stub, configure, talk, flush } = await modelStage("key", (request) =>
      (inputOf(request).conversation ? finds() : cues)(request),
    );
    configure("dailyModelCalls: 3");
    for (let at = 0; at < 70; at++) stage.memory(`m${at}`, `Service s${at} owns table t${at}.`);
    for (const _ of [1, 2]) {
      talk();
      await flush();
    }
    const purposes = stub.requests
      .map(inputOf)
      .map((input) => (input.conversation ? "capture" : input.memories.length));
    expect(purposes).toEqual(["capture", 30, "capture"]);
  });
});

describe("modelRewrite", () => {
  const rewrite = answer({ topic: "webhook handler idempotency token", action: "add", tags: ["webhook"] });

  async function rewriting(backend, handler) {
    const setup = await modelStage(backend, handler);
    setup.stage.memory("m1", "Webhook handlers take an idempotency token.", {
      tags: ["webhook", "idempotency"],
      cues: ["add a webhook handler"],
    });
    setup.configure("modelRewrite: true");
    setup.stage.conversation().start();
    return setup;
  }

  test.each(["key", "login"])("through the %s finds what the prompt's own words miss", async (backend) => {
    const { stage, sent, cli, ask, setDeadlines } = await rewriting(backend, rewrite);
    setDeadlines(60_000);
    expect(await ask("billed double")).toContain("m1");
    expect((await cli("why", "billed double with DB_PASS=plum-77x")).stdout).toContain(
      "webhook handler idempotency token|add|webhook",
    );
    expect(stage.json("status").model.calls).toBe(2);
    expect(sent()).not.toContain("plum-77x");
  });

  test("gives way to the plain one when the model is late, and then rests", async () => {
    const { stage, ask, setDeadlines } = await rewriting("key", () => ({ hang: true }));
    setDeadlines(300);
    for (const _ of [1, 2]) expect(await ask("add an idempotency token to the webhook handler")).toContain("m1");
    expect(stage.json("status").model.calls).toBe(1);
  });
});
