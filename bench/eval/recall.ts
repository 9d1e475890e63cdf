import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Stage } from "../../src/host/play";
import { injectedIds } from "../../src/recall/render";
import { oneLine } from "../../src/text/measure";
import { type Score, shareOf } from "./score";
import type { LabelledMemory, RecallSet } from "./sets";
import { onStage, stock, succeeded } from "./stage";

const SEARCH_LIMIT = 5;

export function scoreRecall({ memories, queries }: RecallSet): Score[] {
  return cueModes(memories).map(({ cues, label }) => {
    const trials = putPrompts(memories, cues, queries);
    const needy = trials.filter(({ relevant }) => relevant.length > 0);
    const idle = trials.filter(({ relevant }) => relevant.length === 0);
    const verdicts = trials.flatMap(({ relevant, shown }) => shown.map((id) => relevant.includes(id)));
    return {
      heading: `Prompt hook, ${label}`,
      figures: {
        hit: shareOf(needy, ({ relevant, shown }) => shown.some((id) => relevant.includes(id))),
        precision: shareOf(verdicts, Boolean),
        quiet: shareOf(idle, ({ shown }) => shown.length === 0),
      },
      details: trials
        .filter(({ relevant, shown }) => relevant.toSorted().join() !== shown.toSorted().join())
        .map(({ id, prompt, relevant, shown }) => `${id} wanted [${relevant}] got [${shown}]: ${oneLine(prompt, 120)}`),
    };
  });
}

/** Prompts from elsewhere, none of which is taken to need a memory. */
export function scoreQuiet(prompts: readonly { prompt: string }[], memories: readonly LabelledMemory[]): Score[] {
  return cueModes(memories).map(({ cues, label }) => {
    const trials = putPrompts(memories, cues, prompts);
    return {
      heading: `Unrelated prompts, ${label}`,
      figures: { quiet: shareOf(trials, ({ shown }) => shown.length === 0) },
      details: trials.flatMap(({ prompt, shown }) => (shown.length ? [`got [${shown}]: ${oneLine(prompt, 120)}`] : [])),
    };
  });
}

export function scoreSearch({ memories, queries }: RecallSet): Score[] {
  const current = memories.filter(({ superseded_by }) => !superseded_by);
  const answerable = queries.filter(({ relevant }) => relevant.length > 0);
  const results = onStage((stage) => {
    stock(stage, current, true);
    return search(stage, answerable);
  });
  const trials = answerable.map((query, at) => {
    const missed = query.relevant.filter((id) => !results[at]?.includes(id));
    return { ...query, missed, found: 1 - missed.length / query.relevant.length };
  });
  return [
    {
      heading: "memory_search",
      figures: {
        [`recall@${SEARCH_LIMIT}`]: { part: trials.reduce((sum, { found }) => sum + found, 0), whole: trials.length },
        [`hit@${SEARCH_LIMIT}`]: shareOf(trials, ({ found }) => found > 0),
      },
      details: trials.flatMap(({ id, prompt, missed }) =>
        missed.length ? [`${id} missed [${missed}]: ${prompt}`] : [],
      ),
    },
  ];
}

function cueModes(memories: readonly LabelledMemory[]): { cues: boolean; label: string }[] {
  const withCues = memories.some(({ cues }) => cues?.length) ? [{ cues: true, label: "with cues" }] : [];
  return [...withCues, { cues: false, label: "without cues" }];
}

/** Each prompt opens a conversation of its own, since a memory is injected once per context. */
function putPrompts<Prompt extends { prompt: string }>(
  memories: readonly LabelledMemory[],
  cues: boolean,
  prompts: readonly Prompt[],
): (Prompt & { shown: string[] })[] {
  return onStage((stage) => {
    stock(stage, memories, cues);
    return prompts.map((row) => {
      const { context } = succeeded(stage.conversation().hook("UserPromptSubmit", { prompt: row.prompt }));
      return { ...row, shown: injectedIds(context) };
    });
  });
}

/** One run of the server answers every query: it reads JSON lines until its input ends. */
function search(stage: Stage, queries: readonly { prompt: string }[]): string[][] {
  const { mcpServers } = JSON.parse(readFileSync(join(stage.plugin, ".mcp.json"), "utf8"));
  const clientInfo = { name: "eval", version: "1" };
  const requests = [
    { id: "hello", method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    ...queries.map(({ prompt }, id) => ({
      id,
      method: "tools/call",
      params: { name: "memory_search", arguments: { query: prompt, limit: SEARCH_LIMIT } },
    })),
  ];
  const { stdout } = succeeded(
    stage.node(
      mcpServers.memory.args.map((argument: string) => argument.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/, stage.plugin)),
      requests.map((request) => `${JSON.stringify({ jsonrpc: "2.0", ...request })}\n`).join(""),
      { CLAUDE_PROJECT_DIR: stage.project },
    ),
  );
  const replies = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return queries.map(({ prompt }, id) => {
    const reply = replies.find((candidate) => candidate.id === id);
    if (!reply?.result || reply.result.isError) throw new Error(`searching "${prompt}" gave ${JSON.stringify(reply)}`);
    return injectedIds(reply.result.content[0].text);
  });
}
