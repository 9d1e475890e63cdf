import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";

/** The server alone, under the SDK's client. With `fillIn`, the client offers forms and answers them so. */
export async function connect(stage, { fillIn = undefined, env = {}, cwd = stage.project } = {}) {
  const client = new Client({ name: "test", version: "1" }, { capabilities: fillIn ? { elicitation: {} } : {} });
  if (fillIn) client.setRequestHandler(ElicitRequestSchema, ({ params }) => fillIn(params));
  const args = [join(stage.plugin, "lib/mcp.cjs")];
  const transport = new StdioClientTransport({ command: process.execPath, args, cwd, env: { ...stage.env, ...env } });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name, input) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, isError };
  };
  return { client, call, pid: transport.pid };
}
