import { isAbsolute, relative } from "node:path";
import { toDay } from "../memory/dates";
import { formatMemory } from "../memory/file";
import type { Turn } from "../memory/types";
import { writePlace } from "../store/change";
import type { Cursor, Task } from "../store/cursors";
import { readIfPresent } from "../store/files";
import { currentBranch } from "../store/git";
import type { Project } from "../store/project";
import { newId, pathOf } from "../store/shelves";
import { digest } from "../text/hash";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";
import { hasHan, toTerms } from "../text/terms";
import type { ToolUse } from "./transcript";

const MAX_FILES = 12;
const MAX_REQUESTS = 4;
const MAX_LISTED_TASKS = 8;
/** A shorter conversation that changed nothing leaves nothing to hand over. */
const MIN_PROMPTS = 4;
const WORDS = {
  en: { done: "Done", open: "Open", next: "Next", asked: "Asked", changed: "Changed", last: "Last request" },
  zh: { done: "本次完成", open: "遗留问题", next: "下次继续", asked: "请求", changed: "改动", last: "最后的请求" },
};

/** Notes what a prompt asked for. One that gave a candidate must not come here, or the note would inject it unconfirmed. */
export function noteRequest(cursor: Cursor, { content }: Turn): void {
  const request = oneLine(content.slice(0, 400).split(/```|<pasted_content/, 1)[0] ?? "", 120);
  if (toTerms(request).length > 1) cursor.requests = [...cursor.requests, request].slice(-MAX_REQUESTS);
}

export function noteToolUse(project: Project, cursor: Cursor, { name, input }: ToolUse): void {
  const toTask = (text: unknown, status: unknown = "pending"): Task => ({
    text: oneLine(redact(String(text)), 120),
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
  const text = composeNote(cursor);
  if (!text || (cursor.prompts < MIN_PROMPTS && cursor.files.length + cursor.tasks.length === 0)) return;
  const { note } = cursor;
  if (note && digest(readIfPresent(pathOf(project, note.place)) ?? "") !== note.digest) return;
  const id = note?.id ?? newId();
  const content = formatMemory({ id, type: "session", date: toDay(), branch, source_session_id: sessionId, text });
  if (digest(content) === note?.digest) return;
  cursor.note = { id, place: note?.place ?? `personal/sessions/${toDay()}-${id}.md`, digest: digest(content) };
  writePlace(project, cursor.note.place, content);
}

function composeNote({ files, tasks, requests }: Cursor): string {
  const words = hasHan(requests.join("")) ? WORDS.zh : WORDS.en;
  const withStatus = (status: Task["status"]): string[] =>
    tasks.filter((task) => task.status === status && task.text).map(({ text }) => text);
  const [nextTask, ...open] = [...withStatus("in_progress"), ...withStatus("pending")].slice(0, MAX_LISTED_TASKS);
  const asked = nextTask ? requests : requests.slice(0, -1);
  const sections: [string, string[]][] = [
    [
      words.done,
      [
        ...withStatus("completed").slice(-MAX_LISTED_TASKS),
        ...(files.length > 0 ? [`${words.changed}: ${files.join(", ")}`] : []),
        ...asked.map((request) => `${words.asked}: ${request}`),
      ],
    ],
    [words.open, open],
    [words.next, nextTask ? [nextTask] : requests.slice(-1).map((request) => `${words.last}: ${request}`)],
  ];
  return sections
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => [`## ${heading}`, ...items.map((item) => `- ${item}`)].join("\n"))
    .join("\n\n");
}
