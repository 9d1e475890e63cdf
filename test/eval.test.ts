import { join } from "node:path";
import { expect, test } from "vitest";
import { newStage, PLUGIN } from "./support/stage";

const ROOT = join(__dirname, "..");
const lines = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const evaluate = (stage) =>
  stage.node([join(ROOT, "node_modules/tsx/dist/cli.mjs"), join(ROOT, "bench/eval.ts"), "sets"], "", {
    CARRYOVER_DIST: PLUGIN,
  });

test("finds each kind of set and counts hits and misses", () => {
  const stage = newStage();
  const memory = { id: "m1", content: "Invoices are rendered with WeasyPrint.", tags: ["invoice", "weasyprint"] };
  const queries = lines(
    { id: "q1", prompt: "why are invoices rendered with WeasyPrint?", relevant: ["m1"] },
    { id: "q2", prompt: "zebra", relevant: ["m1"] },
    { id: "q3", prompt: "ok thanks", relevant: [] },
  );
  stage.write("sets/typed/memories.jsonl", lines({ ...memory, type: "decision" }));
  stage.write("sets/typed/queries.jsonl", queries);
  stage.write("sets/untyped/memories.jsonl", lines(memory));
  stage.write("sets/untyped/queries.jsonl", queries);
  stage.write("sets/idle.jsonl", lines({ id: "i1", prompt: "go on" }));
  stage.write(
    "sets/pairs.jsonl",
    lines({ id: "p1", old: "Use yarn", new: "We moved to pnpm", relation: "supersedes" }),
  );
  const text = "We decided to use Drizzle instead of Prisma for data access.";
  const wanted = ["drizzle", "kafka"].map((word) => ({ type: "decision", must: [[word]] }));
  stage.write("sets/cases.jsonl", lines({ id: "c1", turns: [{ role: "user", text }], expect: wanted }));
  const record = { type: "user", uuid: "u1", message: { role: "user", content: text } };
  stage.write("sets/transcripts/one.jsonl", lines(record));

  const { stdout, stderr } = evaluate(stage);
  expect(stderr).toBe("");
  expect(stdout).toContain("hit 0.500 (1/2)  precision 1.000 (1/1)  quiet 1.000 (1/1)");
  expect(stdout).toContain("recall@5 0.500 (1/2)");
  expect(stdout).toContain("Unrelated prompts, without cues: quiet 1.000 (1/1)");
  expect(stdout).toContain("supersedes flagged 1.000 (1/1)");
  expect(stdout).toContain("precision 1.000 (1/1)  recall 0.500 (1/2)");
  expect(stdout).toContain("per typed prompt 1.000 (1/1)  on a second run 0.000 (0/1)");
});

test("a damaged line stops the run and is named", () => {
  const stage = newStage();
  stage.write("sets/pairs.jsonl", `${lines({ id: "p1", old: "a", new: "b", relation: "unrelated" })}{torn`);
  const { status, stderr } = evaluate(stage);
  expect(status).toBe(1);
  expect(stderr).toContain("pairs.jsonl:2");
});
