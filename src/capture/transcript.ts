import type { Turn } from "../memory/types";
import { parseRecord } from "../store/files";
import { readLines } from "../store/lines";
import { redact } from "../text/redact";

/** A call of a tool that tells how work stands: a file changed, or the task list. */
export type ToolUse = { id?: unknown; name: string; input: Record<string, unknown> };

/** One record of a transcript that matters, and where it starts. */
export type Item = { offset: number; turn: Turn; tools: ToolUse[] };

export type Reading = {
  items: Item[];
  /** Where to go on from. */
  offset: number;
  atEnd: boolean;
  oversized: number;
};

type Fields = Record<string, unknown>;

/** Of a longer turn the two ends are kept. */
const MAX_TURN_CHARACTERS = 40_000;
/** Of a longer one only the start is even searched for secrets, which takes time. */
const MAX_REDACTED_CHARACTERS = 400_000;
/** More than any secret that a cut could halve. */
const CUT_MARGIN = 10_000;
const MAX_PARALLEL_TOOLS = 20;
/** How the host opens a record. */
const RECORD_START = '{"parentUuid":';
const WORK_TOOLS = new Set(["Edit", "MultiEdit", "Write", "NotebookEdit", "TodoWrite", "TaskCreate", "TaskUpdate"]);
const HOST_FLAGS = [
  "isSidechain",
  "isMeta",
  "isCompactSummary",
  "isVisibleInTranscriptOnly",
  "isApiErrorMessage",
  "planContent",
  "toolUseResult",
];
/** Older clients mark none of these, so their openings are all there is to go by. */
const HOST_TEXT =
  /^(?:<(?:command-|local-command-|bash-|task-notification|teammate-message|user-prompt-submit-hook|user-memory-input)|Caveat: The messages below|This session is being continued from|Operation stopped by hook|[A-Z]\w{2,30} (?:hook feedback|operation blocked by hook)|Implement the following plan:|Base directory for this skill|\/[\w:-]+(?:\s|$))/;
const HOST_INSERT = /<(system-reminder|ide_\w{1,30}|project-memory)>.*?(?:<\/\1>|$)|^\[Request interrupted[^\]]*\]?/gs;
const PRIVATE_IN_SENTENCE = /<private>(?<=[^\s.!?。！？] {0,3}<private>)/gi;
const GAP = "[redacted]";

/** Reads whole records from an offset until `maxBytes` are passed. A line that is not JSON is skipped. */
export function readTranscript(
  path: string,
  sessionId: string,
  from = 0,
  maxBytes = Number.POSITIVE_INFINITY,
): Reading {
  const reading: Reading = { items: [], offset: from, atEnd: true, oversized: 0 };
  for (const { text, start, end, ended } of readLines(path, from)) {
    if (start - from >= maxBytes) return { ...reading, atEnd: false };
    const record = text === undefined ? undefined : readRecord(text);
    if (!record && !ended) break;
    const item = record && toItem(record, sessionId, start);
    if (item) reading.items.push({ ...item, offset: start });
    else if (record) dropFailedTools(reading.items, record);
    if (text === undefined) reading.oversized++;
    reading.offset = end;
  }
  return reading;
}

/** Secrets go first: cutting a text could leave half of one that no pattern knows. */
export function cleanContent(text: string): string {
  const clean = redactShowingGaps(text.slice(0, MAX_REDACTED_CHARACTERS)).trim();
  if (text.length > MAX_REDACTED_CHARACTERS)
    return `${clean.slice(0, -CUT_MARGIN).slice(0, MAX_TURN_CHARACTERS / 2)}\n[…]`;
  if (clean.length <= MAX_TURN_CHARACTERS) return clean;
  const [head, tail] = [clean.slice(0, MAX_TURN_CHARACTERS / 2), clean.slice(-MAX_TURN_CHARACTERS / 2)];
  // The tail may begin inside a paste, so it is marked as one.
  return `${head}\n<pasted_content>\n[…]\n${tail}\n</pasted_content>`;
}

