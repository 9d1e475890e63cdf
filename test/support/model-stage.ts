import { randomUUID } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { CLIENT, clientEnv, run } from "./client";
import { newStage, PLUGIN } from "./stage";
import { type StubHandler, type StubRequest, startStub } from "./stub-api";

/** No rule reads this as worth keeping, so a candidate can only have come from the model. */
export const REMARK = "the billing export chokes whenever a ledger row has an empty currency column";

export const FINDING = {
  type: "pitfall",
  text: "The billing export fails on ledger rows with an empty currency.",
  quote: "billing export chokes whenever a ledger row",
  basis: "stated",
  confidence: "high",
  importance: "medium",
  polarity: "negative",
  topic: "billing",
  tags: ["billing", "export"],
  paths: [],
  cues: ["invoice download is stuck", "账单导不出来"],
  effect: "none",
  memory_id: "",
};

/** Answers with structured output, which the client asks for as a tool call and the SDK as text. */
export const answer = (value: object) => (request: StubRequest) =>
  request.body.tools?.length ? { tool: "StructuredOutput", input: value } : JSON.stringify(value);

export const finds = (...findings: object[]) => answer({ findings });

export const apiError = (status: number, type: string, message: string) => () => ({
  status,
  body: { type: "error", error: { type, message } },
});

/**
 * A stage whose model is the real client (`login`) or the real SDK (`key`), talking to a stub. Hooks start no worker
 * unless `background` is set, so that calls are made only by `flush` and can be counted.
 */
export async function modelStage(backend: "login" | "key", handler: StubHandler, { background = false } = {}) {
  const stage = newStage();
  const model = { handler };
  const stub = await startStub((...call) => model.handler(...call));
  Object.assign(stage.env, clientEnv(stage, stub), { CARRYOVER_MODEL: undefined, ANTHROPIC_API_KEY: "stray-key" });
  if (backend === "key") Object.assign(stage.env, { CARRYOVER_API_KEY: "own-key", CARRYOVER_API_URL: stub.url });
  else {
    symlinkSync(CLIENT, join(stage.env.PATH, "claude"));
    stage.env.CLAUDE_CODE_OAUTH_TOKEN = "dummy-login";
  }
  const preload = (name: string, code: string): void => {
    stage.env.NODE_OPTIONS = `${stage.env.NODE_OPTIONS ?? ""} --require "${stage.write(join(stage.folder, name), code)}"`;
  };
  if (!background) preload("no-worker.cjs", 'if (process.argv[1]?.endsWith("worker.cjs")) process.exit();');
  const cli = (...args: string[]) => run(stage, [join(PLUGIN, "bin/carryover"), ...args]);
  return {
    stage,
    stub,
    model,
    cli,
    flush: () => cli("flush"),
    /** Like `stage.recall`, but leaves this process free to answer the hook. */
    async ask(prompt: string) {
      const payload = { hook_event_name: "UserPromptSubmit", session_id: randomUUID(), cwd: stage.project, prompt };
      return (await run(stage, stage.hookArguments("UserPromptSubmit"), JSON.stringify(payload))).stdout;
    },
    sent: () => JSON.stringify(stub.requests.map(({ body }) => body)),
    configure: (yaml: string) => stage.write(join(stage.home, ".claude-mem-global/config.yaml"), yaml),
    /** Every deadline runs out after this long instead. */
    setDeadlines: (ms: number) =>
      preload("deadlines.cjs", `const { timeout } = AbortSignal; AbortSignal.timeout = () => timeout(${ms});`),
    /** A whole conversation, with one Stop. */
    talk(prompts: string[] = [REMARK], { ends = true, chat = stage.conversation() } = {}) {
      for (const prompt of prompts) {
        chat.write("user", prompt);
        chat.write("assistant", "I see.");
      }
      const stop = chat.hook("Stop");
      if (ends) chat.hook("SessionEnd");
      return { chat, stop };
    },
  };
}
