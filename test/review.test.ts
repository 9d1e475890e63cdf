import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { NO_COLORS } from "../src/cli/io";
import { reviewInTerminal } from "../src/cli/review-terminal";
import { run } from "./support/client";
import { connect } from "./support/mcp";
import { newStage } from "./support/stage";

/** Queues candidates named c1, c2 and so on. */
function enqueue(stage, ...candidates) {
  const pending = candidates.map((candidate, at) => ({
    id: `c${at + 1}`,
    type: "decision",
    date: "2026-03-02",
    source: "rules",
    queued_at: new Date().toISOString(),
    confirmations: 1,
    ...(typeof candidate === "string" ? { text: candidate } : candidate),
  }));
  const path = join(stage.json("status").shelves.personal, ".private/queue.json");
  stage.write(path, JSON.stringify({ version: 1, pending }));
}

/** Runs the form's hook. An answer is a choice, a function that gives one, the fields of a form, or a button. */
async function reviewByForm(stage, answers, input = {}) {
  const forms = [];
  const fillIn = (form) => {
    forms.push(form);
    const next = answers.shift() ?? "cancel";
    const answer = typeof next === "function" ? next() : next;
    if (answer === "cancel" || answer === "decline") return { action: answer };
    return { action: "accept", content: typeof answer === "string" ? { choice: answer } : answer };
  };
  const { call } = await connect(stage, { fillIn });
  return { ...JSON.parse((await call("review_form", { session: "one", ...input })).text), forms };
}

const ids = (items) => items.map(({ id }) => id).sort();

test("the form keeps, rejects, rewords and skips, as one change that undo takes back", async () => {
  const stage = newStage();
  enqueue(
    stage,
    { text: "Use Drizzle.", source_quote: "Drizzle then" },
    "Use Redis.",
    "Use tabs.",
    "Use Go.",
    "Use S3.",
  );
  const edit = ["edit", { text: "Use spaces, API_TOKEN=plum-77x9a" }, "keep"];
  const { decision, reason, forms } = await reviewByForm(stage, ["keep", "reject", ...edit, "later", "decline"]);
  expect(decision).toBe("block");
  expect(reason).toMatch(/Saved c1.*\nRejected c2.*\nSaved c3: Use spaces/);
  expect(forms[0].message).toBe('[decision] Use Drizzle.\nFrom: "Drizzle then"');
  expect(forms[0].requestedSchema.properties.choice.enum).not.toContain("share");
  expect([ids(stage.json("list")), ids(stage.json("pending"))]).toEqual([
    ["c1", "c3"],
    ["c4", "c5"],
  ]);
  expect(stage.everythingStored()).not.toContain("plum-77x9a");
  stage.cli("undo");
  expect(stage.json("pending")).toHaveLength(5);
});

test("a conflict stands beside the memory that it would replace, within the four rows that the host shows", async () => {
  const stage = newStage();
  stage.memory("old", "Use yarn.");
  const target = { id: "old", text: "Use yarn.", effect: "replace" };
  enqueue(stage, { text: `改用 pnpm，${"因为安装更快，".repeat(20)}`, source_quote: "换成 pnpm 吧", target });
  const { reason, forms } = await reviewByForm(stage, ["keep"]);
  expect(forms[0].message.split("\n")).toEqual([
    expect.stringContaining("改用 pnpm"),
    expect.stringMatching(/…$/),
    "Would replace: Use yarn.",
    'From: "换成 pnpm 吧"',
  ]);
  expect(reason).toContain("It replaces old");
});

test("a card says where it came from and whether it is history, and a record is named by its gist", async () => {
  const stage = newStage();
  enqueue(
    stage,
    { text: "## Decision\nUse Go.", status: "deprecated", source: "import", source_range: "docs/adr/1.md" },
    { text: "Use Redis.", source: "mcp" },
    { text: "Use tabs.", source_quote: "use tabs", source_session_id: "one", source_range: "then..now" },
  );
  const { forms, reason } = await reviewByForm(stage, ["keep", "later", "later"]);
  expect(forms.map(({ message }) => message)).toEqual([
    "[decision, deprecated] Use Go.\nFrom: docs/adr/1.md",
    "[decision] Use Redis.\nFrom: Claude's own proposal",
    "[decision] Use tabs.",
  ]);
  expect(reason).toContain("Saved c1: Use Go.");
});

