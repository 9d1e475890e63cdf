import type { Backend, Failure } from "./backend";

/** The client reports some errors only in words, at times as if they were the model's answer. */
const WORDINGS: [Failure["kind"], RegExp][] = [
  [
    "login",
    /\/login|not logged in|invalid api key|failed to authenticate|authentication.(?:error|failed)|(?:token|login|session) (?:has )?expired/i,
  ],
  ["limit", /limit reached|(?:usage|rate|spend|your(?: \w+)?) limit|credit balance|out of .{0,20}usage/i],
];

/** From an HTTP status where there is one, else from the wording. */
export function toFailure(cause: string, status: number | null | undefined, otherwise: Failure["kind"]): Failure {
  if (status === 401 || status === 403) return { kind: "login", cause };
  if (status === 402 || status === 429) return { kind: "limit", cause };
  const worded = WORDINGS.find(([, pattern]) => pattern.test(cause.slice(0, 300)))?.[0];
  return { kind: worded ?? (status && status >= 400 ? (status < 500 ? "request" : "service") : otherwise), cause };
}

/** A reply that stopped like this is not whole, even where it parses. */
export function stopFailure(stopReason: string | null | undefined): Failure | undefined {
  if (stopReason === "refusal") return { kind: "reply", cause: "the model refused" };
  const isCut = stopReason === "max_tokens" || stopReason === "model_context_window_exceeded";
  return isCut ? { kind: "reply", cause: "the reply was cut off" } : undefined;
}

export function fixFor({ kind }: Failure, backend: Backend): string {
  const hasKey = backend.kind === "key";
  return {
    login: hasKey
      ? "Put a valid key in CARRYOVER_API_KEY, or unset it to use your Claude Code login."
      : "Run /login in Claude Code, or set CARRYOVER_API_KEY (ANTHROPIC_API_KEY is never used).",
    limit: "Wait for the limit to reset, or lower the setting dailyModelCalls.",
    service: `If it lasts, check your network and ${hasKey ? "CARRYOVER_API_URL" : "that `claude -p hi` answers"}.`,
    timeout: "If it lasts, check your network, or choose a faster one with the setting model.",
    request: `Check the setting model${hasKey ? " and CARRYOVER_API_URL" : ", and run `claude update`"}.`,
    reply: "If it lasts, choose another with the setting model.",
  }[kind];
}
