import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { newStage } from "./support/stage";

const DRIZZLE = "We decided on Drizzle instead of Prisma, the schema file kept conflicting";
const SQLITE = "那就用 SQLite 吧，省得维护";
const RECORD = "# 1. Hosting\n\nDate: 2021-03-12\n\n## Status\n\nAccepted\n\n## Decision\n\nWe host on Fly.io.\n";
const RULES = `# Shop

This file provides guidance to Claude Code.

## Commands

\`\`\`bash
# Start the server
bin/dev

# Database
bin/rails db:migrate
bin/rails db:seed
\`\`\`

## Never

- Call the Stripe gateway from a controller

## Rules

- Write clean code
- Use \`onTestFinished\` for cleanup. It runs even when the test fails.
- \`app/billing/\`: invoices, and how refunds fail
`;

const waiting = (stage) => stage.json("pending").map(({ text }) => text);
const toLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** A conversation from before the plugin was installed. */
function pastConversation(stage, ...prompts) {
  const conversation = stage.conversation();
  for (const prompt of prompts) {
    conversation.write("user", prompt, { timestamp: "2024-05-06T12:00:00Z" });
    conversation.write("assistant", [{ type: "text", text: "OK." }], { timestamp: "2024-05-06T12:00:05Z" });
  }
  return conversation;
}

function commit(stage, ...paragraphs) {
  stage.git("commit", "--allow-empty", ...paragraphs.flatMap((paragraph) => ["-m", paragraph]));
}

describe("with no path", () => {
  function projectWithHistory() {
    const stage = newStage();
    stage.git("init");
    commit(stage, "Replace moment with dayjs", "Because moment doubled the size of the bundle.");
    const { transcript } = pastConversation(stage, DRIZZLE);
    const sources = [
      transcript,
      stage.write("docs/adr/0001-hosting.md", RECORD),
      stage.write("memory/memory.jsonl", toLines([{ content: "分页参数统一叫 cursor 和 limit" }])),
      stage.write(join(transcript, "../memory/MEMORY.md"), "- Staging is rebuilt every night at 02:00\n"),
    ];
    return { stage, sources };
  }

  test("the first start says what there is, once", () => {
    const { stage } = projectWithHistory();
    expect(stage.conversation().start().message).toContain(
      "found 1 decision record, 1 past conversation, Claude Code's own memory notes, a JSONL memory store",
    );
    expect(stage.conversation().start().message).not.toContain("import");
  });

  test("every source is queued, none is changed, and a second run adds nothing", () => {
    const { stage, sources } = projectWithHistory();
    const read = () => sources.map((path) => readFileSync(path, "utf8"));
    const before = read();
    const found = { records: 1, notes: 1, store: 1, commits: 1, transcripts: 1 };
    expect(stage.json("import", "--dry-run")).toMatchObject({ found, queued: 5, modelCalls: 1 });
    expect(waiting(stage)).toEqual([]);

    expect(stage.conversation().slash("import").message).toContain("Queued 5 for review");
    expect(stage.json("list", "--all")).toEqual([]);
    expect(stage.json("import").queued).toBe(0);
    stage.cli("accept", "--all");
    expect(stage.json("import").queued).toBe(0);
    expect(stage.json("list")).toHaveLength(5);
    expect(read()).toEqual(before);
  });

  test.each(["reject", "forget"])("nothing comes back after %s", (command) => {
    const { stage } = projectWithHistory();
    stage.cli("import");
    const ids = stage.json("pending").map(({ id }) => id);
    if (command === "forget") stage.cli("accept", "--all");
    expect(stage.cli(command, ...ids).status).toBe(0);
    expect(stage.json("import")).toMatchObject({ queued: 0, dropped: 4 });
  });

  test("other projects, dependencies and dated plans are left out", () => {
    const stage = newStage();
    stage.write("node_modules/x/docs/adr/0001-hosting.md", RECORD);
    stage.write("docs/plans/2024-01-02-hosting.md", RECORD);
    const { project } = stage;
    stage.project = `${project}-v2`;
    pastConversation(stage, DRIZZLE);
    stage.project = join(project, "packages/api");
    pastConversation(stage, SQLITE);
    stage.project = project;
    stage.cli("import");
    expect(waiting(stage)).toEqual([expect.stringContaining("SQLite")]);
  });
});

test("a path that does not exist is an error", () => {
  expect(newStage().cli("import", "nowhere")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nowhere does not exist"),
  });
});

