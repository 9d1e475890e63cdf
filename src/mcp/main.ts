import { setFlagsFromString } from "node:v8";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { toJsonSchema } from "@valibot/to-json-schema";
import { version } from "../../plugin.json";
import { messageOf } from "../store/files";
import { isPaused, isSwitchedOff } from "../store/pause";
import { findProject, openProject, type Project } from "../store/project";
import { redact } from "../text/redact";
import { reviewByForm } from "./review-form";
import { TOOLS } from "./tools";

// It idles beside every conversation, so memory counts for more than speed: this halves its peak.
setFlagsFromString("--optimize-for-size --semi-space-growth-factor=1 --no-opt");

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

server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }): Promise<CallToolResult> => {
  const { name, arguments: input = {} } = params;
  try {
    const text =
      name === "review_form"
        ? JSON.stringify(await reviewByForm(server, currentProject(), String(input.session), signal))
        : await callTool(name, input);
    return { content: [{ type: "text", text }] };
  } catch (error) {
    return { content: [{ type: "text", text: redact(messageOf(error)) }], isError: true };
  }
});

// An open form would otherwise keep the process alive after its client has gone.
process.stdin.once("end", () => server.close());
server.connect(new StdioServerTransport());
