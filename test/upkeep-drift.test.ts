import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitAll, daysAgo } from "./support/calendar";
import { newStage } from "./support/stage";

function shop({ git = true } = {}) {
  const stage = newStage();
  stage.write("src/tax.ts", "// Talks to PostgreSQL.\nexport function roundTax() {}\n");
  stage.write("src/db/client.ts", "export const client = 1;\n");
  stage.write("src/mail.ts", "export class Mailer {\n  sendReceipt(order) {}\n}\n");
  stage.write("CHANGELOG.md", "Added sendReceipt.\n");
  stage.write("package.json", '{"dependencies":{"moment":"2","redis":"4","request":"2"}}');
  stage.memory("file", "Tax rounding happens in src/tax.ts, per invoice line.");
  stage.memory("folder", "Queries take a tenant id.", { paths: ["src/db/**"] });
  stage.memory("symbol", "Receipts go out through sendReceipt().");
  stage.memory("package", "Dates are formatted with moment.");
  stage.memory("avoided", "Avoid moment in new code.");
  stage.memory("never-there", "Exports will be written by src/export.ts and `writeExport`.");
  stage.memory("product", "Orders are stored in PostgreSQL.");
  stage.memory("client-swapped", "Sessions are cached in Redis.");
  stage.memory("plain-word", "Each request carries a trace id.");
  if (git) {
    stage.git("init");
    commitAll(stage);
  }
  return stage;
}

function demolish(stage) {
  for (const path of ["src/tax.ts", "src/db"]) rmSync(join(stage.project, path), { recursive: true });
  stage.write("src/mail.ts", "export class Mailer {}\n");
  stage.write("package.json", '{"dependencies":{"ioredis":"5"}}');
}

const drifted = (stage) => stage.json("health").drifted.sort();
const ALL = ["file", "folder", "package", "symbol"];

test.each(["committed", "uncommitted"])("git tells what existed, though no check saw it: %s", (state) => {
  const stage = shop();
  demolish(stage);
  if (state === "committed") commitAll(stage);
  expect(drifted(stage)).toEqual(ALL);
});

test("outside git, what an earlier check saw counts, and coming back clears it", () => {
  const stage = shop({ git: false });
  expect(drifted(stage)).toEqual([]);
  demolish(stage);
  expect(drifted(stage)).toEqual(ALL);
  stage.write("src/tax.ts", "");
  expect(drifted(stage)).not.toContain("file");
});

test("what was gone before a memory was written is no anchor of it", () => {
  const stage = shop();
  stage.env.GIT_COMMITTER_DATE = `${daysAgo(3)}T12:00:00`;
  demolish(stage);
  commitAll(stage);
  expect(drifted(stage)).toEqual([]);
});

test("a rename, staged or committed, is proposed, and verifying follows it", () => {
  const stage = shop();
  stage.git("mv", "src/db", "src/data");
  commitAll(stage);
  stage.git("mv", "src/tax.ts", "src/vat.ts");
  expect(stage.json("health").reasons).toEqual({
    file: "src/tax.ts was renamed to src/vat.ts",
    folder: "src/db was renamed to src/data",
  });
  stage.json("verify", "file", "folder");
  expect(stage.json("show", "file").text).toBe("Tax rounding happens in src/vat.ts, per invoice line.");
  expect(stage.json("show", "folder").paths).toEqual(["src/data/**"]);
  expect(drifted(stage)).toEqual([]);
});

test("verifying a drifted memory settles it for good, and leaves its file alone", () => {
  const stage = shop();
  demolish(stage);
  commitAll(stage);
  stage.cli("flush");
  expect(stage.conversation().start().message).toContain("4 memories need a look");
  const { path } = stage.json("show", "package");
  const before = readFileSync(path, "utf8");
  stage.json("verify", "package");
  expect(drifted(stage)).toEqual(["file", "folder", "symbol"]);
  expect(readFileSync(path, "utf8")).toBe(before);
});

test("a checkout does not harm a memory about another branch's work", () => {
  const stage = shop();
  stage.write("src/coupons.ts", "export function applyCoupon() {}\n");
  stage.write("package.json", '{"dependencies":{"moment":"2","redis":"4","nanoid":"5"}}');
  const { id } = stage.json("add", "Coupon codes come from nanoid and are applied by applyCoupon in src/coupons.ts");
  expect(drifted(stage)).toEqual([]);
  stage.git("checkout", "-b", "coupons");
  commitAll(stage);
  stage.git("checkout", "main");
  expect(drifted(stage)).toEqual([]);
  stage.git("branch", "-D", "coupons");
  expect(stage.json("health").reasons[id]).toMatch(/coupons.ts no longer exists.*applyCoupon.*nanoid/);
});

test("11 Stale or conflicting: only the correction is injected, and a dead path is flagged", () => {
  const stage = shop();
  const old = stage.json("add", "Use yarn to install packages.");
  stage.conversation().say("We moved to pnpm.");
  const [proposal] = stage.json("pending");
  expect(proposal.target.id).toBe(old.id);
  stage.json("accept", proposal.id);
  const context = stage.recall("should I install packages with pnpm?");
  expect(context).toContain(proposal.id);
  expect(context).not.toContain(old.id);
  expect(stage.json("show", old.id).history.map(({ id }) => id)).toEqual([old.id, proposal.id]);

  demolish(stage);
  stage.cli("flush");
  expect(stage.recall("change the tax rounding per invoice line")).toMatch(/Warning.*src\/tax.ts no longer exists/);
});
