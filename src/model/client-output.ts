import * as v from "valibot";
import type { Reply } from "./backend";
import { stopFailure, toFailure } from "./failure";

const count = v.fallback(v.number(), 0);
const Block = v.object({ text: v.optional(v.string()), input: v.optional(v.unknown()) });

/** One entry of what `claude -p --verbose --output-format json` prints. The last is the `result`. */
const Entry = v.object({
  type: v.optional(v.string()),
  message: v.fallback(v.object({ content: v.array(Block) }), { content: [] }),
  subtype: v.optional(v.string()),
  is_error: v.optional(v.boolean()),
  api_error_status: v.nullish(v.number()),
  stop_reason: v.nullish(v.string()),
  result: v.fallback(v.string(), ""),
  errors: v.fallback(v.array(v.string()), []),
  structured_output: v.optional(v.unknown()),
  usage: v.optional(
    v.object({
      input_tokens: count,
      cache_creation_input_tokens: count,
      cache_read_input_tokens: count,
      output_tokens: count,
    }),
  ),
});
const Output = v.pipe(v.string(), v.parseJson(), v.union([v.array(Entry), Entry]));

export function readClientOutput(stdout: string, stderr: string): Reply {
  // A wrapper script may print something of its own first.
  const parsed = v.safeParse(Output, stdout.slice(Math.max(0, stdout.search(/^\[?\{/m))));
  const entries = parsed.success ? [parsed.output].flat() : [];
  const outcome = entries.findLast(({ type }) => type === "result");
  if (!outcome) {
    const cause = stderr.trim() || (stdout.includes("{") ? "" : stdout.trim()) || "`claude` ended with no result";
    return { text: "", failure: toFailure(cause, undefined, "request") };
  }
  const { subtype, is_error, api_error_status, stop_reason, result, errors, structured_output, usage } = outcome;
  const turns = entries.filter(({ type }) => type === "assistant" || type === "user");
  const blocks = turns.flatMap(({ type, message }) => (type === "assistant" ? message.content : []));
  const said = blocks.map(({ text = "", input }) => (input ? JSON.stringify(input) : text)).join("\n");
  // Out of turns means an answer in prose, or off the schema, which may still be of use.
  const hasFailed = is_error && subtype !== "error_max_turns";
  return {
    text: structured_output ? JSON.stringify(structured_output) : result || said,
    usage: usage && {
      input_tokens: usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens,
      output_tokens: usage.output_tokens,
    },
    // After a refusal, or a cut-off or empty reply, the client speaks up as the user and asks again.
    retries: turns.slice(0, -1).filter(({ type }) => type === "user").length,
    failure:
      stopFailure(is_error && result.includes("output token maximum") ? "max_tokens" : stop_reason) ??
      (hasFailed ? toFailure(result || errors.join("; "), api_error_status, "service") : undefined),
  };
}
