import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newStage } from "./support/stage";

const DRIZZLE = "We decided on Drizzle instead of Prisma, the schema file kept conflicting";
const YARN = "We use yarn as the package manager";
const PNPM = "We switched to pnpm as the package manager";

const configure = (stage, yaml) => stage.write(join(stage.home, ".claude-mem-global/config.yaml"), yaml);
const kept = (stage, ...flags) => stage.json("list", ...flags).filter(({ type }) => type !== "session");
const byId = (stage, id) => kept(stage, "--all").find((memory) => memory.id === id);

test("a repeat of a candidate counts as a confirmation", () => {
  const stage = newStage();
  stage.conversation().say(DRIZZLE);
  stage.conversation().say("We decided on Drizzle instead of Prisma");
  expect(stage.json("pending")).toMatchObject([{ confirmations: 2 }]);
});

test("a repeat of a memory makes it fresh again, and leaves its file alone", () => {
  const stage = newStage();
  const path = stage.memory("yarn", YARN, { date: "2020-01-02" });
  const before = readFileSync(path, "utf8");
  expect(stage.json("health").stale).toEqual(["yarn"]);
  expect(stage.json("add", "we use Yarn as the package manager.")).toMatchObject({ id: "yarn", outcome: "duplicate" });
  expect(stage.json("health").stale).toEqual([]);
  expect(readFileSync(path, "utf8")).toBe(before);
});

test("like wording about another subject is neither a duplicate nor a conflict", () => {
  const stage = newStage();
  stage.cli("add", "The billing service listens on port 8080");
  expect(stage.json("add", "The search service listens on port 9200").outcome).toBe("added");
});

test("a conflict waits beside the old memory, and accepting it deprecates that and links both", () => {
  const stage = newStage();
  const old = stage.json("add", YARN);
  const fresh = stage.json("add", PNPM);
  expect(fresh.outcome).toBe("conflict");
  expect(stage.cli("pending").stdout).toContain(YARN);
  expect(kept(stage)).toMatchObject([{ id: old.id }]);
  stage.cli("accept", fresh.id);
  expect(byId(stage, old.id)).toMatchObject({ status: "deprecated", replaced_by: fresh.id });
  expect(byId(stage, fresh.id)).toMatchObject({ status: "active", supersedes: [old.id] });
});

test.each(["team", "global"])("a replaced %s memory is only hidden", (shelf) => {
  const stage = newStage();
  if (shelf === "team") stage.memory("yarn", YARN);
  else stage.cli("add", YARN, "--global");
  const [old] = kept(stage);
  const before = readFileSync(old.path, "utf8");
  stage.conversation().say(PNPM);
  stage.cli("accept", "--all");
  expect(kept(stage)).toMatchObject([{ shelf: "personal", supersedes: [old.id] }]);
  expect(stage.recall("which package manager do we use?")).not.toContain(old.id);
  expect(readFileSync(old.path, "utf8")).toBe(before);
});

test("going back to a replaced choice is a conflict, not a repeat", () => {
  const stage = newStage();
  stage.cli("add", YARN);
  stage.cli("accept", stage.json("add", PNPM).id);
  expect(stage.json("add", YARN).outcome).toBe("conflict");
});

test("a finished todo closes its memory, and no other", () => {
  const stage = newStage();
  const [refund, login] = ["refund", "login"].map((name) => stage.json("add", `TODO: write the ${name} tests`).id);
  stage.conversation().say("The refund tests are done now");
  expect(stage.json("pending")).toMatchObject([{ target: { id: refund, effect: "close" } }]);
  stage.cli("accept", "--all");
  expect(byId(stage, refund).status).toBe("done");
  expect(kept(stage)).toMatchObject([{ id: login }]);
});

test("a vague rule is held back unless a person insists", () => {
  const stage = newStage();
  stage.conversation().say("From now on, always write clean code");
  expect(stage.json("pending")).toEqual([]);
  expect(stage.json("add", "Always write clean code").outcome).toBe("added");
});

