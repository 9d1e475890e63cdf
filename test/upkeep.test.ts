import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { daysAgo, moveClock } from "./support/calendar";
import { newStage } from "./support/stage";

function privateFolder(stage) {
  const projects = join(stage.home, ".claude-mem-global", "projects");
  return join(projects, readdirSync(projects)[0], ".private");
}

function queueUp(stage, ...candidates) {
  stage.cli("list");
  const base = { type: "decision", date: daysAgo(0), source: "rules", queued_at: new Date(), confirmations: 1 };
  const pending = candidates.map((candidate) => ({ ...base, ...candidate }));
  writeFileSync(join(privateFolder(stage), "queue.json"), JSON.stringify({ version: 1, pending }));
}

const ids = (memories) => memories.map(({ id }) => id);

test("health tells stale, contradicted and unused memories apart", () => {
  const stage = newStage();
  stage.memory("old", "Invoices are numbered per tenant.", { date: daysAgo(31) });
  stage.memory("checked", "Prices are stored in cents.", { date: daysAgo(99), last_verified: daysAgo(30) });
  stage.memory("pitfall", "The sandbox gateway drops webhooks.", { date: daysAgo(99) }, "pitfalls");
  stage.memory("jest", "Unit tests run on Jest.");
  stage.memory("vitest", "Unit tests run on Vitest.");
  stage.recall("how are invoices numbered per tenant?");
  expect(stage.json("health")).toMatchObject({ stale: ["old"], drifted: [], unreadable: [] });
  const { conflicts, unused } = stage.json("health");
  expect(conflicts.sort()).toEqual(["jest", "vitest"]);
  expect(unused.sort()).toEqual(["checked", "jest", "pitfall", "vitest"]);
  expect(stage.cli("health").stdout).toContain("capture more strictly");

  stage.json("verify", "old", "jest");
  expect(stage.json("health")).toMatchObject({ stale: [], conflicts: [] });
});

test("retiring a premise puts up what depends on it, until it is undone", () => {
  const stage = newStage();
  stage.memory("premise", "We deploy to a single region.");
  stage.memory("rests", "Timestamps need no zone.", { depends_on: ["premise"] });
  expect(stage.cli("retire", "prem").stdout).toContain("rests depends on it");
  expect(stage.conversation().start().message).toContain("1 memory needs a look");
  expect(stage.cli("verify", "premise").stderr).toContain("premise is deprecated");
  stage.json("undo");
  expect(stage.json("health").undermined).toEqual([]);
});

test.each([
  ["a secret under an unknown key", { password: "plum-77x" }, "Fine.", 1, "Secret in"],
  ["nothing", { source_session_id: "553e6ab3-1f2e-4c3d-9a8b-7f6e5d4c3b2a" }, "Fine.", 0, ""],
  ["a dangling link", { related: ["nobody"] }, "Fine.", 1, "related names nobody"],
  ["a cycle", { depends_on: ["other"] }, "Fine.", 1, "form a cycle"],
  ["an id used twice", { id: "other" }, "Fine.", 1, "its id is also"],
  ["a secret", {}, "Log in with DB_PASS=plum-77x", 1, "Secret in"],
  ["an unreadable file", { date: "soon" }, "Fine.", 1, "is not a date"],
])("health --check with an empty home finds %s", (_name, fields, text, status, said) => {
  const stage = newStage();
  stage.memory("one", text, fields);
  stage.memory("other", "Long unverified.", { date: daysAgo(400), depends_on: ["one"] });
  const run = stage.cli("health", "--check");
  expect(run.status).toBe(status);
  expect(run.stdout).toContain(said);
  expect(run.stdout).not.toContain("plum-77x");
});

test("prune removes only on a yes, keeps history, and can be taken back", () => {
  const stage = newStage();
  const date = daysAgo(200);
  const path = stage.memory("idle", "The demo tenant is called Acme.", { date });
  const content = readFileSync(path, "utf8");
  stage.memory("vital", "Refunds need two approvals.", { date, importance: "high" });
  stage.memory("pinned", "Answer briefly.", { date, pinned: true });
  stage.memory("history", "We ship on Fridays.", { date, status: "deprecated" });
  stage.memory("young", "Logs are kept for a week.");
  stage.memory("used", "Invoices are numbered per tenant.", { date });
  stage.recall("how are invoices numbered?");
  expect(ids(stage.json("prune"))).toEqual(["idle"]);
  expect(existsSync(path)).toBe(true);
  stage.json("prune", "--yes");
  expect(existsSync(path)).toBe(false);
  expect(ids(stage.json("prune", "--restore"))).toEqual(["idle"]);
  stage.json("prune", "--restore", "idle");
  expect(readFileSync(path, "utf8")).toBe(content);
});

