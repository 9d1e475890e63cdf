import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { editMemory, formatMemory, parseMemory } from "../src/memory/file";
import { newStage } from "./support/stage";

const withKeys = (keys) => `---\n${keys}\n---\nBody.\n`;
const CLEAN = withKeys("status: deprecated\ntags: [a, b]");
const CONFLICT = "<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> other\n";

describe("a memory file", () => {
  test.each([
    ["a BOM", `\ufeff${CLEAN}`],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["blank lines first", `\n \n${CLEAN}`],
    ["trailing spaces", CLEAN.replaceAll("\n", "  \n")],
    ["no last newline", CLEAN.trimEnd()],
    ["capitals", withKeys("Status: Deprecated\nTags: a, b")],
    ["full-width marks", withKeys("status：已废弃\ntags：【a，b】")],
    ["Chinese keys", withKeys("状态：已废弃（见 002）\n标签：［a、b］")],
    ["smart quotes", withKeys("status: “Deprecated.”\ntags: “a”, ‘b’")],
    ["a status in a phrase", withKeys("status: **Superseded** by 002\ntags: ＃a ＃b")],
    ["no space after the colon", withKeys("status:deprecated\ntags:[a,b]")],
    ["a block list under tabs", withKeys("status: deprecated\ntags:\n\t- a\n\t- '#b'")],
    ["indented keys", withKeys("  status: deprecated\n  tags: [#a, #b]")],
    ["hashtags", withKeys("status: deprecated\ntags:  #a #b")],
    ["comments", withKeys("# why\nstatus: deprecated #old\ntags: [a, b] #two")],
    ["a comment with an apostrophe", withKeys('status: "deprecated" # it\'s old\ntags: [a, b]')],
    ["unknown and empty keys", withKeys("status: deprecated\nowner:\n  team: x\ndate:\ntags: [a, b]")],
  ])("with %s reads like a clean one, and can be edited", (_name, source) => {
    const clean = { status: "deprecated", tags: ["a", "b"], text: "Body." };
    expect(parseMemory(source)).toEqual(clean);
    const changes = { status: "done", tags: ["c"], pinned: true };
    expect(parseMemory(editMemory(source, changes))).toEqual({ ...clean, ...changes });
  });

  test.each([
    ["tags: [#架构, #db]", { tags: ["架构", "db"] }],
    ["tags: 认证，登录", { tags: ["认证", "登录"] }],
    ["date: 2025/3/4", { date: "2025-03-04" }],
    ["date: 2025年3月4日", { date: "2025-03-04" }],
    ["date: 2025–03–04", { date: "2025-03-04" }],
    ["last-verified: March 4, 2025", { last_verified: "2025-03-04" }],
    ["title: Fix #41: retry", { title: "Fix #41: retry" }],
    ["title: [WIP] retry [db]", { title: "[WIP] retry [db]" }],
    ["id: 00123", { id: "00123" }],
    ["paths: **/*.{ts,js}, .\\src\\db", { paths: ["**/*.{ts,js}", "src/db"] }],
    ["tags: [#架构,\n  #db, # why\n]", { tags: ["架构", "db"] }],
    ['related: [[a]], [[b]]\nreplaced_by: "[[c]]"', { related: ["a", "b"], replaced_by: "c" }],
    ['paths: "src\\new"', { paths: ["src/new"] }],
    ["pinned: Yes", { pinned: true }],
  ])("reads %s", (line, fields) => {
    expect(parseMemory(withKeys(line))).toEqual({ ...fields, text: "Body." });
  });

  test.each([
    [withKeys("id: a\ndate: 03/04/2025"), 3, "day first or month first"],
    [withKeys("date: 2025-02-30"), 2, "not a date"],
    [withKeys("status: maybe"), 2, "not one of"],
    [withKeys("status: active\nStatus: deprecated"), 3, "given twice"],
    [withKeys("tags: [a, b"), 2, "bad YAML"],
    ["---\nstatus: deprecated\nBody.", 1, "no closing"],
    ["status: deprecated\n---\nBody.", 1, "no opening"],
    ["—\nStatus: deprecated\n—\nBody.", 1, "between two lines of ---"],
    ['+++\nstatus = "deprecated"\n+++\nBody.', 1, "must be YAML"],
    [withKeys("status: done?"), 2, "not one of"],
    [`# Title\n\n${CLEAN}`, 3, "before any text"],
    [CLEAN + CONFLICT, 6, "merge conflict"],
  ])("refuses %j, naming line %i", (source, line, cause) => {
    expect(() => parseMemory(source)).toThrow(
      expect.objectContaining({ line, message: expect.stringContaining(cause) }),
    );
  });

  test("that we write is readable, whatever its text quotes", () => {
    expect(parseMemory(formatMemory({ type: "pitfall", text: `A NUL\0 and:\n${CONFLICT}` })).text).toContain("Theirs.");
  });
});

