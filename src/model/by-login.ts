import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { makePrivateFolder } from "../store/files";
import { userState } from "../store/project";
import { type Backend, MAX_OUTPUT_TOKENS, type Reply, type Request } from "./backend";
import { readClientOutput } from "./client-output";

/** The client's own variables tie a child to its parent's conversation, in ever new ways, so only known ones pass. */
const WITHHELD = /^(?:CLAUDE|CARRYOVER|ANTHROPIC_API_KEY$)/i;
const LOGIN_AND_NETWORK =
  /^CLAUDE_(?:(?:SECURESTORAGE_)?CONFIG_DIR|CODE_(?:OAUTH_TOKEN|USE_\w+|SKIP_\w+_AUTH|CLIENT_(?:CERT|KEY)\w*|CERT_STORE|PROXY_\w+|DISABLE_\w+|GIT_BASH_PATH|TMPDIR))$/;

export async function callByLogin(
  { program, model }: Backend & { kind: "login" },
  { instructions, input, schema, signal }: Request,
): Promise<Reply> {
  const cwd = join(userState().privateDir, "empty");
  makePrivateFolder(cwd);
  const args = [
    ...["-p", "--safe-mode", "--model", model, "--tools", "", "--strict-mcp-config", "--no-session-persistence"],
    ...["--max-turns", "1", "--system-prompt", instructions],
    ...["--verbose", "--output-format", "json", "--json-schema", JSON.stringify(schema)],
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
    return readClientOutput(stdout, stderr);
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
    // Ends it even if we are killed before our own deadline.
    API_TIMEOUT_MS: "150000",
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(MAX_OUTPUT_TOKENS),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
}