test.each([
  [["accept c3"], ["c3"]],
  [["accept c3", "accept c2", "accept c1"], ["c3"]],
  [["reject c2", "accept c3"], ["c3"]],
  [["accept --all"], ["c3"]],
  [["accept c3", "undo", "accept c2"], ["c2"]],
])("minds changed before any review: %j leaves %j active, and no broken link", (commands, active) => {
  const stage = newStage();
  const replacing = (id, text) => ({ id, text, effect: "replace" });
  enqueue(
    stage,
    "Use npm.",
    { text: "Use yarn.", target: replacing("c1", "Use npm.") },
    { text: "Use pnpm.", target: replacing("c2", "Use yarn.") },
  );
  for (const command of commands) expect(stage.cli(...command.split(" ")).status).toBe(0);
  expect(ids(stage.json("list"))).toEqual(active);
  expect(stage.json("health").brokenLinks).toEqual([]);
});

test("a search that finds nothing points to what is not yet confirmed", () => {
  const stage = newStage();
  enqueue(stage, "Use Drizzle.");
  expect(stage.cli("search", "drizzle").stdout).toBe("No memory matches.\nNot yet confirmed: 1, in carryover review\n");
});

test("sharing shows all of the file first, and backing out writes nothing", async () => {
  const stage = newStage();
  stage.cli("init");
  const text = "Refunds go through the ledger, so that every cent is accounted for. ".repeat(4).trim();
  enqueue(stage, { text, source_quote: "via the ledger", source_session_id: "private-session" });
  expect(await reviewByForm(stage, ["share", {}, "decline"])).not.toHaveProperty("decision");
  expect(stage.json("list")).toEqual([]);

  const { forms } = await reviewByForm(stage, ["share", {}, {}]);
  const [memory] = stage.json("list");
  const squeeze = (words) => words.replace(/[\s;]/g, "");
  const [, fields, body] = readFileSync(memory.path, "utf8").split("---");
  const pages = forms.slice(1).map(({ message }) => message);
  expect(memory.shelf).toBe("team");
  expect(squeeze(pages.join(""))).toBe(squeeze(`For the team: ${body} With it go ${fields}`));
  expect(pages.join("")).not.toContain("private-session");
});

test("what changed or was settled elsewhere during a review is left alone", async () => {
  const stage = newStage();
  stage.cli("init");
  enqueue(stage, "Use Drizzle.", "Use Redis.", "Use Go.");
  const meanwhile = () => {
    enqueue(stage, { text: "Use Drizzle.", cues: ["never seen"] }, "Use Redis.", "Use Go.");
    stage.cli("reject", "c2");
    return "keep";
  };
  const { reason } = await reviewByForm(stage, ["share", {}, "keep", meanwhile]);
  expect(reason).toMatch(/c1 changed while.*\nc2 is no longer waiting\nSaved c3/);
  expect(ids(stage.json("list"))).toEqual(["c3"]);
});

test("memories in doubt follow the candidates", async () => {
  const stage = newStage();
  const { call } = await connect(stage);
  for (const id of ["true", "false", "unsure"]) {
    stage.memory(`is-${id}`, `The ${id} statement.`);
    await call("memory_report", { id: `is-${id}`, reason: "it looks wrong" });
  }
  enqueue(stage, "Use Drizzle.");
  const { reason, forms } = await reviewByForm(stage, ["later", "holds", "retire", "later"]);
  expect(forms[1].message).toMatch(/The true statement.\nIn doubt: .*it looks wrong/);
  expect(reason).toMatch(/Verified is-true.*\nRetired is-false/);
  expect(ids(stage.json("list"))).toEqual(["is-true", "is-unsure"]);
  expect(stage.json("review")).toMatchObject({ pending: [{ id: "c1" }], doubts: [{ memory: { id: "is-unsure" } }] });
});

