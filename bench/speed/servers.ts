import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { LabelledMemory } from "../eval/sets";
import { type Result, timeRequest } from "./measure";
import type { World } from "./world";

export async function* timeMcp(world: World): AsyncGenerator<Result> {
  const inputs: Record<string, () => Record<string, unknown>> = {
    memory_search: () => ({ query: world.next(world.prompts) }),
    memory_get: () => ({ id: world.next(world.memories).id }),
    memory_save: () => ({ text: world.freshFact() }),
    memory_report: () => ({ id: world.next(world.memories).id, reason: "the code says otherwise" }),
  };
  const results: Result[] = [];
  const peak = await world.peakOf(async () => {
    const client = new Client({ name: "bench", version: "0" });
    const env = world.env as Record<string, string>;
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [join(world.plugin, "lib", "mcp.cjs")],
        cwd: world.project,
        env,
      }),
    );
    for (const [name, input] of Object.entries(inputs)) {
      const call = async (): Promise<void> => {
        const { isError, content } = await client.callTool({ name, arguments: input() });
        if (isError) throw new Error(JSON.stringify(content));
      };
      results.push(await timeRequest(`MCP ${name}`, () => call, name === "memory_search" ? 201 : 9));
    }
    await client.close();
  });
  yield* results;
  yield { name: "MCP server, peak memory", value: peak, unit: "MB" };
}

export async function* timePage(world: World): AsyncGenerator<Result> {
  const server = spawn(process.execPath, [join(world.plugin, "bin", "carryover"), "ui"], {
    cwd: world.project,
    env: world.env,
  });
  try {
    const page = new URL(/http:\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "");
    const headers = { authorization: `Bearer ${page.searchParams.get("token")}`, connection: "close" };
    const send = async (path: string, body?: object): Promise<string> => {
      const response = await fetch(new URL(path, page), {
        headers,
        ...(body && { method: "POST", body: JSON.stringify(body) }),
      });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.text();
    };
    const stored = (): LabelledMemory => world.next(world.memories);
    const requests: Record<string, () => [path: string, body?: object]> = {
      "the page": () => ["/"],
      overview: () => ["/api/overview"],
      inbox: () => ["/api/inbox"],
      "memories, on opening": () => ["/api/memories"],
      "memories, searching": () => [
        `/api/memories?cached=1&query=${encodeURIComponent(stored().tags?.join(" ") ?? "")}`,
      ],
      "one memory": () => [`/api/memory?id=${stored().id}`],
      health: () => ["/api/health"],
      recalls: () => ["/api/recalls"],
      "preview of a share": () => ["/api/preview", { id: world.queueOne() }],
      keep: () => ["/api/settle", { id: world.queueOne(), choice: "keep" }],
      undo: () => ["/api/undo", {}],
      edit: ({ id, content } = stored()) => ["/api/edit", { id, was: content, changes: { pinned: true } }],
      verify: () => ["/api/verify", { id: stored().id }],
      retire: () => ["/api/retire", { id: stored().id }],
    };
    for (const [name, request] of Object.entries(requests)) {
      yield await timeRequest(
        `page: ${name}`,
        () => {
          const [path, body] = request();
          return () => send(path, body);
        },
        3,
      );
    }
  } finally {
    server.kill();
  }
}
