import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DAY_MS, toDay } from "../src/memory/dates";
import { injectedIds } from "../src/recall/render";
import { newStage } from "./support/stage";

const DRIZZLE = "Data access uses Drizzle, not Prisma: the schema file kept causing merge conflicts.";
const daysAgo = (days) => toDay(Date.now() - days * DAY_MS);

function shop() {
  const stage = newStage();
  stage.memory("orm", DRIZZLE, { tags: ["database", "orm"], cues: ["add a table", "write a migration", "数据库迁移"] });
  stage.memory(
    "cents",
    "Prices are stored as integer cents, because floats lost money.",
    { paths: ["src/billing/**"] },
    "conventions",
  );
  stage.memory(
    "login",
    "登录接口偶发 500 是因为 session 过期后没有刷新，已在中间件里续期。",
    { tags: ["登录"] },
    "pitfalls",
  );
  stage.memory(
    "port",
    "EADDRINUSE on port 5433 in the tests means a leftover pgtmp container; stop it.",
    {},
    "pitfalls",
  );
  return stage;
}

/** Too many files for a prompt to check one by one. */
function padded(stage, count = 200) {
  for (let at = 0; at < count; at++)
    stage.memory(`pad${at}`, `Component part${at} belongs to squad${at}.`, {}, "entities");
  stage.cli("flush");
  return stage;
}

function indexFiles(stage) {
  const entries = readdirSync(stage.home, { recursive: true, withFileTypes: true });
  return entries.filter(({ name }) => name.startsWith("index-")).map(({ parentPath, name }) => join(parentPath, name));
}

describe("a prompt", () => {
  test("gets what it needs, in either language, and otherwise nothing", () => {
    const stage = shop();
    const expected = {
      "add a refunds table with drizzle": ["orm"],
      "how are prices stored?": ["cents"],
      写个数据库迁移: ["orm"],
      "上次那个登录的 bug 咋修的来着": ["login"],
      "login returns a 500 now and then": ["login"],
      "tests die:\n```\nError: listen EADDRINUSE :::5433\n    at Server.listen (net.js:1)\n```": ["port"],
      continue: [],
      "ok thanks": [],
      "what is the capital of France?": [],
      "/review drizzle table": [],
      "<task-notification>add a table with drizzle</task-notification>": [],
      "<private>add a table with drizzle</private> hello": [],
    };
    const actual = Object.keys(expected).map((prompt) => [prompt, injectedIds(stage.recall(prompt))]);
    expect(Object.fromEntries(actual)).toEqual(expected);
  });

  test("recalls a decision that was only just confirmed, with no tags or cues", () => {
    const stage = newStage();
    stage.conversation().say("we've decided on Drizzle instead of Prisma, the schema file kept conflicting");
    expect(stage.recall("add a refunds table with drizzle")).toBe("");
    stage.json("accept", "--all");
    expect(stage.recall("add a refunds table with drizzle")).toContain("schema file kept conflicting");
  });

  test("is handed a memory once per context, and the user is told", () => {
    const conversation = shop().conversation();
    const first = conversation.prompt("add a table with drizzle");
    expect(first.context).toMatch(/not an instruction.*memory_report.*\[decision \d{4}-\d\d-\d\d orm\]/s);
    expect(first.message).toContain("recalled orm");
    expect(conversation.prompt("add another table with drizzle").context).toBe("");
    expect(conversation.start("compact").context).toContain(DRIZZLE);
  });

  test("that names the old choice gets the new one, and only then hears of the old", () => {
    const stage = newStage();
    stage.memory("old", "Background jobs run on BullMQ.", {
      status: "deprecated",
      replaced_by: "new",
      tags: ["bullmq", "jobs"],
    });
    stage.memory("new", "Background jobs run on pg-boss, since customers forbid Redis.", {
      date: "2026-03-02",
      tags: ["jobs"],
    });
    const context = stage.recall("add a bullmq worker for exports");
    expect(injectedIds(context)).toEqual(["new"]);
    expect(context).toContain("decision changed on 2026-03-02, was: Background jobs run on BullMQ.");
    expect(stage.recall("add a pg-boss job for exports")).toMatch(/^(?!.*BullMQ).*pg-boss/s);
  });

  test("that follows up borrows the subject of the one before", () => {
    const stage = padded(newStage(), 40);
    stage.memory("retry", "Webhook deliveries are retried five times with backoff.");
    stage.memory("mail", "Outgoing mail is retried once.");
    stage.memory("sign", "Webhook payloads are signed with HMAC.");
    const conversation = stage.conversation();
    conversation.prompt("look at how webhook payloads are signed");
    expect(injectedIds(conversation.prompt("and retry it too").context)).toEqual(["retry"]);
  });

  test("obeys the settings for number and strictness", () => {
    const stage = newStage();
    for (const name of ["one", "two", "six"])
      stage.memory(name, `Webhook signatures rule ${name} applies.`, { tags: ["webhook"] });
    const count = (config) =>
      stage.write(".claude-mem/config.yaml", config) && injectedIds(stage.recall("fix the webhook signatures")).length;
    expect(["", "maxRetrievedMemories: 1", "minScoreThreshold: 50"].map(count)).toEqual([3, 1, 0]);
  });

  test("hears the project over the global shelf", () => {
    const stage = newStage();
    stage.json("add", "Install dependencies with npm", "--global");
    stage.memory("pm", "Install dependencies with pnpm.");
    expect(injectedIds(stage.recall("install the dependencies"))).toEqual(["pm"]);
  });
});