test("distill proposes what recurs, once, and writes no shelf", () => {
  const stage = newStage();
  for (const [at, chore] of ["Fixed the cart badge", "Renamed the coupon form", "Tuned the search page"].entries()) {
    const lines = [
      chore,
      "We decided to use Kafka for order events.",
      "Changed: src/orders.ts",
      "Asked: run all the unit tests",
    ];
    stage.memory(`note${at}`, `## Done\n- ${lines.join("\n- ")}`, {}, "sessions");
  }
  const { facts, queued } = stage.json("distill");
  expect(facts.map(({ text }) => text)).toEqual([
    "Key paths: src/orders.ts",
    "We decided to use Kafka for order events.",
  ]);
  expect(stage.json("pending")).toMatchObject([{ id: queued[0].id, type: "decision" }]);
  expect(stage.json("distill").queued).toEqual([]);
  expect(stage.json("list")).toHaveLength(3);
});

test("22 Queue rot: repeats merge, and the old and slight expire to where they can still be accepted", () => {
  const stage = newStage();
  queueUp(
    stage,
    { id: "first", text: "Prices are stored in cents." },
    { id: "again", text: "prices are stored in cents" },
    { id: "slight", text: "The demo tenant is called Acme.", confidence: "low" },
    { id: "sure", text: "Refunds need two approvals.", confidence: "high" },
  );
  moveClock(31, stage);
  stage.cli("flush");
  expect(stage.json("pending")).toMatchObject([{ id: "first", confirmations: 2 }, { id: "sure" }]);
  expect(ids(stage.json("pending", "--expired"))).toEqual(["slight"]);
  expect(stage.conversation().start().message).toContain("2 memories wait");
  expect(stage.json("accept", "slight")).toMatchObject([{ outcome: "saved" }]);
});

test("22 Queue rot: an edited target is kept, one item is saved once, and a rejection sticks", () => {
  const stage = newStage();
  stage.memory("yarn", "Use yarn 4, with zero-installs.");
  queueUp(
    stage,
    { id: "pnpm", text: "We moved to pnpm.", target: { id: "yarn", text: "Use yarn.", effect: "replace" } },
    { id: "cents", text: "Prices are stored in cents." },
    { id: "kafka", text: "We decided to use Kafka for order events." },
  );
  const [one, other] = [stage.conversation(), stage.conversation()];
  for (const conversation of [one, other]) conversation.slash("pending");
  expect(one.slash("accept", "1 2").message).toContain("+ Use yarn 4, with zero-installs.");
  expect(other.slash("accept", "2").message).toContain("no longer waiting");
  expect(ids(stage.json("list")).sort()).toEqual(["cents", "pnpm", "yarn"]);
  stage.json("reject", "kafka");
  one.say("We decided to use Kafka for order events.");
  expect(stage.json("pending")).toEqual([]);
});

test("19 Footprint: logs, cursors, the archive and stray files are bounded", () => {
  const stage = newStage();
  stage.memory("cents", "Prices are stored in cents.");
  const [gone, off] = [stage.conversation("gone"), stage.conversation("off")];
  gone.say("are prices stored in cents?");
  stage.env.CARRYOVER = "off";
  off.say("We decided to use Kafka for order events.");
  delete stage.env.CARRYOVER;
  const at = (...names) => join(privateFolder(stage), ...names);
  for (let count = 0; count < 300; count++)
    writeFileSync(at("sessions", `s${count}.jsonl`), JSON.stringify({ at: Date.now(), kind: "start" }));
  const stray = at("cache", ".99999999-abc.tmp");
  const inUse = at("cache", `.${process.pid}-abc.tmp`);
  writeFileSync(stray, "");
  writeFileSync(inUse, "");
  stage.cli("flush");
  expect(readdirSync(at("sessions")).length).toBeLessThanOrEqual(201);
  expect(readdirSync(at("archive"))).toHaveLength(1);
  expect(existsSync(inUse)).toBe(true);

  rmSync(gone.transcript);
  moveClock(91, stage);
  stage.cli("flush");
  expect(readdirSync(at("sessions"))).toEqual(["off.jsonl"]);
  expect(readdirSync(at("archive"))).toEqual([]);
  expect(readFileSync(at("cursors.json"), "utf8")).not.toContain('"gone"');
  expect(existsSync(stray)).toBe(false);
  expect(stage.json("health").unused).toEqual([]);
  expect(stage.json("pending")).toEqual([]);
});