test("the form's tool takes no verdicts, and without forms it leaves the answer to the list", async () => {
  const stage = newStage();
  enqueue(stage, "Use Drizzle.");
  const verdicts = { id: "c1", choice: "keep", answers: ["keep"] };
  expect(await reviewByForm(stage, [], verdicts)).not.toHaveProperty("decision");
  const { call } = await connect(stage);
  expect((await call("review_form", { session: "one", ...verdicts })).text).toBe("{}");
  expect(JSON.parse(stage.conversation("one").slash("review").stdout)).toMatchObject({
    decision: "block",
    reason: expect.stringContaining("1. [decision] Use Drizzle."),
  });
});

test("the list waits while a form is open, and blocks the prompt when the server dies", async () => {
  const stage = newStage();
  enqueue(stage, "Use Drizzle.");
  const fillIn = vi.fn(() => new Promise(() => {}));
  const { call, pid } = await connect(stage, { fillIn });
  call("review_form", { session: "one" }).catch(() => {});
  await vi.waitUntil(() => fillIn.mock.calls.length > 0, 60_000);
  const list = (session_id) =>
    run(
      stage,
      stage.hookArguments("UserPromptExpansion", "carryover:review"),
      JSON.stringify({ hook_event_name: "UserPromptExpansion", command_name: "carryover:review", session_id }),
    );
  const waiting = list("one");
  expect((await list("another")).stdout).toContain("Use Drizzle.");
  enqueue(stage, "Queued while it waited.");
  process.kill(pid, "SIGKILL");
  expect(JSON.parse((await waiting).stdout)).toMatchObject({
    decision: "block",
    reason: expect.stringContaining("Queued while it waited."),
  });
});

test.each([
  ["one key a card, typed ahead", ["krl"], ["keep A", "reject B", "skip C"]],
  ["undo goes back a card", ["ukkurq"], ["keep A", "reject B"]],
  ["Ctrl+C keeps the answers so far", ["k\x03"], ["keep A"]],
  ["a closed terminal keeps them too", ["k", null], ["keep A"]],
  ["other keys do nothing", ["x\r\x1b[Akq"], ["keep A"]],
  ["an edit starts from the text", ["e", " more\r", "kq"], ["keep A more"]],
  ["an abandoned edit changes nothing", ["e", " more\x03", "kq"], ["keep A"]],
  ["sharing needs a yes", ["snksyq"], ["keep A", "share B"]],
])("in a terminal, %s", async (_behaviour, typed, expected) => {
  const stdin = Object.assign(new PassThrough(), { setRawMode: () => stdin });
  const stdout = Object.assign(new PassThrough().resume(), { isTTY: true });
  vi.stubGlobal("process", { __proto__: process, stdin, stdout, once: vi.fn().mockReturnThis() });
  onTestFinished(() => void vi.unstubAllGlobals());
  const cards = ["A", "B", "C"].map((text) => ({
    id: text,
    lines: [text],
    choices: ["keep", "reject", "edit", "share", "skip"],
    candidate: { id: text, type: "decision", text },
  }));
  const answers = reviewInTerminal({ print: () => {}, colors: NO_COLORS }, cards);
  for (const keys of typed) {
    stdin.push(keys);
    await new Promise(setImmediate);
  }
  expect((await answers).map(({ choice, card }) => `${choice} ${card.candidate.text}`)).toEqual(expected);
});

test("with no terminal, review prints the list, whose numbers then work", () => {
  const stage = newStage();
  expect(stage.cli("review")).toMatchObject({ status: 0, stdout: "Nothing is waiting.\n" });
  enqueue(stage, "Use Drizzle.", "Use \x1b[2JRedis.");
  expect(stage.cli("review").stdout).toContain("2. [decision] Use Redis.");
  expect(stage.json("accept", "2")).toMatchObject([{ id: "c2", outcome: "saved" }]);
});

test("numbers mean the list that this conversation was last shown", () => {
  const stage = newStage();
  const [early, late] = [stage.conversation(), stage.conversation()];
  enqueue(stage, "Use Drizzle.", "Use Redis.", "Use Go.");
  expect(early.slash("accept", "1").message).toContain("no numbered list");
  early.slash("pending");
  expect(early.slash("reject", "1").message).toContain("Rejected c1");
  late.slash("review");
  expect(late.slash("accept", "1").message).toContain("Saved c2");
  expect(early.slash("accept", "3 9").message).toContain("no number 9");
  expect(early.slash("accept", "2, 3").message).toMatch(/c2 is no longer waiting\nSaved c3/);
});