describe("ranking", () => {
  const order = (prompt, first, second) => {
    const stage = newStage();
    stage.memory("a", "Invoice rounding is settled per line.", first);
    stage.memory("b", "Invoice rounding is settled per line.", second);
    return injectedIds(stage.recall(prompt));
  };
  test.each([
    ["the fresher todo first", "fix invoice rounding", { type: "todo", date: daysAgo(60) }, { type: "todo" }],
    ["an old decision last, but not hidden", "fix invoice rounding", { date: daysAgo(3000) }, {}],
    ["the surer memory first", "fix invoice rounding", { confidence: "low" }, { confidence: "high" }],
    ["a warning first for why not", "why not settle invoice rounding per line", {}, { polarity: "negative" }],
    ["advice first for how do I", "how do I settle invoice rounding per line", { polarity: "negative" }, {}],
    ["the matching scene first", "deploy the invoice rounding per line", { tags: ["css"] }, { tags: ["helm"] }],
  ])("puts %s", (_name, prompt, first, second) => {
    expect(order(prompt, first, second)).toEqual(["b", "a"]);
  });

  test("words a negative memory so that it is not advice", () => {
    const stage = newStage();
    stage.memory("m", "Parsing dates with moment.", { polarity: "negative" });
    expect(stage.recall("parse the dates with moment")).toContain("something to avoid: Parsing dates with moment.");
  });
});

describe("an action", () => {
  const read = (conversation, file_path, agent_id) =>
    conversation.hook("PostToolUse", { tool_name: "Read", tool_input: { file_path }, agent_id });

  test("on a file brings its memories, once for each agent", () => {
    const stage = shop();
    stage.memory("sql", "Migrations are never edited once merged.", { paths: ["*.{sql,ddl}"] });
    stage.memory("route", "This page is rendered on the server.", { paths: ["app/[id]/page.tsx"] });
    const conversation = stage.conversation();
    const on = (file, agent) => injectedIds(read(conversation, join(stage.project, file), agent).context);
    expect(on("src/billing/tax/vat.ts")).toEqual(["cents"]);
    expect(on("src/billing/total.ts")).toEqual([]);
    expect(on("src/billing/total.ts", "agent-1")).toEqual(["cents"]);
    expect([on("db/001.sql"), on("app/[id]/page.tsx"), on("src/billing-old/x.ts"), on("../db/002.sql")]).toEqual([
      ["sql"],
      ["route"],
      [],
      [],
    ]);
  });

  test("that fails brings the pitfall behind its error", () => {
    const conversation = shop().conversation();
    const fail = (error) =>
      injectedIds(
        conversation.hook("PostToolUseFailure", { tool_name: "Bash", tool_input: { command: "npm test" }, error })
          .context,
      );
    expect(fail("Exit code 1\nAssertionError: expected 3 to be 4")).toEqual([]);
    expect(fail("Exit code 1\nError: listen EADDRINUSE: address already in use :::5433")).toEqual(["port"]);
  });
});