test("autoAccept saves what is sure and conflicts with nothing, and never an import", () => {
  const stage = newStage();
  configure(stage, "autoAccept: true\n");
  stage.cli("add", YARN);
  expect(stage.conversation().say(DRIZZLE).message).toMatch(/saved .*Drizzle/);
  stage.conversation().say(PNPM);
  stage.cli("import", stage.write("m.jsonl", '{"content":"We host on Fly.io","confidence":"high"}\n'));
  expect(stage.json("pending")).toMatchObject([{ target: { text: YARN } }, { text: "We host on Fly.io" }]);
  expect(kept(stage)).toHaveLength(2);
});

test("frozen recalls and captures nothing, then or later", () => {
  const stage = newStage();
  stage.cli("add", YARN);
  configure(stage, "frozen: true\n");
  stage.conversation().say(DRIZZLE);
  expect(stage.recall("which package manager do we use?")).toContain("yarn");
  configure(stage, "");
  stage.cli("flush");
  expect(stage.json("pending")).toEqual([]);
});

test("what was rejected does not return, unless a person adds it", () => {
  const stage = newStage();
  stage.conversation().say(DRIZZLE);
  const [{ id, text }] = stage.json("pending");
  stage.cli("reject", id);
  stage.conversation().say("We decided on Drizzle instead of Prisma");
  expect(stage.json("pending")).toEqual([]);
  expect(stage.json("add", text).outcome).toBe("added");
});

test("9 Junk: what-ifs, small talk and a rule of CLAUDE.md give nothing, and what is kept quotes the transcript", () => {
  const stage = newStage();
  const rule = "From now on, always run migrations with dbmate";
  stage.write("CLAUDE.md", "- Always run migrations with dbmate\n");
  const conversation = stage.conversation();
  conversation.say("Would Redis help?", "It might. We could use Redis for the sessions.");
  for (const prompt of ["要是改用 MongoDB 会怎么样？", "haha thanks, good morning", rule, DRIZZLE])
    conversation.say(prompt);
  expect(stage.json("pending")).toMatchObject([{ source_quote: DRIZZLE }]);

  stage.write("CLAUDE.md", "");
  stage.conversation().say(rule);
  expect(stage.json("pending")).toHaveLength(2);
});

test("10 Echoes: a memory is injected once in 30 prompts, and the assistant's rewording of it is no candidate", () => {
  const stage = newStage();
  stage.memory("orm", "Data access uses Drizzle, not Prisma: the schema file kept conflicting", { date: "2020-01-02" });
  const conversation = stage.conversation();
  const contexts = Array.from({ length: 30 }, (_, at) => {
    const { context } = conversation.prompt(`how does data access with Drizzle work for table ${at}?`);
    if (at < 3) conversation.reply("We decided to use Drizzle rather than Prisma, because of schema conflicts.");
    return context;
  });
  conversation.reply("As agreed, we use Drizzle for data access.");
  expect(contexts.filter((context) => context.includes("orm]"))).toHaveLength(1);
  expect(stage.json("pending")).toEqual([]);
  expect(stage.json("health").stale).toEqual(["orm"]);
});

test("finished work with no todo to close is not a new todo", () => {
  const stage = newStage();
  stage.conversation().say("The Postgres 16 migration is done.");
  expect(stage.json("pending")).toMatchObject([{ type: "entity" }]);
});

test("commands do no more than was typed", () => {
  const stage = newStage();
  const chat = stage.conversation();
  chat.say("We decided on Kafka for events because we need replay");
  expect(stage.cli("reject", "1", "--all").status).toBe(1);
  expect(stage.json("pending")).toHaveLength(1);

  chat.slash("remember", "--global");
  chat.slash("remember", "--type pitfall --tags cache that we lose sessions on a --force restart");
  const memories = stage.json("list");
  expect(memories).toMatchObject([{ type: "pitfall", tags: ["cache"], text: "we lose sessions on a --force restart" }]);
  expect(stage.cli("forget", memories[0].id[0]).stderr).toContain("at least 4 characters");
  expect(stage.json("list")).toHaveLength(1);
});
