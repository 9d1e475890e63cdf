import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import * as v from "valibot";
import { makePrivateFolder } from "../store/files";
import { userState } from "../store/project";
import { type Backend, MAX_OUTPUT_TOKENS, type Reply, type Request } from "./backend";
import { stopFailure, toFailure } from "./failure";
import { findJson } from "./find-json";

/** The client's own variables tie a child to its parent's conversation, in ever new ways, so only known ones pass. */
const WITHHELD = /^(?:CLAUDE|CARRYOVER|ANTHROPIC_API_KEY$)/i;
const LOGIN_AND_NETWORK =
  /^CLAUDE_(?:(?:SECURESTORAGE_)?CONFIG_DIR|CODE_(?:OAUTH_TOKEN|USE_\w+|SKIP_\w+_AUTH|CLIENT_(?:CERT|KEY)\w*|CERT_STORE|PROXY_\w+|DISABLE_\w+|GIT_BASH_PATH|TMPDIR))$/;

const count = v.fallback(v.number(), 0);
const Result = v.object({
  type: v.literal("result"),
  is_error: v.optional(v.boolean()),
  api_error_status: v.nullish(v.number()),
  stop_reason: v.nullish(v.string()),
  result: v.nullish(v.string(), ""),
  errors: v.optional(v.array(v.string()), []),
  structured_output: v.optional(v.unknown()),
  usage: v.optional(
    v.object({
      input_tokens: count,
      cache_creation_input_tokens: count,
      cache_read_input_tokens: count,
      output_tokens: count,
    }),
    {} as never,
  ),
});

export async function callByLogin(backend: Backend & { kind: "login" }, request: Request): Promise<Reply> {
  const { stdout, stderr } = await runClient(backend, request);
  const outcome = findJson(stdout, Result);
  if (!outcome) {
    const cause = stderr.trim() || stdout.trim() || "`claude` ended with no output";
    return { text: "", failure: toFailure(cause, undefined, "request") };
  }
  const { is_error, api_error_status, stop_reason, result, errors, structured_output, usage } = outcome;
  const input_tokens = usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens;
  const error = is_error ? toFailure(result || errors.join("; "), api_error_status, "service") : undefined;
  return {
    text: structured_output ? JSON.stringify(structured_output) : result,
    usage: { input_tokens, output_tokens: usage.output_tokens },
    failure: stopFailure(stop_reason) ?? error,
  };
}

async function runClient(
  { program, model }: Backend & { kind: "login" },
  { instructions, input, schema, signal }: Request,
): Promise<{ stdout: string; stderr: string }> {
  const cwd = join(userState().privateDir, "empty");
  makePrivateFolder(cwd);
  const args = [
    ...["-p", "--safe-mode", "--model", model, "--tools", "", "--strict-mcp-config", "--no-session-persistence"],
    ...["--max-turns", "1", "--system-prompt", instructions],
    ...["--output-format", "json", "--json-schema", JSON.stringify(schema)],
  ];
  // In a process group of its own, since `claude` may be a script that starts the real one.
  const detached = process.platform !== "win32";
  const child = spawn(program, args, { cwd, env: childEnvironment(), detached, windowsHide: true });
  // The client would attach the file named after an @. The input is JSON, which has another way to write one.
  child.stdin.on("error", () => {}).end(input.replaceAll("@", "\\u0040"));
  try {
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close", { signal }),
    ]);
    return { stdout, stderr };
  } finally {
    if (signal.aborted && child.pid) process.kill(detached ? -child.pid : child.pid, "SIGKILL");
  }
}

function childEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !WITHHELD.test(name) || LOGIN_AND_NETWORK.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    CARRYOVER: "off",
    // The client's own retries would go uncounted.
    CLAUDE_CODE_MAX_RETRIES: "0",
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(MAX_OUTPUT_TOKENS),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
}
