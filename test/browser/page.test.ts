import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { fillQueue, servePage } from "../support/page";
import { newStage } from "../support/stage";

let browser: Browser;

beforeAll(async () => {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  if (!executablePath) throw new Error("these tests need chromium on the PATH");
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser?.close());

async function open(stage, tab = "", options = {}) {
  const { url, server } = await servePage(stage);
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const errors = [];
  page.on("console", (message) => errors.push(message.text())).on("pageerror", (error) => errors.push(error.message));
  await page.goto(url + tab);
  await page.locator("#project:not(:empty)").waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const submit = async () => {
    await page.getByRole("dialog").waitFor();
    await press("Control+Enter");
    await page.locator("dialog").waitFor({ state: "detached" });
  };
  const texts = (selector) => expect.poll(() => page.locator(selector).allTextContents());
  return { page, server, errors, press, submit, texts };
}

const rules = (count) => Array.from({ length: count }, (_, at) => ({ text: `Rule ${at}` }));

test("ten candidates are reviewed by keyboard alone, without waiting between keys", async () => {
  const stage = newStage();
  stage.memory("mail", "Mail goes through SendGrid");
  const target = { id: "mail", text: "Mail goes through SendGrid", effect: "replace" };
  fillQueue(stage, [{ text: "Mail goes through Postmark", source_quote: "邮件改用 Postmark", target }, ...rules(9)]);
  const { page, errors, press, submit, texts } = await open(stage);
  await texts("article[aria-current] :is(.text, blockquote)").toEqual([
    "Mail goes through SendGrid",
    "Mail goes through Postmark",
    "邮件改用 Postmark",
  ]);

  await press("s");
  const shown = await page.locator("dialog pre").textContent();
  await submit();
  await press("k", "k", "r", "r", "u");
  await texts("article[aria-current] .text").toEqual(["Rule 3"]);
  await press("e");
  await page.getByLabel("Text").fill("Rule three, reworded");
  await submit();
  await press("ArrowDown", "r", "k", "k", "k", "k");
  await texts("#waiting").toEqual([""]);
  await texts("main h2").toEqual(["Nothing is waiting"]);

  const stored = stage.json("list");
  expect(stored.map(({ id }) => id).sort()).toEqual(["c0", "c1", "c2", "c4", "c5", "c7", "c8", "c9"]);
  expect(readFileSync(stored.find(({ shelf }) => shelf === "team").path, "utf8")).toBe(shown);
  expect(stored.find(({ id }) => id === "c4").text).toBe("Rule three, reworded");
  expect(errors).toEqual([]);
});

test("a held key or a double click answers for one candidate", async () => {
  const stage = newStage();
  fillQueue(stage, rules(5));
  const { page, texts } = await open(stage);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("k");
  await texts("#waiting").toEqual(["4"]);
  await page.getByRole("button", { name: "Reject" }).dblclick();
  await texts("#waiting").toEqual(["3"]);
  await texts("article .text").toEqual(["Rule 2", "Rule 3", "Rule 4"]);
});

test("a memory is found, shown with its history, edited and restored", async () => {
  const stage = newStage();
  for (let n = 0; n < 60; n++) stage.memory(`m${n}`, `Service ${n} has its own queue`);
  stage.memory("old", "Data access uses Prisma", { status: "deprecated", replaced_by: "new" });
  const file = stage.memory("new", "Data access uses Drizzle", { date: "2026-03-02", owner: "data team" });
  const before = readFileSync(file, "utf8");
  const { page, errors, press, submit, texts } = await open(stage, "#memories");
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByText("51–61 of 61").waitFor();

  await press("/");
  await page.keyboard.type("drizzle");
  await texts(".rows p").toEqual(["Data access uses Drizzle"]);
  await press("Enter");
  await texts(".timeline a").toEqual(["Data access uses Prisma", "Data access uses Drizzle"]);
  await press("e");
  await page.getByLabel("Text").fill("");
  await press("Control+Enter");
  await texts("dialog .problem").toEqual([expect.stringContaining("needs some text")]);
  await page.getByLabel("Text").fill("数据访问用 Drizzle");
  await submit();
  await texts(".rows p").toEqual(["数据访问用 Drizzle"]);
  expect(readFileSync(file, "utf8")).toBe(before.replace("Data access uses", "数据访问用"));
  await press("u");
  await texts("aside .text").toEqual(["Data access uses Drizzle"]);
  expect(readFileSync(file, "utf8")).toBe(before);
  expect(errors).toEqual([expect.stringContaining("400")]);
});

test("health names what is stale or unreadable, and a click settles it", async () => {
  const stage = newStage();
  stage.memory("aged", "Releases are cut by hand", { date: "2020-01-01" });
  stage.write(".claude-mem/decisions/torn.md", "---\nid: torn\n");
  const { page, server, texts } = await open(stage, "#health");
  await texts(".problem li").toEqual([expect.stringContaining("torn.md")]);
  await texts(".tile:has-text('Stale') strong").toEqual(["1"]);
  await page.getByRole("button", { name: "Still holds" }).click();
  await texts(".tile:has-text('Stale') strong").toEqual(["0"]);
  server.kill();
  await page.getByText("The server has stopped").waitFor();
});

test("markup stays text in every view, and nothing overflows a narrow dark window", async () => {
  const stage = newStage();
  const markup = `<b>bold</b> &amp; <img src=x> ${"wide".repeat(40)}`;
  stage.memory("缓存 #1", `Drizzle ${markup}`, { tags: ["<b>tag</b>"], cues: ["add a table"] });
  stage.conversation().start();
  fillQueue(stage, [{ text: markup, source_quote: markup }]);
  const { page, errors } = await open(stage, "", { viewport: { width: 360, height: 640 }, colorScheme: "dark" });
  const expectPlain = async (view) => {
    await page.locator(view).getByText(markup).first().waitFor();
    expect(await page.locator("b, img").count()).toBe(0);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
  };
  for (const [tab, view] of [
    ["Inbox", "article"],
    ["Memories", ".split"],
    ["Health", ".doubt"],
    ["Recalls", ".recalled"],
  ]) {
    await page.locator("nav").getByText(tab).click();
    await expectPlain(view);
  }
  await page.getByText(markup).click();
  await expectPlain("aside");
  expect(await page.evaluate("getComputedStyle(document.documentElement).backgroundColor")).toBe("rgb(20, 22, 25)");
  expect(errors).toEqual([]);
});
