import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { toJsonSchema } from "@valibot/to-json-schema";
import { version } from "../../plugin.json";
import { messageOf } from "../store/files";
import { isPaused, isSwitchedOff } from "../store/pause";
import { findProject, openProject, type Project } from "../store/project";
import { redact } from "../text/redact";
import { TOOLS } from "./tools";

const server = new Server({ name: "carryover", version }, { capabilities: { tools: {} } });

/** Opened for each call and never at start-up: the host shuns a server that once failed to start. */
function currentProject(): Project {
  const launchDir = process.env.CLAUDE_PROJECT_DIR;
  return launchDir ? openProject(launchDir) : findProject(process.cwd());
}

async function callTool(name: string, input: unknown): Promise<string> {
  const tool = Object.hasOwn(TOOLS, name) ? TOOLS[name] : undefined;
  if (!tool) throw new Error(`There is no tool named ${name}.`);
  if (isSwitchedOff()) throw new Error("Carryover is switched off.");
  const project = currentProject();
  if (isPaused(project)) throw new Error("Carryover is paused in this project.");
  return tool.call(project, input);
}

server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: Object.entries(TOOLS).map(([name, { description, input, readOnly }]) => ({
    name,
    description,
    inputSchema: toJsonSchema(input) as { type: "object" },
    annotations: { readOnlyHint: readOnly, destructiveHint: false },
  })),
}));

server.setRequestHandler(CallToolRequestSchema, async ({ params }): Promise<CallToolResult> => {
  try {
    return { content: [{ type: "text", text: await callTool(params.name, params.arguments ?? {}) }] };
  } catch (error) {
    return { content: [{ type: "text", text: redact(messageOf(error)) }], isError: true };
  }
});

server.connect(new StdioServerTransport());