describe("16 Markdown damage", () => {
  test("an edit leaves every other byte as it was", () => {
    const stage = newStage();
    const source =
      "\ufeff---\r\ntitle: Fix #41: use yarn\r\nStatus: Active  # for now\r\nowner: {team: web}\r\n---\r\n\r\nUse yarn as the package manager.  ";
    const path = stage.write(join(stage.json("status").shelves.personal, "conventions/yarn.md"), source);
    const { id } = stage.json("add", "Use pnpm as the package manager.");
    stage.json("accept", id);
    expect(readFileSync(path, "utf8")).toBe(
      source.replace("Active", "deprecated").replace("web}\r\n", `web}\r\nreplaced_by: ${id}\r\n`),
    );
  });

  test("unreadable files are named with their cause and left alone, and the others work", () => {
    const stage = newStage();
    const files = {
      "yaml.md:2: bad YAML": Buffer.from(withKeys("tags: [a")),
      "merge.md:1: it has merge conflict": Buffer.from(CONFLICT),
      "gbk.md: it is not UTF-8": Buffer.from([0xbb, 0xba, 0xb4, 0xe6]),
      "utf16.md: it has NUL bytes": Buffer.from("Use tabs.", "utf16le"),
    };
    const write = ([problem, bytes]) => stage.write(`.claude-mem/decisions/${problem.split(":")[0]}`, bytes);
    const paths = Object.entries(files).map(write);
    stage.memory("good", "Invoices are numbered per tenant.");
    const { stdout, stderr } = stage.cli("list", "--json");
    expect(JSON.parse(stdout).map(({ id }) => id)).toEqual(["good"]);
    for (const problem of Object.keys(files)) expect(stderr).toContain(problem);
    expect(stage.conversation().start().message).toContain("Carryover skipped");
    expect(stage.conversation().start().message).toBe("");
    expect(paths.map((path) => readFileSync(path))).toEqual(Object.values(files));
  });
});

test("a shelf written by hand works in a folder with spaces and Chinese", () => {
  const stage = newStage();
  stage.project = join(stage.folder, "我的 Café");
  stage.write("../home/.claude-mem-global/facts.md", "## 技术栈\nPython\n\n## 语气\n简短\n");
  stage.write(".claude-mem/facts.md", "\ufeff# 事实\r\n\r\n## 技术栈：\r\nGo 1.22\r\n\r\n## 目录\r\n（待填写）\r\n");
  stage.write(".claude-mem/pitfalls/旧 的/2025-03-04 时区.md", "报表必须用 UTC 计算。");
  stage.memory("001-search", "## 背景\n太慢。\n\n## 决策\n全文检索用 Meilisearch。\n\n## 理由\n- 部署简单", {});
  stage.memory("2025-05-01", "## 本次完成\n- 导入\n\n## 下次继续\n- 补导出的测试", {}, "sessions");
  const { context, message } = stage.conversation().start();
  expect(message).not.toContain("skipped");
  expect(context).toContain("## 语气\n简短\n## 技术栈：\nGo 1.22\n");
  expect(context).not.toMatch(/Python|待填写|太慢/);
  for (const line of ["[pitfall 2025-03-04 2025-03-04 时区]", "Meilisearch。 理由: 部署简单", "下次继续: 补导出的测试"])
    expect(context).toContain(line);
});

