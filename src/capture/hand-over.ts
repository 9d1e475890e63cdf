import { isAbsolute, relative } from "node:path";
import { toDay } from "../memory/dates";
import { formatMemory, parseMemory } from "../memory/file";
import type { Draft, Turn } from "../memory/types";
import { writePlace } from "../store/change";
import { type Cursor, cursors, type Task } from "../store/cursors";
import { readIfPresent } from "../store/files";
import { currentBranch } from "../store/git";
import type { Project } from "../store/project";
import { type Candidate, queue, settled } from "../store/queue";
import { newId, pathOf } from "../store/shelves";
import { isTelling } from "../text/concepts";
import { digest } from "../text/hash";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";
import { hasHan, toTerms } from "../text/terms";
import { Mentions } from "./mentions";
import type { ToolUse } from "./transcript";

const MAX_FILES = 12;
const MAX_REQUESTS = 4;
const MAX_LISTED_TASKS = 8;
/** A shorter conversation that changed nothing leaves nothing to hand over. */
const MIN_PROMPTS = 4;
const MAX_COMPARED = 50;
const COURTESY = /^(?:ok(?:ay)?|yes|no|thanks?|sorry|great|nice|good|perfect)\b|^(?:好|谢谢|可以|对|嗯)/i;
const OUTLOOK =
  /(?:^|[.!。！] ?)[-*# ]{0,6}(?:(next(?: steps?)?|下一步|接下来)|still open|remaining|left to do|遗留问题|还没做)\**[:：\n]\**\s{0,9}(?:[-*] |1\. )?(.{4,160}?)(?=[.!] |[。！]|$)/gim;
const WORDS = {
  en: { done: "Done", open: "Open", next: "Next", asked: "Asked", changed: "Changed" },
  zh: { done: "本次完成", open: "遗留问题", next: "下次继续", asked: "请求", changed: "改动" },
};

/** Notes what a prompt asked for. One that gave a candidate must not come here, or the note would inject it unconfirmed. */
export function noteRequest(cursor: Cursor, prompt: Turn): void {
  const request = toRequest(prompt);
  if (request) cursor.requests = [...cursor.requests, request].slice(-MAX_REQUESTS);
}

/** The opening of a prompt, or nothing for one such as "ok, works, great" or "don't commit yet". */
export function toRequest({ content }: Turn): string {
  const request = oneLine(content.slice(0, 400).split(/```|<pasted_content/, 1)[0] ?? "", 120);
  const terms = toTerms(request);
  return terms.length > (COURTESY.test(request) ? 3 : 1) && terms.some(isTelling) ? request : "";
}

/** Notes what the latest reply says is open or next. */
export function noteReply(cursor: Cursor, { content }: Turn): void {
  const ending = content.slice(-1_500);
  cursor.outlook = [...(/[:：\n]/.test(ending) ? ending.matchAll(OUTLOOK) : [])].map(([, isNext, text = ""]) => ({
    text: oneLine(text, 120),
    status: isNext ? "in_progress" : "pending",
  }));
}

export function noteToolUse(project: Project, cursor: Cursor, { name, input }: ToolUse): void {
  const toTask = (text: unknown, status: unknown = "pending"): Task => ({
    text: typeof text === "string" ? oneLine(redact(text), 120) : "",
    status: status as Task["status"],
  });
  const path = input.file_path ?? input.notebook_path;
  if (typeof path === "string") {
    const file = redact((isAbsolute(path) ? relative(project.root, path) : path).replaceAll("\\", "/"));
    if (!file.startsWith("../") && !isAbsolute(file))
      cursor.files = [...cursor.files.filter((other) => other !== file), file].slice(-MAX_FILES);
  } else if (name === "TodoWrite" && Array.isArray(input.todos)) {
    cursor.tasks = input.todos.flatMap((todo) => (todo?.content ? [toTask(todo.content, todo.status)] : []));
  } else if (name === "TaskCreate") {
    cursor.tasks.push(toTask(input.subject));
  } else if (name === "TaskUpdate") {
    // The host numbers tasks from 1, in the order of their creation.
    const task = cursor.tasks[Number(input.taskId) - 1];
    if (task) Object.assign(task, toTask(input.subject ?? task.text, input.status ?? task.status));
  }
}

/** Writes the conversation's note to the personal shelf. One that was edited or removed by hand is left so. */
export function writeHandOver(
  project: Project,
  sessionId: string,
  cursor: Cursor,
  branch = currentBranch(project),
): void {
  if (cursor.prompts < MIN_PROMPTS && cursor.files.length + cursor.tasks.length === 0) return;
  const { note } = cursor;
  if (note && digest(readIfPresent(pathOf(project, note.place)) ?? "") !== note.digest) return;
  const text = composeNote(withoutUnconfirmed(project, sessionId, cursor));
  if (!text) {
    if (note) writePlace(project, note.place);
    cursor.note = undefined;
    return;
  }
  const id = note?.id ?? newId();
  const content = formatMemory({ id, type: "session", date: toDay(), branch, source_session_id: sessionId, text });
  if (digest(content) === note?.digest) return;
  cursor.note = { id, place: note?.place ?? `personal/sessions/${toDay()}-${id}.md`, digest: digest(content) };
  writePlace(project, cursor.note.place, content);
}

/** For candidates that were queued after their conversation's note was written, as the model's are. */
export function hideFromHandOvers(project: Project, candidates: readonly Draft[]): void {
  const sessions = new Set(candidates.map(({ source_session_id }) => source_session_id));
  const hasNote = ([id, { note }]: [string, Cursor]): boolean => sessions.has(id) && note !== undefined;
  if (!Object.entries(cursors.read(project).bySession).some(hasNote)) return;
  cursors.update(project, ({ bySession }) => {
    for (const [id, cursor] of Object.entries(bySession).filter(hasNote)) {
      const source = (cursor.note && readIfPresent(pathOf(project, cursor.note.place))) ?? "";
      if (digest(source) === cursor.note?.digest) writeHandOver(project, id, cursor, parseMemory(source).branch);
    }
  });
}

/** A note is injected with no review, so it may not repeat what waits for one or failed it. */
function withoutUnconfirmed(project: Project, sessionId: string, cursor: Cursor): Cursor {
  const isNear = ({ source, source_session_id }: Candidate): boolean =>
    source_session_id === sessionId || source === "mcp";
  const { rejected, expired } = settled.read(project);
  const unconfirmed = [...expired, ...rejected, ...queue.read(project).pending].filter(isNear).slice(-MAX_COMPARED);
  const mentions = new Mentions(unconfirmed);
  const isQuoted = (text: string): boolean =>
    unconfirmed.some(
      ({ source_quote }) => source_quote && (source_quote.includes(text) || text.includes(source_quote)),
    );
  return {
    ...cursor,
    requests: cursor.requests.filter((request) => !mentions.in(request) && !isQuoted(request)),
    tasks: [...cursor.tasks, ...(cursor.outlook ?? [])].filter(({ text }) => !mentions.in(text)),
  };
}

function composeNote({ files, tasks, requests }: Cursor): string {
  const words = hasHan(requests.join("")) ? WORDS.zh : WORDS.en;
  const withStatus = (status: Task["status"]): string[] =>
    tasks.filter((task) => task.status === status && task.text).map(({ text }) => text);
  const [nextTask, ...open] = [...withStatus("in_progress"), ...withStatus("pending")].slice(0, MAX_LISTED_TASKS);
  const sections: [string, string[]][] = [
    [
      words.done,
      [
        ...withStatus("completed").slice(-MAX_LISTED_TASKS),
        ...(files.length > 0 ? [`${words.changed}: ${files.join(", ")}`] : []),
        ...requests.map((request) => `${words.asked}: ${request}`),
      ],
    ],
    [words.open, open],
    [words.next, nextTask ? [nextTask] : []],
  ];
  return sections
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => [`## ${heading}`, ...items.map((item) => `- ${item}`)].join("\n"))
    .join("\n\n");
}