/** A sentence that lost a private part must not pass for whole. The mark is left out where it would shield a secret. */
function redactShowingGaps(text: string): string {
  const clean = redact(text);
  if (text.search(PRIVATE_IN_SENTENCE) < 0) return clean;
  const marked = redact(text.replace(PRIVATE_IN_SENTENCE, `${GAP}$&`));
  return marked.replaceAll(GAP, "") === clean.replaceAll(GAP, "") ? marked : clean;
}

/** An edit that failed, or that the person declined, changed nothing. */
function dropFailedTools(items: readonly Item[], record: Fields): void {
  for (const { is_error, tool_use_id } of toBlocks(asFields(record.message)?.content)) {
    if (!is_error) continue;
    for (const item of items.slice(-MAX_PARALLEL_TOOLS)) item.tools = item.tools.filter(({ id }) => id !== tool_use_id);
  }
}

/** After a crash the host appends its next record to the torn one, on the same line. */
function readRecord(line: string): Fields | undefined {
  const start = line.lastIndexOf(RECORD_START);
  return parseRecord(line) ?? (start > 0 ? parseRecord(line.slice(start)) : undefined);
}

function toItem(record: Fields, sessionId: string, offset: number): Omit<Item, "offset"> | undefined {
  if (HOST_FLAGS.some((flag) => record[flag])) return undefined;
  const message = asFields(record.message);
  const blocks = toBlocks(record.type === "attachment" ? typedMidTurn(record) : message?.content);
  const role =
    record.type === "assistant" && message?.model !== "<synthetic>"
      ? "assistant"
      : isFromPerson(record, blocks)
        ? "user"
        : undefined;
  if (!role) return undefined;

  const texts = blocks.flatMap(({ type, text }) =>
    type === "text" && typeof text === "string" ? [text.replace(HOST_INSERT, "").trim()] : [],
  );
  if (role === "user" && texts.some((text) => HOST_TEXT.test(text))) return undefined;
  const content = cleanContent(texts.filter(Boolean).join("\n"));
  const tools = blocks.flatMap(({ type, id, name, input }) =>
    type === "tool_use" && WORK_TOOLS.has(name as string)
      ? [{ id, name: name as string, input: asFields(input) ?? {} }]
      : [],
  );
  if (!content && tools.length === 0) return undefined;

  const { uuid, timestamp, gitBranch, entrypoint } = record;
  const time = typeof timestamp === "string" && /^\d{4}-/.test(timestamp) ? Date.parse(timestamp) : Number.NaN;
  const turn: Turn = {
    role,
    content,
    timestamp: new Date(Number.isNaN(time) ? Date.now() : time).toISOString(),
    session_id: sessionId,
    uuid: typeof uuid === "string" ? uuid : `${sessionId}@${offset}`,
    branch: typeof gitBranch === "string" && gitBranch && gitBranch !== "HEAD" ? gitBranch : undefined,
    scripted: isScripted(entrypoint) || undefined,
  };
  return { turn, tools };
}

export function isScripted(entrypoint: unknown): boolean {
  return typeof entrypoint === "string" && entrypoint.startsWith("sdk-");
}

function typedMidTurn(record: Fields): unknown {
  const { type, commandMode = "prompt", origin, prompt } = asFields(record.attachment) ?? {};
  return type === "queued_command" && commandMode === "prompt" && isHuman(origin) ? prompt : undefined;
}

function isFromPerson({ type, promptSource, origin }: Fields, blocks: readonly Fields[]): boolean {
  if (type !== "user") return type === "attachment";
  return promptSource !== "system" && isHuman(origin) && !blocks.some((block) => block.type === "tool_result");
}

function isHuman(origin: unknown): boolean {
  return (asFields(origin)?.kind ?? "human") === "human";
}

function toBlocks(content: unknown): Fields[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.map((block) => asFields(block) ?? {}) : [];
}

function asFields(value: unknown): Fields | undefined {
  return typeof value === "object" && value !== null ? (value as Fields) : undefined;
}