describe("transcripts", () => {
  test("a candidate has its quote and the day it was said, and the next run reads on from there", () => {
    const stage = newStage();
    const conversation = pastConversation(stage, "Would Redis help?", DRIZZLE);
    stage.cli("import", conversation.transcript);
    expect(stage.json("pending")).toMatchObject([{ date: "2024-05-06", source_quote: DRIZZLE }]);
    expect(stage.cli("import").stdout).toContain("nothing new in 1 past conversation.");
    conversation.write("user", SQLITE);
    expect(stage.json("import", conversation.transcript)).toMatchObject({ found: { transcripts: 1 }, queued: 1 });
  });

  test("an old request to remember is only queued, and an old choice does not challenge a newer one", () => {
    const stage = newStage();
    const { id } = stage.json("add", "We use pnpm as the package manager");
    pastConversation(stage, "Remember: staging runs on port 8443", "We decided to use yarn as the package manager");
    expect(stage.json("import")).toMatchObject({ queued: 2, conflicts: 0 });
    expect(stage.json("list")).toHaveLength(1);
    expect(stage.json("pending")).toContainEqual(expect.objectContaining({ status: "deprecated", replaced_by: id }));
  });

  test("what was said while paused is skipped", () => {
    const stage = newStage();
    stage.cli("pause");
    stage.conversation().write("user", DRIZZLE);
    stage.cli("resume");
    stage.conversation().write("user", SQLITE);
    stage.cli("import");
    expect(waiting(stage)).toEqual([expect.stringContaining("SQLite")]);
  });
});

test("of git history, only decisions and root causes are taken", () => {
  const stage = newStage();
  stage.git("init");
  commit(stage, "Add the login page", "It has a form and a button.");
  commit(stage, "Switch to tabs");
  commit(stage, "Replace the loop with a helper", "The three callers now share it, and their tests were updated.");
  commit(stage, "docs: explain why we decided on Fly.io");
  commit(stage, "Read more kinds of remark", "People rarely announce a decision: most just pick.");
  commit(stage, "Replace Jest with Ava", "Because Jest is slow.");
  stage.git("commit", "--allow-empty", "-m", `Revert\n\nThis reverts commit ${stage.git("rev-parse", "HEAD")}`);
  commit(
    stage,
    "fix(cart): stop double charges",
    "The root cause was a retry with no key.",
    "Signed-off-by: A <a@b.c>",
  );
  commit(stage, "Merge pull request #4 from a/b", "队列改用 pg-boss", "因为客户环境不允许部署 Redis。");
  stage.cli("import", ".");
  expect(stage.json("pending").map(({ type, text }) => [type, text])).toEqual([
    ["pitfall", "stop double charges: The root cause was a retry with no key."],
    ["decision", "队列改用 pg-boss: 因为客户环境不允许部署 Redis。"],
  ]);
});

describe("notes", () => {
  test("an instruction file is split into facts that stand alone", () => {
    const stage = newStage();
    stage.cli("import", stage.write("CLAUDE.md", RULES));
    const facts = stage.json("pending");
    expect(facts.map(({ text }) => text)).toEqual([
      "Commands: `bin/dev` (Start the server)",
      "Commands: `bin/rails db:migrate` (Database)",
      "Commands: `bin/rails db:seed` (Database)",
      "Never: Call the Stripe gateway from a controller",
      "Use `onTestFinished` for cleanup. It runs even when the test fails.",
      "`app/billing/`: invoices, and how refunds fail",
    ]);
    expect(facts.slice(3)).toMatchObject([
      { polarity: "negative", source_range: "CLAUDE.md:18" },
      { polarity: "positive" },
      { type: "entity" },
    ]);
  });

  test("a topic file of the host's memory keeps its reason, and the index gives nothing", () => {
    const stage = newStage();
    stage.write("notes/MEMORY.md", "# Index\n\n> Keep this under 200 lines.\n\n- [Writes](writes.md) — transactions\n");
    stage.write(
      "notes/writes.md",
      "---\nname: writes\ndescription: Transactions\ntype: feedback\n---\nWrap multi-step writes in a transaction.\n\n**Why:** A failed sync lost rows.\n",
    );
    stage.cli("import", "notes");
    expect(waiting(stage)).toEqual(["Wrap multi-step writes in a transaction. Why: A failed sync lost rows."]);
  });

  test.each([
    ["CLAUDE.md", {}, false],
    ["AGENTS.md", {}, false],
    [".claude/rules/billing/refunds.md", {}, false],
    ["docs/b.md", { "CLAUDE.md": "@docs/a.md", "docs/a.md": "@b.md" }, false],
    ["AGENTS.md", { "CLAUDE.md": "Answer briefly." }, true],
  ])("a fact is injected only when the host does not load it: %s beside %j", (name, others, isInjected) => {
    const stage = newStage();
    for (const [other, text] of Object.entries(others)) stage.write(other, text);
    stage.cli("import", stage.write(name, "## Billing\n\n- Refunds go through the **ledger** service\n"));
    stage.cli("accept", "--all");
    const recalls = () => stage.recall("how do refunds go through the ledger service?").includes("Refunds");
    expect(recalls()).toBe(isInjected);
    stage.write(name, "");
    expect(recalls()).toBe(true);
  });
});

