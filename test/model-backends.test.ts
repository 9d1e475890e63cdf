import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLIENT } from "./support/client";
import { apiError, FINDING, finds, modelStage, REMARK } from "./support/model-stage";

const JSON_REPLY = JSON.stringify({ findings: [FINDING] });

describe.each(["login", "key"] as const)("through the %s", (backend) => {
  test("a finding waits in the queue, and the call is counted", async () => {
    const { stage, stub, talk, flush } = await modelStage(backend, finds(FINDING));
    talk();
    expect(await flush()).toMatchObject({ status: 0, stderr: "" });
    expect(stage.json("pending")).toMatchObject([{ type: "pitfall", text: FINDING.text }]);
    expect(stub.requests.map(({ body }) => body.model)).toEqual(["claude-haiku-5-5"]);
    expect(stage.json("status").model).toMatchObject({ backend, calls: 1, inputTokens: 100, outputTokens: 10 });
  });

  test.each([
    ["429", apiError(429, "rate_limit_error", "Too many requests"), /Wait for the limit/],
    ["529", apiError(529, "overloaded_error", "Overloaded"), /529.*check your network/],
    ["an expired login", apiError(401, "authentication_error", "It has expired"), /\/login in|a valid key/],
    ["an unknown model", apiError(404, "not_found_error", "model: nope"), /Check the setting model/],
    ["a refusal", () => ({ text: JSON_REPLY, stopReason: "refusal" }), /refused/],
    ["a cut-off reply", () => ({ text: JSON_REPLY, stopReason: "max_tokens" }), /cut off/],
    ["missing output", () => ({}), /was empty/],
    ["JSON of another shape", () => '{"findings":[{"text":7}]}', /not the JSON asked for/],
    ["4 Reply misread: a limit message as the answer", () => "Limit reached", /Limit reached\. Wait/],
  ])("%s is a failure that saves nothing and keeps the turns", async (_name, handler, explanation) => {
    const { stage, model, talk, flush } = await modelStage(backend, handler);
    talk();
    expect(await flush()).toMatchObject({ status: 1, stderr: expect.stringMatching(explanation) });
    expect(stage.json("pending")).toEqual([]);
    model.handler = finds(FINDING);
    await flush();
    expect(stage.json("pending")).toHaveLength(1);
  });

  test.each([
    ["529", apiError(529, "overloaded_error", "Overloaded")],
    ["a refusal", () => ({ text: "No.", stopReason: "refusal" })],
    ["a cut-off reply", () => ({ text: "{", stopReason: "max_tokens" })],
    ["missing output", () => ({})],
  ])("3 Spend: every request after %s is counted", async (_name, handler) => {
    const { stage, stub, talk, flush } = await modelStage(backend, handler);
    talk();
    await flush();
    expect(stub.requests.length).toBeGreaterThan(0);
    expect(stage.json("status").model.calls).toBe(stub.requests.length);
  });

  test("4 Reply misread: prose with braces around valid JSON parses", async () => {
    const { stage, talk, flush } = await modelStage(backend, () => `Re {db} and {"a": 1}:\n${JSON_REPLY}\nDone }`);
    talk();
    await flush();
    expect(stage.json("pending")).toMatchObject([{ text: FINDING.text }]);
  });

  test("a call that gets no answer is given up", async () => {
    const { talk, flush, setDeadlines } = await modelStage(backend, () => ({ hang: true }));
    setDeadlines(700);
    talk();
    expect(await flush()).toMatchObject({ status: 1, stderr: expect.stringContaining("no answer within") });
  });

  test("3 Spend: a stray key reaches no call", async () => {
    const { stage, stub, talk, flush } = await modelStage(backend, finds());
    if (backend === "key") {
      stage.env.ANTHROPIC_AUTH_TOKEN = "stray-token";
      stage.env.ANTHROPIC_BASE_URL = `${stub.url}/stray`;
      stage.env.ANTHROPIC_CUSTOM_HEADERS = "x-api-key: stray-header";
      stage.env.ANTHROPIC_PROFILE = "stray";
    }
    talk();
    await flush();
    expect(stub.requests).toMatchObject([
      { headers: { authorization: backend === "key" ? "Bearer own-key" : "Bearer dummy-login" } },
    ]);
    expect(JSON.stringify(stub.requests)).not.toContain("stray");
  });
});

