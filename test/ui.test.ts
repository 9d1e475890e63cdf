import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { watchLifetime } from "../src/ui/lifetime";
import { fillQueue, servePage } from "./support/page";
import { newStage } from "./support/stage";

/** Through node:http, since fetch will not send another Host. */
async function send(url, path, { body = undefined, headers = {}, token = url.searchParams.get("token") } = {}) {
  const sent = request(new URL(path, url), {
    method: body === undefined ? "GET" : "POST",
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    agent: false,
  });
  const [response] = await once(sent.end(typeof body === "object" ? JSON.stringify(body) : body), "response");
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

async function open(stage) {
  const { url } = await servePage(stage);
  const api = async (route, body = undefined) => {
    const reply = await send(url, `/api/${route}`, { body });
    if (reply.status !== 200) throw new Error(reply.text);
    return JSON.parse(reply.text);
  };
  return { url, api };
}

const ids = (rows) => rows.map(({ id }) => id);

test("only this run's own page gets an answer", async () => {
  const stage = newStage();
  fillQueue(stage, [{ text: "Deploys go out on Tuesdays" }]);
  const [{ url, api }, other] = await Promise.all([open(stage), servePage(stage)]);
  expect(url.hostname).toBe("127.0.0.1");
  const page = await send(url, url.href, { token: "" });
  expect(page.text).toContain("<title>Carryover");
  expect(page.headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(page.headers).toMatchObject({ "cache-control": "no-store", "referrer-policy": "no-referrer" });

  for (const [status, options] of [
    [401, { token: "" }],
    [401, { token: other.url.searchParams.get("token") }],
    [403, { headers: { host: `site.example:${url.port}` } }],
    [403, { headers: { origin: other.url.origin } }],
    [403, { headers: { origin: "null" } }],
  ]) {
    for (const path of ["/", "/api/inbox"]) expect((await send(url, path, options)).status).toBe(status);
    expect((await send(url, "/api/settle", { ...options, body: { id: "c0", choice: "keep" } })).status).toBe(status);
  }
  expect((await send(url, "/api/inbox", { headers: { host: `localhost:${url.port}` } })).status).toBe(200);
  expect((await api("inbox")).total).toBe(1);

  expect(stage.cli("ui", "--port", url.port).stderr).toContain(`port ${url.port} is in use`);
  expect(stage.conversation().slash("ui", `--port ${url.port}`).message).toContain(`port ${url.port} is in use`);
  expect(stage.cli("ui", "--port", "80a")).toMatchObject({ status: 1, stderr: expect.stringContaining("--port") });
});

test("bad input is named, and changes nothing", async () => {
  const stage = newStage();
  const file = stage.memory("m1", "Prices are in cents");
  const before = readFileSync(file, "utf8");
  const { url, api } = await open(stage);
  const edit = (changes, was = "Prices are in cents") => ["edit", { id: "m1", was, changes }];
  for (const [[route, body], message] of [
    [["settle", "{"], /JSON/],
    [["settle", "null"], /^request: /],
    [["settle", { id: "c0", choice: "maybe" }], /^choice: /],
    [["memories?offset=-1"], /^offset: /],
    [["memory?id=nope"], /no memory has the id "nope"/],
    [edit({ text: "  " }), /needs some text/],
    [edit({ id: "m2" }), /^changes\.id: /],
    [edit({ text: "Prices are in euros" }, "What it said an hour ago"), /changed elsewhere/],
  ])
    await expect(api(route, body)).rejects.toThrow(message);
  expect((await send(url, "/api/edit", { body: "", headers: { "content-length": 3_000_000 } })).status).toBe(413);
  expect(readFileSync(file, "utf8")).toBe(before);
});

test("sharing writes exactly the file that was shown, and undo reaches only the page's changes", async () => {
  const stage = newStage();
  stage.cli("init");
  stage.cli("add", "Invoices are numbered per country");
  stage.memory("days", "Deploys go out on Fridays");
  const target = { id: "days", text: "Deploys go out on Mondays", effect: "replace" };
  fillQueue(stage, [{ text: "Deploys go out on Tuesdays", source_session_id: "private-session", target }]);
  const { api } = await open(stage);
  expect((await api("inbox")).candidates).toMatchObject([{ edited: "Deploys go out on Fridays" }]);
  const worded = { id: "c0", text: "Deploys use DB_PASS=plum-77x on Tuesdays" };
  const { name, content } = await api("preview", worded);
  expect(content).not.toMatch(/plum-77x|private-session/);
  await expect(api("settle", { ...worded, choice: "share" })).rejects.toThrow("not the one that was shown");
  expect(await api("settle", { ...worded, choice: "share", shown: content })).toMatchObject({ outcome: "shared" });
  expect(readFileSync(`${stage.project}/${name}`, "utf8")).toBe(content);
  expect(await api("settle", { id: "c0", choice: "keep" })).toMatchObject({ outcome: "gone" });

  await api("undo", {});
  expect(ids((await api("inbox")).candidates)).toEqual(["c0"]);
  await expect(api("undo", {})).rejects.toThrow("not made on this page");
  expect(stage.json("list").map(({ text }) => text)).toContain("Invoices are numbered per country");
});

test("memories are paged, filtered and searched, and a hand edit shows", async () => {
  const stage = newStage();
  for (let n = 10; n < 70; n++) stage.memory(`m${n}`, `Service ${n} has its own queue`, { date: `19${n}-01-01` });
  stage.memory("old", "Data access uses Prisma", { status: "deprecated", replaced_by: "new" });
  stage.memory("new", "Data access uses Drizzle");
  stage.memory("zh", "清理缓存后要重启", {}, "pitfalls");
  const { api } = await open(stage);
  const [first, second] = [await api("memories"), await api("memories?offset=50&cached=1")];
  expect([first.total, first.rows.length, second.rows.at(-1).id]).toEqual([63, 50, "m10"]);
  expect(new Set(ids([...first.rows, ...second.rows])).size).toBe(63);
  for (const [query, found] of [
    ["type=pitfall", ["zh"]],
    ["shelf=personal", []],
    ["query=缓存", ["zh"]],
    ["query=driz", ["new"]],
    ["query=prisma&status=deprecated", ["old"]],
  ])
    expect(ids((await api(`memories?${query}`)).rows), query).toEqual(found);
  expect(ids((await api("memory?id=new")).history)).toEqual(["old", "new"]);

  stage.memory("zh", "改过了", {}, "pitfalls");
  expect((await api("memories?type=pitfall")).rows).toMatchObject([{ gist: "改过了" }]);
});

test("recalls say which prompt got which memory, at what cost", async () => {
  const stage = newStage();
  stage.memory("orm", "Data access uses Drizzle, not Prisma", { tags: ["drizzle"], cues: ["add a table"] });
  const conversation = stage.conversation();
  for (const prompt of ["add a table with drizzle", "thanks"]) conversation.prompt(prompt);
  const recalls = await (await open(stage)).api("recalls");
  expect(recalls).toMatchObject({ prompts: 2, answered: 1, model: { backend: "off", calls: 0 } });
  expect(recalls.latest).toMatchObject([
    { about: "add a table with drizzle", rows: [{ id: "orm" }], tokens: recalls.tokens },
  ]);
  expect(recalls.tokens).toBeGreaterThan(0);
});

test("the slash command's server outlives its hook, and ends with its page", async () => {
  const url = new URL(/http\S+/.exec(newStage().conversation().slash("ui").message)[0]);
  const presence = request(new URL(`/api/presence${url.search}`, url)).end();
  const [response] = await once(presence, "response");
  await once(response, "data");
  response.destroy();
  // Without the token, asking does not count as use.
  const knock = () => send(url, "/", { token: "" }).catch(({ code }) => code);
  await expect.poll(knock, { timeout: 60_000, interval: 250 }).toBe("ECONNREFUSED");
});

test.each([
  ["never opened", [], 10],
  ["left open and unused", ["pageOpened"], 30],
  ["closed", ["pageOpened", "pageClosed"], 5 / 60],
  ["reloaded", ["pageOpened", "pageClosed", "pageOpened"], 30],
  ["closed in one of two tabs", ["pageOpened", "pageOpened", "pageClosed"], 30],
])("the server's end when its page is %s", (_name, events, minutes) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const end = vi.fn();
  const lifetime = watchLifetime(end);
  for (const event of events) lifetime[event]();
  vi.advanceTimersByTime(minutes * 60_000 - 1);
  expect(end).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(end).toHaveBeenCalledOnce();
});
