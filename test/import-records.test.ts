import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { newStage } from "./support/stage";

const nygard = (title, status, decision, date = "2021-03-12") =>
  `# ${title}\n\nDate: ${date}\n\n## Status\n\n${status}\n\n## Context\n\nThe old way hurt.\n\n## Decision\n\n${decision}\n\n## Consequences\n\nMore to run.\n`;

/** Imports and accepts a folder of records. Returns the memories by file name. */
function importRecords(files, stage = newStage()) {
  for (const [name, text] of Object.entries(files)) stage.write(`docs/adr/${name}`, text);
  stage.json("import", "docs/adr");
  stage.cli("accept", "--all");
  return Object.fromEntries(stage.json("list", "--all").map((memory) => [basename(memory.source_range), memory]));
}

test("each format gives the decision itself, and its date", () => {
  const cases = {
    "0001-nygard.md": [
      nygard("1. Database", "Accepted", "We will use MySQL.", "12 March 2021"),
      "Database: We will use MySQL.",
      "2021-03-12",
    ],
    "0002-madr.md": [
      '---\nstatus: accepted\ndate: 2023-04-01\n---\n# Reports\n## Decision Drivers\n* cost\n## Considered Options\n* A bigger box\n* A read replica\n## Decision Outcome\nChosen option: "Option 2", because it isolates load.\n### Consequences\n* Good, because fast\n',
      "Reports: Option 2 (A read replica), because it isolates load.",
      "2023-04-01",
    ],
    "20200927-log4brains.md": [
      '# Search\n\n- Status: accepted\n\n## Decision Outcome\n\nChosen option: "Lunr", because it needs no server.\n',
      "Search: Lunr, because it needs no server.",
      "2020-09-27",
    ],
    "0003-队列.md": [
      '# ADR-003：消息队列\n\n**状态**：已接受\n**日期**：2023年5月6日\n\n## 一、背景\n需要队列。\n## 二、决策结果\n选择方案："RocketMQ"，因为支持顺序消息。\n',
      "消息队列: RocketMQ，因为支持顺序消息。",
      "2023-05-06",
    ],
    "0004-windows.md": [
      "\ufeffADR 4: Test runner\r\n======\r\n\r\nStatus\r\n------\r\nAccepted on 2024-02-03\r\n\r\nDecision\r\n--------\r\n* Use Vitest.\r\n",
      "Test runner: Use Vitest.",
      "2024-02-03",
    ],
    "0005-weighed.md": [
      nygard("5. Cache", "Accepted", "We considered two options:\n\n1. Redis\n2. Memcached\n\nWe chose option 2."),
      "Cache: We chose option 2 (Memcached).",
      "2021-03-12",
    ],
    "0006-y-statement.md": [
      "# 6. Events\n\n| Status | Accepted |\n|---|---|\n| Date | March 3rd, 2020 |\n\nFacing coupling, we decided for Kafka.\n",
      "Events: Facing coupling, we decided for Kafka.",
      "2020-03-03",
    ],
  };
  const memories = importRecords(Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [name, text])));
  for (const [name, [, gist, date]] of Object.entries(cases))
    expect(memories[name], name).toMatchObject({ type: "decision", status: "active", gist, date });
  expect(memories["0001-nygard.md"].text).toContain("The old way hurt.");
});

test("a status is read as its author meant it", () => {
  const cases = [
    ["Proposed", "active", "low"],
    ["Rejected", "deprecated", "high"],
    ["~~Accepted~~ Deprecated", "deprecated", "high"],
    ["Proposed (2024-01-01), Accepted (2024-02-01)", "active", "high"],
    ["Accepted\n\nSuperseded by: N/A", "active", "high"],
    ["Accepted\n\nSupersedes ADR 90 (deprecated)", "active", "high"],
    ["列表：提议/通过/已弃用/已取代\n\n2017-11-23 提议\n\n2017-11-25 通过", "active", "high"],
    ["已接受，取代 ADR-091", "active", "high"],
    ["已取代", "deprecated", "high"],
  ];
  const memories = importRecords(
    Object.fromEntries(cases.map(([status], at) => [`${at}-x.md`, nygard(`Port ${at}`, status, `Use 80${at}.`)])),
  );
  expect(cases.map(([typed], at) => [typed, memories[`${at}-x.md`].status, memories[`${at}-x.md`].confidence])).toEqual(
    cases,
  );
  expect(memories["0-x.md"].gist).toContain("Proposed, not yet accepted");
});

