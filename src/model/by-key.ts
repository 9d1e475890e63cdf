import { messageOf } from "../store/files";
import { type Backend, MAX_OUTPUT_TOKENS, type Reply, type Request } from "./backend";
import { stopFailure, toFailure } from "./failure";

/** The API does not know the client's short names. */
const MODEL_IDS = new Map([
  ["haiku", "claude-haiku-5-5"],
  ["sonnet", "claude-sonnet-5-6"],
  ["opus", "claude-opus-5-6"],
]);

export async function callByKey(
  { key, url, model }: Backend & { kind: "key" },
  { instructions, input, schema, signal }: Request,
): Promise<Reply> {
  // No option stops the SDK from reading ANTHROPIC_CUSTOM_HEADERS, which may hold another account's key.
  for (const name of Object.keys(process.env)) if (/^ANTHROPIC_/i.test(name)) delete process.env[name];
  const { Anthropic, APIError } = await import("@anthropic-ai/sdk");
  try {
    // The SDK's own retries would go uncounted, and a redirect would take the key along.
    const client = new Anthropic({ apiKey: key, baseURL: url, maxRetries: 0, fetchOptions: { redirect: "error" } });
    const { content, stop_reason, usage } = await client.messages.create(
      {
        model: MODEL_IDS.get(model) ?? model,
        max_tokens: MAX_OUTPUT_TOKENS,
        system: instructions,
        messages: [{ role: "user", content: input }],
        output_config: { format: { type: "json_schema", schema } },
      },
      { signal },
    );
    if (!Array.isArray(content)) throw new Error("the answer is not from a Messages API");
    const text = content.map((block) => (block.type === "text" ? block.text : "")).join("");
    return { text, usage, failure: stopFailure(stop_reason) };
  } catch (error) {
    const { status, apiMessage } = error instanceof APIError ? error : { status: undefined, apiMessage: undefined };
    const cause = apiMessage ? `${status} ${apiMessage}` : messageOf(error);
    // A gateway may echo the key, in a shape that no pattern knows.
    return { text: "", failure: toFailure(cause.replaceAll(key, "[redacted]"), status, "service") };
  }
}