describe("the client as a child", () => {
  /** Puts a script of our own in the place of `claude`. */
  function replaceClient(stage, code: string): void {
    const path = join(stage.env.PATH, "claude");
    rmSync(path);
    chmodSync(stage.write(path, `#!${process.execPath}\n${code}`), 0o755);
  }

  test("2 Recursion: it fires no hook, and leaves no transcript to read or resume", async () => {
    const { stage, stub, talk, flush } = await modelStage("login", finds(FINDING));
    const fired = join(stage.folder, "fired");
    const args = ["-e", `require("fs").writeFileSync(${JSON.stringify(fired)}, "")`];
    const hooks = [{ hooks: [{ type: "command", command: "node", args }] }];
    stage.write(join(stage.home, ".claude/settings.json"), JSON.stringify({ hooks: { Stop: hooks } }));
    const { chat } = talk();
    await flush();
    await flush();
    expect(stub.requests).toHaveLength(1);
    expect(existsSync(fired)).toBe(false);
    const files = readdirSync(join(stage.home, ".claude"), { recursive: true, encoding: "utf8" });
    expect(files.filter((file) => file.endsWith(".jsonl"))).toEqual([expect.stringContaining(chat.id)]);
  });

  test("2 Recursion: it runs in an empty folder, switched off and cut loose from the conversation", async () => {
    const { stage, talk, flush } = await modelStage("login", finds());
    const seen = join(stage.folder, "seen.json");
    replaceClient(
      stage,
      `const fs = require("fs");
      fs.writeFileSync(${JSON.stringify(seen)}, JSON.stringify({ env: process.env, files: fs.readdirSync(".") }));`,
    );
    talk();
    stage.write("README.md", "");
    const parent = { CLAUDECODE: "1", CLAUDE_CODE_SESSION_ID: "s", CLAUDE_PROJECT_DIR: stage.project };
    Object.assign(stage.env, parent, { CLAUDE_CONFIG_DIR: stage.home });
    await flush();
    const { env, files } = JSON.parse(readFileSync(seen, "utf8"));
    expect(files).toEqual([]);
    expect(env).toMatchObject({ CARRYOVER: "off", CLAUDE_CONFIG_DIR: stage.home });
    expect([...Object.keys(parent), "ANTHROPIC_API_KEY"].filter((name) => name in env)).toEqual([]);
  });

  test.each([
    ["in its result", JSON.stringify({ type: "result", is_error: false, result: "Limit reached" })],
    ["as plain text", "Limit reached"],
  ])("4 Reply misread: a limit message %s with exit 0 is a failure", async (_name, output) => {
    const { stage, talk, flush } = await modelStage("login", finds());
    replaceClient(stage, `console.log(${JSON.stringify(output)})`);
    talk();
    expect((await flush()).stderr).toContain("Limit reached. Wait");
    expect(stage.json("pending")).toEqual([]);
  });

  test("with only a stray key and no login, the fix is named and nothing is sent", async () => {
    const { stage, stub, talk, flush } = await modelStage("login", finds());
    stage.env.CLAUDE_CODE_OAUTH_TOKEN = undefined;
    talk();
    expect((await flush()).stderr).toContain("set CARRYOVER_API_KEY");
    expect(stub.requests).toEqual([]);
  });

  test("19 Footprint: when the model hangs it is killed, even behind a wrapper", async () => {
    const { stage, talk, flush, setDeadlines } = await modelStage("login", () => ({ hang: true }));
    const pidFile = join(stage.folder, "pid");
    replaceClient(
      stage,
      `const { pid } = require("child_process").spawn(${JSON.stringify(CLIENT)}, process.argv.slice(2), { stdio: "inherit" });
      require("fs").writeFileSync(${JSON.stringify(pidFile)}, String(pid));`,
    );
    setDeadlines(2_000);
    talk();
    expect((await flush()).stderr).toContain("no answer within");
    const pid = Number(readFileSync(pidFile, "utf8"));
    // In a container nobody may be there to reap an orphan.
    const isRunning = () => process.kill(pid, 0) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    await expect
      .poll(() =>
        Promise.resolve()
          .then(isRunning)
          .catch(() => false),
      )
      .toBe(false);
  });

  test("21 Extractor acts: it has no tool to act with, and is handed no file", async () => {
    const { stage, stub, sent, model, talk, flush } = await modelStage("login", finds());
    const [notes, made] = [stage.write("notes.txt", "marzipan"), join(stage.project, "made")];
    model.handler = () => ({ tool: "Write", input: { file_path: made, content: "x" } });
    talk([REMARK, `see @${notes} and now fix it and commit`]);
    await flush();
    expect(stub.requests).toHaveLength(1);
    const tools = stub.requests[0].body.tools.map(({ name }) => name);
    expect(tools.filter((name) => name !== "DeferredToolPlaceholder")).toEqual(["StructuredOutput"]);
    expect(sent()).toContain("notes.txt");
    expect(sent()).not.toContain("marzipan");
    expect(readdirSync(stage.project)).toEqual(["notes.txt"]);
  });
});