test.each([
  ["Superseded by [2. Move](0002-new.md)", "Accepted"],
  ["superseded by ADR-0002", "Accepted"],
  ["Deprecated in favour of ADR 2", "Accepted"],
  ["已废弃，被 [ADR-002](./0002-new.md) 取代", "已接受"],
  ["Accepted", "Accepted\n\nSupersedes [1. Old](0001-old.md)"],
])("a replaced record points at its replacement, which alone is recalled: %j, %j", (before, after) => {
  const stage = newStage();
  const { "0001-old.md": old, "0002-new.md": fresh } = importRecords(
    {
      "0001-old.md": nygard("1. Invoice storage", before, "Invoices are stored in MySQL."),
      "0002-new.md": nygard("2. Invoice storage", after, "Invoices are stored in Postgres."),
    },
    stage,
  );
  expect(old).toMatchObject({ status: "deprecated", replaced_by: fresh.id });
  const context = stage.recall("where are invoices stored?");
  expect(context).toContain(fresh.id);
  expect(context).not.toContain(old.id);
});

test("a log of decisions gives one memory for each", () => {
  const memories = importRecords({
    "decisions.md":
      "# Decisions\n\n## ADR-1: Installs\n**Date:** 2024-01-02\n**Status:** Superseded by ADR-2\n**Decision:** Use yarn.\n**Consequences:** A lock file.\n\n## ADR-2: Installs again\n**Date:** 2024-03-02\n### Decision\nUse pnpm.\n",
  });
  const [old, fresh] = [memories["decisions.md#ADR-1: Installs"], memories["decisions.md#ADR-2: Installs again"]];
  expect(old).toMatchObject({ gist: "Installs: Use yarn.", date: "2024-01-02", replaced_by: fresh.id });
  expect(fresh).toMatchObject({ gist: "Installs again: Use pnpm.", date: "2024-03-02", status: "active" });
});

test("indexes and templates are skipped, and other pages are counted", () => {
  const stage = newStage();
  const form = nygard("[short title]", "[proposed | accepted]", "[what we do]");
  for (const name of ["README.md", "index.md", "0000-template.md"]) stage.write(`docs/adr/${name}`, form);
  stage.write("docs/2024-05-01-launch.md", "---\nstatus: draft\n---\n# We launched\n\nThanks, everyone.\n");
  expect(stage.cli("import", "docs").stdout).toMatch(/^Found nothing new to import.\nPassed over 1 Markdown file /);
});

test("a date that could be read two ways is reported, and git's date stands in", () => {
  const stage = newStage();
  stage.write("docs/adr/0001-ie.md", nygard("1. Browsers", "Accepted", "We drop IE11.", "03/04/2021"));
  stage.git("init");
  stage.git("add", ".");
  stage.git("commit", "-m", "Add a record", "--date", "2021-04-05T12:00:00");
  expect(stage.cli("import").stderr).toMatch(/0001-ie.md:3: "03\/04\/2021" could be day first or month first/);
  expect(stage.json("pending")).toMatchObject([{ date: "2021-04-05" }]);
});

test("a record that has changed would replace its earlier edition, and the file is left alone", () => {
  const stage = newStage();
  const { "0001-db.md": old } = importRecords({ "0001-db.md": nygard("1. DB", "Proposed", "Use MySQL.") }, stage);
  const text = nygard("1. DB", "Accepted", "Use MySQL.");
  const path = stage.write("docs/adr/0001-db.md", text);
  expect(stage.json("import", path)).toMatchObject({ queued: 1, conflicts: 1 });
  expect(stage.json("pending")).toMatchObject([{ target: { id: old.id, effect: "replace" } }]);
  expect(readFileSync(path, "utf8")).toBe(text);
});
