import * as v from "valibot";
import { admit } from "../capture/admit";
import { reportMemory } from "../capture/doubt";
import { describe } from "../capture/rules/extract";
import { readFields } from "../memory/fields";
import { formatMemory } from "../memory/file";
import { MEMORY_TYPES } from "../memory/types";
import { assist } from "../model/assist";
import { findMemory } from "../recall/catalog";
import { withWarnings } from "../recall/context";
import { withIndex } from "../recall/memory-index";
import { frame, inert, renderEntry } from "../recall/render";
import { MAX_RESULTS, searchMemories } from "../recall/search";
import type { Project } from "../store/project";
import { loadSettings } from "../store/settings";
import { redact } from "../text/redact";

type Tool = {
  description: string;
  input: v.GenericSchema;
  readOnly: boolean;
  call(project: Project, input: unknown): string | Promise<string>;
};

const text = (description: string, maxLength: number) =>
  v.pipe(
    v.string(),
    v.nonEmpty("it is empty"),
    v.maxLength(maxLength, `it is over ${maxLength} characters long`),
    v.description(description),
  );
const list = (description: string) =>
  v.optional(v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(12), v.description(description)));

/** None of them accepts, shares or deletes: only a person does. */
export const TOOLS: Record<string, Tool> = {
  memory_search: defineTool({
    description:
      "Search this project's memory: past decisions with their reasons, conventions, pitfalls and notes. Use it before changing an approach, or when the user refers to something settled earlier. English or Chinese.",
    input: v.object({
      query: text("Keywords or a question", 100_000),
      limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_RESULTS)), 5),
    }),
    readOnly: true,
    async call(project, { query, limit }) {
      const { neighbours } = await assist(project, query, { rewrites: false });
      const hits = withWarnings(project, searchMemories(project, query, { limit, neighbours }));
      return hits.length > 0 ? frame(hits.map(renderEntry)) : "No memory matches.";
    },
  }),
  memory_get: defineTool({
    description: "Read one memory whole, by the id that a search or an injected entry shows.",
    input: v.object({ id: text("The memory's id", 300) }),
    readOnly: true,
    call: (project, { id }) => frame([inert(formatMemory(withIndex(project, (index) => findMemory(index, id))))]),
  }),
  memory_save: defineTool({
    description:
      "Propose a lasting project fact that the user stated or agreed to. It waits in a queue until the user confirms it, which you cannot do for them.",
    input: v.object({
      text: text("One fact that stands alone, with its reason, in the user's language", 4_000),
      type: v.optional(v.picklist(MEMORY_TYPES)),
      tags: list("Subject words"),
      paths: list("Files or globs that it concerns"),
      cues: list("Short phrases that someone would type when it matters, avoiding its own terms"),
    }),
    readOnly: false,
    call(project, { text, ...fields }) {
      if (loadSettings(project).settings.frozen)
        throw new Error("This project's memory is frozen: nothing new is captured.");
      const [{ id, outcome } = {}] = admit(project, [{ ...describe(redact(text)), ...readFields(fields), text }], {
        source: "mcp",
      });
      if (outcome === "dropped")
        return "Not queued: it is too vague, the project's instructions say it already, or the user turned it down before.";
      return inert(
        outcome === "duplicate"
          ? `Already known as ${id}.`
          : `Queued as ${id}. It is not a memory until the user runs /carryover:accept ${id}`,
      );
    },
  }),
  memory_report: defineTool({
    description: "Flag a memory that conflicts with the code or with what the user now says, for the user to settle.",
    input: v.object({
      id: text("The memory's id", 300),
      reason: v.optional(text("What you saw that contradicts it", 4_000), "no reason given"),
    }),
    readOnly: false,
    call: (project, { id, reason }) =>
      inert(`Flagged ${reportMemory(project, id, reason)}. The user will be asked about it.`),
  }),
};

function defineTool<Schema extends v.GenericSchema>(
  tool: Omit<Tool, "input" | "call"> & {
    input: Schema;
    call(project: Project, input: v.InferOutput<Schema>): string | Promise<string>;
  },
): Tool {
  return {
    ...tool,
    call(project, input) {
      const parsed = v.safeParse(tool.input, input);
      const explain = (issue: v.BaseIssue<unknown>): string =>
        `${v.getDotPath(issue)}: ${issue.kind === "validation" ? issue.message : `expected ${issue.expected}`}`;
      if (!parsed.success) throw new Error(parsed.issues.map(explain).join("; "));
      return tool.call(project, parsed.output);
    },
  };
}
