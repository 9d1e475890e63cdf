import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import type { Run, Stage } from "../../src/host/play";
import type { Stub } from "./stub-api";

/** The pinned development dependency, never a client that is installed on the machine. */
export const CLIENT = join(__dirname, "../../node_modules/.bin/claude");

/** What the client needs on top of the stage's environment. */
export function clientEnv(stage: Stage, stub: Stub) {
  return {
    ANTHROPIC_BASE_URL: stub.url,
    ANTHROPIC_API_KEY: "dummy-key-for-the-stub",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
    // Else it shares sockets and scratch files with the machine's other clients.
    CLAUDE_CODE_TMPDIR: stage.folder,
    XDG_RUNTIME_DIR: stage.folder,
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
  };
}

/** Like `stage.node`, but leaves this process free to serve the stub. */
export function run(stage: Stage, args: string[], input = "", env: object = {}): Promise<Run> {
  const { child, finished } = start(stage, process.execPath, args, env);
  child.stdin.end(input);
  return finished(text(child.stdout));
}

/** One command of the real client, such as `plugin install`. */
export function claude(stage: Stage, stub: Stub, args: string[]): Promise<Run> {
  const { child, finished } = start(stage, CLIENT, args, clientEnv(stage, stub));
  child.stdin.end();
  return finished(text(child.stdout));
}

/**
 * One conversation of the real client in print mode, a turn for each prompt.
 * Each turn has the requests that the model got during it, and the client's `result` text.
 */
export async function converse(stage: Stage, stub: Stub, prompts: string[], { args = [], env = {} } = {}) {
  const streaming = ["--input-format", "stream-json", "--output-format", "stream-json", "--include-hook-events"];
  const { child, finished } = start(stage, CLIENT, ["-p", "--verbose", ...streaming, ...args], {
    ...clientEnv(stage, stub),
    ...env,
  });
  const events = [];
  const turns: { result: string; requests: Stub["requests"] }[] = [];
  let seen = stub.requests.length;
  const sendNext = () => {
    const content = prompts[turns.length];
    if (content === undefined) child.stdin.end();
    else child.stdin.write(`${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`);
  };
  const ending = finished("");
  sendNext();
  for await (const line of createInterface({ input: child.stdout })) {
    const event = JSON.parse(line);
    events.push(event);
    if (event.type !== "result" || turns.length === prompts.length) continue;
    turns.push({ result: event.result, requests: stub.requests.slice(seen) });
    seen = stub.requests.length;
    sendNext();
  }
  const { status, stderr } = await ending;
  if (turns.length < prompts.length) throw new Error(`the client left early with ${status}: ${stderr}`);
  return {
    turns,
    events,
    sessionId: events.findLast((event) => event.session_id).session_id,
    hooks: events.filter(({ subtype }) => subtype === "hook_response"),
  };
}

/** The messages of a turn's last request, as one text. */
export function sent({ requests }: Pick<Stub, "requests">): string {
  return JSON.stringify(requests.at(-1).body.messages);
}

function start(stage: Stage, program: string, args: string[], env: object) {
  const child = spawn(program, args, { cwd: stage.project, env: { ...stage.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  // A program may exit without reading its input.
  child.stdin.on("error", () => {});
  const finished = async (output: string | Promise<string>): Promise<Run> => {
    const [stdout, stderr, [status]] = await Promise.all([output, text(child.stderr), once(child, "close")]);
    return { status, stdout, stderr };
  };
  return { child, finished };
}
