import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitAll, moveClock } from "./support/calendar";
import { newStage } from "./support/stage";

test("two teammates keep their memories true through a month of git", { timeout: 300_000 }, () => {
  const [ana, bo] = [newStage(), newStage()];
  const remote = join(ana.folder, "remote.git");
  const onDay = (day) => moveClock(day, ana, bo);
  const share = (who, text) => {
    const { id, outcome } = who.json("add", text);
    if (outcome === "conflict") who.json("accept", id);
    who.json("share", id);
    return id;
  };
  const push = (who) => {
    commitAll(who);
    who.git("push", "origin", "HEAD");
  };
  const pull = (who) => who.git("pull", "--no-rebase", "--no-edit", "origin", "main");
  const startsWith = (who) => who.conversation().start().message;
  const flagged = (who) => Object.keys(who.json("health").reasons).sort();

  ana.git("init", "--bare", remote);
  ana.git("clone", remote, ".");
  ana.write("src/tax.ts", "export function roundTax() {}\n");
  ana.write("src/fax.ts", "export function sendFax() {}\n");
  ana.write("package.json", '{"dependencies":{"moment":"2","zod":"3"}}');
  ana.json("init");
  const runner = share(ana, "Unit tests run on Jest.");
  const tax = share(ana, "Tax rounding happens in src/tax.ts, per invoice line.");
  push(ana);
  bo.git("clone", remote, ".");
  expect(startsWith(bo)).not.toContain("your team");
  startsWith(ana);

  // Both add memories on branches, which merge with no conflict.
  onDay(3);
  ana.git("checkout", "-b", "ana");
  const fax = share(ana, "Supplier orders are faxed by src/fax.ts.");
  const shortLogin = share(ana, "Login tokens expire after 15 minutes.");
  bo.git("checkout", "-b", "bo");
  const dates = share(bo, "Delivery dates are formatted with moment.");
  const forms = share(bo, "Checkout forms are validated with zod.");
  const longLogin = share(bo, "Login tokens expire after 60 minutes.");
  for (const [who, branch] of [
    [ana, "ana"],
    [bo, "bo"],
  ]) {
    commitAll(who);
    who.git("checkout", "main");
    pull(who);
    who.git("merge", "--no-edit", branch);
    who.git("push", "origin", "main");
  }
  pull(ana);
  const news = startsWith(ana);
  expect(news).toContain(`added ${dates}`);
  expect(news).not.toContain(fax);
  expect(startsWith(ana)).not.toContain("your team");
  expect(flagged(ana)).toEqual([shortLogin, longLogin].sort());
  ana.json("retire", longLogin);
  push(ana);

  // One replaces the other's decision.
  onDay(10);
  pull(bo);
  const vitest = share(bo, "Unit tests run on Vitest.");
  push(bo);
  pull(ana);
  expect(startsWith(ana)).toContain(`replaced ${runner} with ${vitest}`);
  const told = ana.recall("what do the unit tests run on?");
  expect(told).toContain(vitest);
  expect(told).not.toContain(runner);
  expect(flagged(ana)).toEqual([]);

  // In a worktree a file is renamed, another deleted and a dependency dropped.
  onDay(17);
  const [checkout, worktree] = [bo.project, join(bo.folder, "cleanup")];
  bo.git("worktree", "add", worktree);
  bo.project = worktree;
  bo.git("mv", "src/tax.ts", "src/vat.ts");
  bo.git("rm", "src/fax.ts");
  bo.write("package.json", '{"dependencies":{"zod":"3"}}');
  const note = bo.json("add", "The staging warehouse resets every Sunday night.").id;
  const ban = share(bo, "Never add moment to the bundle again.");
  commitAll(bo);
  expect(flagged(bo)).toEqual([tax, fax, dates].sort());
  bo.project = checkout;
  expect(flagged(bo)).toEqual([]);
  bo.git("merge", "cleanup");
  bo.git("push", "origin", "main");

  // The worktree is removed, and the checkout moved.
  onDay(24);
  bo.git("worktree", "remove", worktree);
  bo.project = join(bo.folder, "elsewhere");
  renameSync(checkout, bo.project);
  expect(bo.recall("when does the staging warehouse reset?")).toContain(note);
  expect(flagged(bo)).toEqual([tax, fax, dates].sort());
  pull(ana);
  ana.cli("flush");
  expect(ana.recall("change the tax rounding per invoice line")).toContain("src/tax.ts was renamed to src/vat.ts");
  ana.json("verify", tax);
  ana.json("retire", fax, dates);
  push(ana);
  pull(bo);
  expect(flagged(bo)).toEqual([]);

  // A stale memory is asked about once a week, and neither recalling nor verifying touches the repository.
  onDay(34);
  const ask = () => ana.conversation().prompt("how are checkout forms validated?").message;
  expect(ask()).toContain(`/carryover:verify ${forms}`);
  expect(ask()).not.toContain("still hold");
  ana.json("verify", forms);
  expect(ana.json("health").stale).toEqual([shortLogin]);
  expect(ana.git("status", "--porcelain")).toBe("");
  const kept = bo.json("list", "--all").map(({ id }) => id);
  expect(kept.sort()).toEqual([runner, tax, fax, shortLogin, dates, forms, longLogin, vitest, note, ban].sort());
  expect(bo.cli("health", "--check").status).toBe(0);
});