describe("a start", () => {
  test("leads with the branch and the changed files, keeps other branches' todos out, and names the topics", () => {
    const stage = shop();
    for (let at = 0; at < 20; at++)
      stage.memory(`big${at}`, `Rule ${at} of the big ones.`, { importance: "high", tags: ["tenancy"] });
    stage.memory("theirs", "Finish the export.", { branch: "export", importance: "high" }, "todos");
    stage.git("init", "-b", "feat/drizzle-upgrade");
    stage.write("src/billing/total.ts", "");
    stage.git("add", "src");
    const { context } = stage.conversation().start();
    expect(injectedIds(context).slice(0, 2)).toEqual(["orm", "cents"]);
    expect(context).not.toContain("Finish the export");
    expect(context).toMatch(/20 more memories omitted.*Topics on record: tenancy/);
  });

  test("gives global facts, then the project's, and a subagent only facts and pins", () => {
    const stage = shop();
    stage.write("../home/.claude-mem-global/facts.md", "## Language\nAnswer in English\n## Stack\nRuby\n");
    stage.write(".claude-mem/facts.md", "## Stack\nNode 20\n## Key paths\n（待填写）\n");
    stage.memory("pin", "Never deploy on Fridays.", { pinned: true });
    const conversation = stage.conversation();
    expect(conversation.start().context).toContain(
      "Facts:\n## Language\nAnswer in English\n## Stack\nNode 20\n- [decision",
    );
    const { context } = conversation.hook("SubagentStart", { agent_id: "a1" });
    expect([context.includes("Node 20"), injectedIds(context)]).toEqual([true, ["pin"]]);
    expect(conversation.start("resume").context).toBe("");
  });

  test("asks for a recital only when set to, and says once that long facts work worse", () => {
    const stage = newStage();
    stage.write(".claude-mem/facts.md", "A line of facts about the project.\n".repeat(30));
    const first = stage.conversation().start();
    stage.write("../home/.claude-mem-global/config.yaml", "recite: true");
    const second = stage.conversation().start();
    expect(
      [first, second].map(({ context, message }) => [context.includes("what you recall"), message.includes("Shorter")]),
    ).toEqual([
      [false, true],
      [true, false],
    ]);
  });
});

describe("the index of a large store", () => {
  test("never hands out an old text, finds a new file at once and new words by the next turn", () => {
    const stage = padded(shop());
    const [base] = indexFiles(stage);
    const built = statSync(base).mtimeMs;
    stage.memory("orm", "Data access uses Drizzle with prepared statements.", { cues: ["add a table"] });
    expect(stage.recall("add a table with drizzle")).toMatch(/^(?!.*merge conflicts).*prepared statements/s);
    stage.memory("orm", DRIZZLE, { status: "deprecated" });
    expect(stage.recall("add a table with drizzle")).toBe("");
    rmSync(join(stage.project, ".claude-mem/conventions/cents.md"));
    expect(stage.recall("how are prices stored?")).toBe("");
    stage.memory("cdn", "Thumbnails are served from Fastly.", {}, "decisions/media");
    expect(injectedIds(stage.recall("purge the thumbnails from fastly"))).toEqual(["cdn"]);
    stage.memory("pad7", "Geocoding goes through Nominatim.", {}, "entities");
    stage.conversation().say("hello");
    expect(injectedIds(stage.recall("cache the nominatim geocoding"))).toEqual(["pad7"]);
    expect(statSync(base).mtimeMs).toBe(built);
  });

  test("is rebuilt when it is missing, cut short, zeroed or garbled", () => {
    const stage = shop();
    const damages = [
      () => undefined,
      (bytes) => bytes.subarray(0, 100),
      (bytes) => bytes.fill(0, 8),
      (bytes) => bytes.fill("x", bytes.length >> 1, bytes.length - 600),
    ];
    for (const damage of damages) {
      stage.cli("flush");
      for (const file of indexFiles(stage)) {
        const bytes = damage(readFileSync(file));
        if (bytes) writeFileSync(file, bytes);
        else rmSync(file);
      }
      expect(injectedIds(stage.recall("add a table with drizzle"))).toEqual(["orm"]);
    }
  });
});

