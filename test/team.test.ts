import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitAll } from "./support/calendar";
import { newStage } from "./support/stage";

function repository(stage = newStage()) {
  stage.git("init");
  stage.json("init");
  commitAll(stage);
  return stage;
}

const texts = (stage) => stage.json("list").map(({ text }) => text);

test("a slash command shows what share would write, and writes it only with --yes", () => {
  const stage = repository();
  const conversation = stage.conversation();
  conversation.say("Remember that prices are stored in cents.");
  const { id, path } = stage.json("list").find(({ type }) => type !== "session");
  const shown = conversation.slash("share", id).message;
  expect(stage.git("status", "--porcelain")).toBe("");

  conversation.slash("share", `${id} --yes`);
  const written = readFileSync(stage.json("show", id).path, "utf8");
  expect(shown).toContain(written);
  expect(written).not.toContain(conversation.id);
  expect(existsSync(path)).toBe(false);
  expect(stage.cli("share", id).stderr).toContain("on the team shelf already");
  stage.json("undo");
  expect(stage.json("show", id).shelf).toBe("personal");
  expect(stage.git("status", "--porcelain")).toBe("");
});

test("sharing deprecates the team memory at the end of a personal chain, and leaves no dangling link", () => {
  const stage = repository();
  const team = stage.memory("jest", "Unit tests run on Jest.");
  const [, last] = ["Mocha", "Vitest"].map(
    (tool) => stage.json("accept", stage.json("add", `Unit tests run on ${tool}.`).id)[0],
  );
  expect(readFileSync(team, "utf8")).not.toContain("deprecated");
  expect(stage.cli("share", last.id).stdout).toContain(`status: deprecated\nreplaced_by: ${last.id}`);
  expect(readFileSync(team, "utf8")).toContain(`replaced_by: ${last.id}`);
  stage.env.CARRYOVER_HOME = join(stage.folder, "ci");
  expect(stage.cli("health", "--check").status).toBe(0);
});

test("14 Wrong project: namesakes stay apart, worktrees share, and removing one loses nothing", () => {
  const stage = newStage();
  const enter = (...path) => {
    stage.project = join(stage.folder, ...path);
    mkdirSync(stage.project, { recursive: true });
    return stage;
  };
  repository(enter("one", "api")).json("add", "Prices are stored in cents.");
  expect(texts(repository(enter("two", "api")))).toEqual([]);
  expect(enter("one", "api", "src", "deep").recall("how are prices stored?")).toContain("cents");

  stage.git("worktree", "add", join(stage.folder, "spike"));
  enter("spike").json("add", "Invoices are numbered per tenant.");
  stage.conversation().say("We decided to use Kafka for order events.");
  stage.cli("flush");
  enter("one", "api").git("worktree", "remove", join(stage.folder, "spike"));
  renameSync(stage.project, join(stage.folder, "moved"));
  enter("moved").cli("flush");
  expect(texts(stage).sort()).toEqual(["Invoices are numbered per tenant.", "Prices are stored in cents."]);
  expect(stage.json("pending")).toHaveLength(1);
  expect(stage.everythingStored()).not.toContain(`"root":${JSON.stringify(join(stage.folder, "spike"))}`);
});

test("25 Git friction: recall leaves the tree clean, and a conflicted file is skipped and reported", () => {
  const stage = repository();
  stage.memory("cents", "Prices are stored in cents.");
  const path = stage.memory("ship", "Releases ship on Fridays.");
  commitAll(stage);
  stage.git("checkout", "-b", "other");
  stage.memory("ship", "Releases ship on Mondays.");
  commitAll(stage);
  stage.git("checkout", "main");
  stage.memory("ship", "Releases ship on Tuesdays.");
  commitAll(stage);
  stage.conversation().start();
  stage.conversation().say("how are prices stored?");
  stage.cli("flush");
  expect(stage.git("status", "--porcelain")).toBe("");

  expect(() => stage.git("merge", "other")).toThrow();
  const { context, message } = stage.conversation().start();
  expect(context).toContain("cents");
  expect(context).not.toContain("Releases ship");
  expect(message).toContain("merge conflict markers");
  expect(stage.json("health").unreadable).toEqual([path]);
});