test("a record that calls itself superseded is deprecated, unless its front matter says otherwise", () => {
  const stage = newStage();
  stage.memory("section", "# Queue\n\n## Status\n\nSuperseded by 002\n\n## Decision\nUse BullMQ.");
  stage.memory("line", "- **状态：** 已废弃\n\n后台任务用 BullMQ。");
  stage.memory("revived", "Status: deprecated\n\nUse cron.", { status: "active" });
  stage.memory("prose", "Status: rejected is what the bank sends for a closed account.");
  stage.memory("options", "## Decision\nUse pg-boss.\n\n### BullMQ\nStatus: rejected");
  const current = stage.json("list").map(({ id }) => id);
  expect(current.sort()).toEqual(["options", "prose", "revived"]);
});

describe("a config file", () => {
  const load = (name, source) => {
    const stage = newStage();
    stage.write(join(stage.home, ".claude-mem-global", name), source);
    return stage;
  };

  test.each([
    [
      "config.yaml",
      "\ufeffMax-Retrieved-Memories: '3' # few\r\ntime_decay_per_week: 0,25\r\nfrozen: Yes\r\nmodel:\r\n",
    ],
    ["config.yml", "```yaml\nmaxRetrievedMemories：３\ntimeDecayPerWeek: .25 #slow\nfrozen: on\n```\n"],
    [
      "config.json",
      '{\n\t// few\n\t"maxRetrievedMemories": 3, "model": null,\n\t"timeDecayPerWeek": 0.25, "frozen": true,\n}',
    ],
  ])("%s is read as people type it", (name, source) => {
    const settings = { maxRetrievedMemories: 3, timeDecayPerWeek: 0.25, frozen: true, model: "haiku" };
    expect(load(name, source).json("status").settings).toMatchObject(settings);
  });

  test.each([
    ["config.yaml", "model: Off. #costs too much\n"],
    ["config.json", '{\n  “model”: " ｏｆｆ ", // costs too much\n  "recite": false\n}'],
  ])("%s turns the model off however that is typed", (name, source) => {
    const stage = load(name, source);
    expect(stage.json("status").settings.model).toBe("off");
    expect(stage.conversation().start().message).toBe("");
  });

  test("with a bad value names its line, and the rest holds", () => {
    const stage = load("config.yaml", "maxRetrievedMemories: 3\nminScoreThreshold: high\n");
    expect(stage.conversation().start().message).toContain("config.yaml:2: minScoreThreshold is ignored");
    expect(stage.json("status").settings).toMatchObject({ maxRetrievedMemories: 3, minScoreThreshold: 2 });
  });

  test("that cannot be read spends nothing", () => {
    expect(load("config.json", '{"model": "off"').json("status").settings.model).toBe("off");
  });
});

test("the user's own facts and config may be links into a dotfiles repository", () => {
  const stage = newStage();
  stage.env.CARRYOVER_HOME = "~/memory";
  mkdirSync(join(stage.home, "memory"));
  symlinkSync(stage.write("../dotfiles/facts.md", "Answer briefly."), join(stage.home, "memory/facts.md"));
  symlinkSync(stage.write("../dotfiles/config.yaml", "frozen: no"), join(stage.home, "memory/config.yaml"));
  expect(stage.conversation().start().context).toContain("Answer briefly.");
  stage.write("../dotfiles/config.yaml", "frozen: yes");
  expect(stage.json("status").settings.frozen).toBe(true);
});
