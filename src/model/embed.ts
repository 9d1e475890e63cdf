import * as v from "valibot";
import { messageOf } from "../store/files";
import type { Project } from "../store/project";
import { loadSettings } from "../store/settings";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";

const Answer = v.object({
  data: v.array(v.object({ index: v.optional(v.number(), 0), embedding: v.pipe(v.array(v.number()), v.nonEmpty()) })),
});

/** One vector for each text, from the user's OpenAI-compatible endpoint. Throws with the cause and the fix. */
export async function embed(project: Project, input: string[], timeoutMs: number): Promise<Int8Array[]> {
  const { embeddingsUrl, embeddingsModel } = loadSettings(project).settings;
  const key = process.env.CARRYOVER_EMBEDDINGS_KEY?.trim();
  try {
    const response = await fetch(endpointOf(embeddingsUrl), {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model: embeddingsModel || undefined, input }),
      // The text is for the host that the user named, and no other.
      redirect: "error",
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    const answer = v.safeParse(Answer, await response.json());
    const data = answer.success ? answer.output.data.toSorted((a, b) => a.index - b.index) : [];
    if (data.length !== input.length || new Set(data.map(({ embedding }) => embedding.length)).size > 1)
      throw new Error("its answer is not one embedding for each text");
    return data.map(({ embedding }) => quantise(embedding));
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error) || messageOf(error);
    throw new Error(
      `the embeddings endpoint failed: ${oneLine(redact(key ? cause.replaceAll(key, "[redacted]") : cause), 200)}. Check the settings embeddingsUrl and embeddingsModel, and CARRYOVER_EMBEDDINGS_KEY; until then keywords answer alone`,
    );
  }
}

/** People give the host, the API's root or the whole address. */
function endpointOf(setting: string): URL {
  if (!/^https?:\/\//i.test(setting)) throw new Error("its address must start with http:// or https://");
  const url = new URL(setting);
  url.pathname = `${url.pathname.replace(/\/embeddings\/?$|\/$/, "") || "/v1"}/embeddings`;
  return url;
}

/** A byte for each dimension. Only the direction counts, so the scale is not kept. */
function quantise(vector: readonly number[]): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Int8Array.from(vector, (value) => Math.round((value / largest) * 127));
}
