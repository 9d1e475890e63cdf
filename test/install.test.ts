import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import type { Stage } from "../src/host/play";
import { claude, converse, sent } from "./support/client";
import { newStage, PLUGIN } from "./support/stage";
import { startStub } from "./support/stub-api";

const DECISION = "we've decided on Drizzle instead of Prisma, the schema file kept conflicting";

/** A clone of a repository that holds the manifests and the build under test. */
function cleanClone(stage, name = "clone") {
  const [origin, clone] = [join(stage.folder, "origin"), join(stage.folder, name)];
  for (const file of [".claude-plugin", "package.json", "package-lock.json"])
    cpSync(join(__dirname, "..", file), join(origin, file), { recursive: true });
  cpSync(PLUGIN, join(origin, "dist"), { recursive: true });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Release"]]) stage.git("-C", origin, ...args);
  stage.git("clone", origin, clone);
  return clone;
}

async function install(stage, stub, clone) {
  const run = await claude(stage, stub, ["plugin", "install", "carryover", "--marketplace", clone]);
  expect(run, run.stderr).toMatchObject({ status: 0 });
}

test("a clean clone installs with one command, and a decision travels over three conversations", async () => {
  const [stage, stub] = [newStage(), await startStub()];
  const clone = cleanClone(stage);
  for (const folder of [clone, join(clone, "dist")]) {
    const run = await claude(stage, stub, ["plugin", "validate", "--strict", folder]);
    expect(run, run.stdout).toMatchObject({ status: 0 });
  }
  await install(stage, stub, clone);

  await converse(stage, stub, [DECISION]);
  const [candidate] = stage.json("pending");
  expect(candidate.text).toContain("Drizzle");

  const prompt = "add a refunds table with drizzle";
  const decision = new RegExp(`${candidate.id}] [^<]*Drizzle instead of Prisma, the schema file kept conflicting`);
  const blocks = (turn) => sent(turn).split("<project-memory>").length - 1;

  const second = await converse(stage, stub, [prompt, "/carryover:accept 1", "continue", prompt]);
  const [early, accepted, continued, asked] = second.turns;
  expect(second.hooks[0].output).toMatch(/1\. \[decision\].*Drizzle/);
  expect(accepted).toEqual({ result: expect.stringContaining(`Saved ${candidate.id}`), requests: [] });
  expect([early, continued, asked].map(blocks)).toEqual([0, 0, 1]);
  expect(sent(asked)).toMatch(decision);

  const third = await converse(stage, stub, [prompt, "continue"]);
  expect(sent(third.turns[0])).toMatch(decision);
  expect(third.turns.map(blocks)).toEqual([1, 1]);
  expect(third.hooks.filter(({ outcome }) => outcome !== "success")).toEqual([]);
});

test("20 Install: works from a folder with spaces, accents and a backslash, and memories outlast the plugin", async () => {
  const [stage, stub] = [newStage(), await startStub()];
  stage.project = join(stage.folder, "My Café \\ $HOME 'x'");
  mkdirSync(stage.project);
  const clone = cleanClone(stage, "My Café plugins");
  await install(stage, stub, clone);
  await converse(stage, stub, ["/carryover:remember Prices are stored in cents"]);

  expect((await claude(stage, stub, ["plugin", "uninstall", "carryover"])).status).toBe(0);
  expect(sent((await converse(stage, stub, ["hello"])).turns[0])).not.toContain("in cents");
  await install(stage, stub, clone);
  expect(sent((await converse(stage, stub, ["hello"])).turns[0])).toContain("Prices are stored in cents");
});

test("20 Install: a conversation goes on across an update, on a bare PATH", () => {
  const stage = newStage();
  const old = join(stage.folder, "old version");
  cpSync(PLUGIN, old, { recursive: true });
  stage.env.PATH = "";
  const before = Object.assign(Object.create(stage) as Stage, { plugin: old }).conversation("one");
  before.start();
  before.say(DECISION);
  before.slash("pending");
  stage.cli("flush");
  rmSync(old, { recursive: true });
  expect(stage.conversation("one").slash("accept", "1").message).toMatch(/^Saved .*Drizzle/);
});

test("24 Host clash: built-in memory and settings stay as they are, and what they say is not proposed", async () => {
  const [stage, stub] = [newStage(), await startStub()];
  const settingsPath = stage.write(join(stage.home, ".claude/settings.json"), '{"autoMemoryEnabled":true}');
  const notes = "- We decided on Drizzle instead of Prisma, the schema file kept conflicting\n";
  const notesPath = stage.write(join(stage.conversation().transcript, "../memory/MEMORY.md"), notes);
  await install(stage, stub, cleanClone(stage));
  const settings = readFileSync(settingsPath, "utf8");

  const { turns, events } = await converse(stage, stub, [DECISION, "那就用 SQLite 吧，省得维护"]);
  expect(JSON.stringify(turns[0].requests[0].body)).toContain(notes.trim());
  expect(stage.json("pending").map(({ text }) => text)).toEqual([expect.stringContaining("SQLite")]);
  expect(readFileSync(notesPath, "utf8")).toBe(notes);
  expect(readFileSync(settingsPath, "utf8")).toBe(settings);
  expect(JSON.parse(settings).autoMemoryEnabled).toBe(true);
  const { slash_commands } = events.find(({ subtype }) => subtype === "init");
  expect(slash_commands).toContain("carryover:accept");
  expect(slash_commands).not.toContain("carryover:memory");
  expect(readdirSync(stage.project)).toEqual([]);
});