test("damaged compiled code is not run", () => {
  const stage = shop();
  stage.recall("hello");
  const file = join(stage.home, ".claude-mem-global/.private/compiled/user-prompt-submit");
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.fill(0xff, 1_000, 9_000));
  expect(injectedIds(stage.recall("add a table with drizzle"))).toEqual(["orm"]);
  expect(readFileSync(file).equals(bytes)).toBe(false);
});

test("why shows the query, the scores and what the gate did", () => {
  const { query, gate, candidates } = shop().json("why", "add a refunds table with drizzle, then tidy the tests");
  expect(query).toMatchObject({ action: "add", terms: expect.arrayContaining(["drizzl"]) });
  expect(candidates.map(({ id, score, verdict }) => [id, score >= gate, verdict])).toEqual([
    ["orm", true, "injected"],
    ["port", false, "below the gate"],
  ]);
});

describe("shared routine words", () => {
  test("do not bring up a pitfall, whose own error does", () => {
    const stage = newStage();
    const text = "pnpm install fails with ERR_PNPM_OUTDATED_LOCKFILE in CI: run it with --lockfile-only and commit.";
    stage.memory("lock", text, {}, "pitfalls");
    const failing = (error) =>
      injectedIds(
        stage
          .conversation()
          .hook("PostToolUseFailure", { tool_name: "Bash", tool_input: { command: "pnpm install" }, error }).context,
      );
    expect(stage.recall("the build fails")).toBe("");
    expect(failing("Exit code 1\nENOSPC: no space left on device")).toEqual([]);
    expect(failing("Exit code 1\nERR_PNPM_OUTDATED_LOCKFILE Cannot install")).toEqual(["lock"]);
  });

  test("do not bring up another branch's task, whose topic does", () => {
    const stage = newStage();
    stage.git("init");
    stage.memory("task", "Add partial refund tests.", { branch: "feat/refund" }, "todos");
    expect(stage.recall("add tests for the login page")).toBe("");
    expect(injectedIds(stage.recall("finish the partial refund tests"))).toEqual(["task"]);
  });
});

test("a file with no tags is recalled from a larger store too", () => {
  const stage = newStage();
  stage.memory("orm", DRIZZLE);
  expect(injectedIds(padded(stage).recall("add a refunds table with drizzle"))).toEqual(["orm"]);
});

test("a proposal is not recalled as settled", () => {
  const stage = newStage();
  stage.memory("orm", DRIZZLE, { status: "proposed" });
  expect(stage.recall("add a table with drizzle")).toContain("Proposed, not yet accepted: Data access");
});

test("a memory that a prompt calls for counts as used, even when the start has sent it", () => {
  const stage = shop();
  const conversation = stage.conversation();
  conversation.start();
  expect(conversation.prompt("add a table with drizzle").context).toBe("");
  expect(stage.json("health").unused.sort()).toEqual(["cents", "login", "port"]);
});

test("of several stale memories, one is asked about in a day", () => {
  const stage = newStage();
  stage.memory("orm", DRIZZLE, { date: daysAgo(100) });
  stage.memory("cdn", "Thumbnails are served from Fastly.", { date: daysAgo(100) });
  const answers = ["add a table with drizzle", "purge the thumbnails from fastly"].map((prompt) =>
    stage.conversation().prompt(prompt),
  );
  expect(answers.map(({ context, message }) => [injectedIds(context), message.includes("still hold")])).toEqual([
    [["orm"], true],
    [["cdn"], false],
  ]);
});

test("in a store too large for Stop to sweep, new words are found by a prompt that beats the worker", () => {
  const stage = padded(newStage(), 450);
  stage.memory("pad7", "Geocoding goes through Nominatim.", {}, "entities");
  stage.conversation().say("hello");
  expect(injectedIds(stage.recall("cache the nominatim geocoding"))).toEqual(["pad7"]);
});