describe("a JSONL store", () => {
  test("keeps its fields, and a bad line is named while the rest is read", () => {
    const stage = newStage();
    const entry = {
      id: "m1",
      type: "pitfall",
      tags: ["#部署"],
      content: "构建时没有 DB_URL",
      created_at: "2025-03-09T16:40",
    };
    const path = stage.write("m.jsonl", `\ufeff${toLines([entry])}{"content": "torn\r\n\n{"id":"m3"}\n`);
    const { status, stderr } = stage.cli("import", path);
    expect(status).toBe(0);
    expect(stderr).toMatch(/m.jsonl:2: it is not valid JSON.*\n.*m.jsonl:4: it has no text/);
    expect(stage.json("pending")).toMatchObject([
      { id: "m1", type: "pitfall", tags: ["部署"], text: entry.content, date: "2025-03-09" },
    ]);
  });

  test("loses its secrets, and cannot overwrite a memory by taking its id", () => {
    const stage = newStage();
    stage.memory("m1", "We host on Fly.io");
    stage.cli("import", stage.write("m.jsonl", toLines([{ id: "m1", content: "Staging has DB_PASS=plum-77x" }])));
    stage.cli("accept", "--all");
    expect(new Set(stage.json("list").map(({ id }) => id)).size).toBe(2);
    expect(stage.everythingStored()).not.toContain("plum-77x");
    expect(stage.json("import", "m.jsonl").queued).toBe(0);
  });
});

describe("export", () => {
  function filledStage() {
    const stage = newStage();
    stage.memory("old", "Jobs run on BullMQ", { status: "deprecated", replaced_by: "new", date: "2024-01-02" });
    stage.memory("new", "## Decision\nJobs run on pg-boss\n\n## Context\n客户不允许 Redis", {
      title: "Queue",
      date: "2024-03-04",
      tags: ["jobs", "队列"],
      cues: ["run it later, in the background"],
      paths: ["src/jobs/**"],
      pinned: true,
      importance: "high",
      last_verified: "2024-06-07",
      supersedes: ["old"],
      source_quote: 'say "pg-boss"',
    });
    stage.memory("tag", "Never put <!-- or @docs/x.md in a mail", { date: "2024-05-06" }, "conventions");
    stage.memory("done", "Write the refund tests", { status: "done", depends_on: ["new"] }, "todos");
    stage.memory("note", "## Next\n- Refunds", { branch: "main" }, "sessions");
    stage.cli("add", "I prefer short commit messages", "--global");
    return stage;
  }

  test("imports again with every field", () => {
    const [from, to] = [filledStage(), newStage()];
    const path = join(to.folder, "all.jsonl");
    expect(from.cli("export", path).stdout).toContain("Wrote 6 memories");
    expect(from.json("import", path).queued).toBe(0);
    to.cli("import", path);
    to.cli("accept", "--all");
    const fields = (stage) =>
      Object.fromEntries(stage.json("list", "--all").map(({ path, shelf, ...memory }) => [memory.id, memory]));
    expect(fields(to)).toEqual(fields(from));
  });

  test("the digest has what holds in this project, which is then not injected again", () => {
    const stage = filledStage();
    const digest = stage.cli("export", "--markdown").stdout;
    expect(digest).toBe(
      "## Project memory\n\n### Decisions\n\n- Queue: Jobs run on pg-boss (2024-03-04)\n\n### Conventions\n\n- Never put \\<!-- or `@docs/x.md` in a mail (2024-05-06)\n",
    );
    expect(stage.conversation().start().context).toContain("pg-boss");
    stage.write("AGENTS.md", digest);
    expect(stage.conversation().start().context).not.toMatch(/pg-boss|in a mail/);
    stage.cli("import", "AGENTS.md");
    expect(waiting(stage).join()).not.toContain("pg-boss");
  });

  test("never overwrites a person's file", () => {
    const stage = filledStage();
    const path = stage.write("AGENTS.md", "Mine.\n");
    expect(stage.cli("export", path).status).toBe(1);
    expect(readFileSync(path, "utf8")).toBe("Mine.\n");
  });
});