test.each(["npm pack", "a git URL"])("the command line works when installed from %s", (source) => {
  const stage = newStage();
  const [clone, prefix] = [cleanClone(stage), join(stage.folder, "prefix")];
  const npm = (...args) =>
    execFileSync("npm", [...args, "--offline", "--no-audit", "--cache", join(stage.folder, "cache")], {
      cwd: stage.folder,
      env: { ...stage.env, PATH: process.env.PATH },
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  const spec = source === "npm pack" ? `./${npm("pack", clone)}` : `git+${pathToFileURL(clone)}`;
  npm("install", "--global", "--prefix", prefix, spec);
  rmSync(clone, { recursive: true });

  const carryover = (...args) =>
    execFileSync(join(prefix, "bin/carryover"), args, { cwd: stage.project, env: stage.env, encoding: "utf8" });
  carryover("add", "Prices are stored in cents");
  expect(carryover("search", "prices")).toContain("stored in cents");
  expect(carryover("doctor")).not.toMatch(/^fail/m);
  expect(existsSync(join(prefix, "lib/node_modules/carryover/node_modules"))).toBe(false);
});

test("demo plays the story through the hooks, and leaves nothing behind", () => {
  const stage = newStage();
  const { status, stdout } = stage.cli("demo");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Saved \w+: .*Drizzle/);
  expect(stdout).toMatch(/refunds table with drizzle\s+Claude gets\s+<project-memory>[\s\S]*kept conflicting/);
  expect(stdout).toMatch(/continue\s+Claude gets\s+nothing/);
  expect(readdirSync(stage.home)).toEqual([]);
  expect(readdirSync(stage.project)).toEqual([]);
});

function doctor(stage, args = [join(PLUGIN, "bin/carryover")]) {
  const { status, stdout } = stage.node([...args, "doctor", "--json"]);
  const findings = JSON.parse(stdout);
  const inState = (wanted) => findings.filter(({ state }) => state === wanted);
  return { status, findings, failed: inState("fail"), warned: inState("warn").map(({ check }) => check) };
}

test("doctor warns until the plugin is installed and its hooks have run, and when they stop running", async () => {
  const [stage, stub] = [newStage(), await startStub()];
  expect(doctor(stage)).toMatchObject({ status: 0, warned: ["install", "hooks"] });
  await install(stage, stub, cleanClone(stage));
  await converse(stage, stub, ["hello"]);
  expect(doctor(stage)).toMatchObject({ status: 0, warned: [] });
  await claude(stage, stub, ["plugin", "disable", "carryover"]);
  await converse(stage, stub, ["hello"]);
  expect(doctor(stage)).toMatchObject({ status: 0, warned: ["install", "hooks"] });
});

test.each([
  ["store", "a file in the store's place", (stage) => writeFileSync(join(stage.home, ".claude-mem-global"), "")],
  [
    "store",
    "a damaged queue",
    (stage) => stage.write(join(stage.json("status").shelves.personal, ".private/queue.json"), "{"),
  ],
  ["store", "a bad setting", (stage) => stage.write(".claude-mem/config.yaml", "maxRetrievedMemories: many")],
  ["index", "an unreadable memory", (stage) => stage.write(".claude-mem/decisions/binary.md", "\0")],
  ["node", "no Node on the PATH", (stage) => rmSync(join(stage.env.PATH, "node"))],
  ["install", "hooks disabled", (stage) => stage.write(".claude/settings.json", '{"disableAllHooks":true}')],
])("doctor fails the %s check on %s, and gives a fix", (check, _fault, damage) => {
  const stage = newStage();
  damage(stage);
  const { status, failed, findings } = doctor(stage);
  expect(status).toBe(1);
  expect(failed).toMatchObject([{ check, fix: expect.any(String) }]);
  expect(new Set(findings.map((finding) => finding.check)).size).toBe(6);
});

test("doctor names a file that the install lacks", () => {
  const stage = newStage();
  const plugin = join(stage.folder, "plugin");
  cpSync(PLUGIN, plugin, { recursive: true });
  rmSync(join(plugin, "hooks/stop.cjs"));
  expect(doctor(stage, [join(plugin, "bin/carryover")]).failed).toMatchObject([
    { check: "install", detail: expect.stringContaining("stop.cjs") },
  ]);
});

test("the plugin stays under 5 MB", () => {
  const sizes = readdirSync(PLUGIN, { recursive: true }).map((name) => statSync(join(PLUGIN, name)).size);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(5_000_000);
});
