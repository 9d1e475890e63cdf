import { basename } from "node:path";
import { Hono } from "hono";
import * as v from "valibot";
import { MAX_TEXT_CHARACTERS } from "../capture/admit";
import { MEMORY_TYPES, SHELVES, STATUSES } from "../memory/types";
import { history, undoChange } from "../store/change";
import { withLock } from "../store/lock";
import type { Project } from "../store/project";
import { queue } from "../store/queue";
import { retireMemories, verifyMemories } from "../upkeep/doubts";
import { readCheckup } from "./checkup";
import { editShown, readDetail } from "./detail";
import { answerCandidate, previewShare, readInbox } from "./inbox";
import { createReader, listPage } from "./listing";
import { readRecalls } from "./recalls";

export type Overview = { name: string; waiting: number };

const Line = v.pipe(v.string(), v.maxLength(1_000));
const Id = v.pipe(Line, v.nonEmpty());
const Text = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty("a memory needs some text"),
  v.maxLength(MAX_TEXT_CHARACTERS, `a memory may be at most ${MAX_TEXT_CHARACTERS} characters long`),
  v.excludes("\0", "a memory must be plain text"),
);
const Named = v.object({ id: Id });
const Worded = v.strictObject({ id: Id, text: v.optional(Text) });
const Answer = v.strictObject({
  ...Worded.entries,
  choice: v.picklist(["keep", "share", "reject"]),
  shown: v.optional(v.string()),
});
const Edit = v.strictObject({
  id: Id,
  was: v.string(),
  changes: v.partial(
    v.strictObject({
      text: Text,
      type: v.picklist(MEMORY_TYPES),
      status: v.picklist(STATUSES),
      tags: v.array(Id),
      pinned: v.boolean(),
    }),
  ),
});
const Filter = v.object({
  query: v.optional(v.pipe(Line, v.trim()), ""),
  type: v.optional(v.picklist(MEMORY_TYPES)),
  shelf: v.optional(v.picklist(SHELVES)),
  status: v.optional(v.picklist(STATUSES)),
  offset: v.optional(v.pipe(v.string(), v.digits(), v.transform(Number)), "0"),
  cached: v.optional(v.literal("1")),
});
const Nothing = v.object({});

export function apiRoutes(project: Project): Hono {
  const api = new Hono();
  const route = <Input>(
    method: "get" | "post",
    name: string,
    schema: v.GenericSchema<unknown, Input>,
    reply: (input: Input) => object,
  ): void => {
    api[method](`/${name}`, async (context) =>
      context.json(reply(check(schema, method === "get" ? context.req.query() : await context.req.json()))),
    );
  };
  const { undoable, undo } = trackChanges(project);
  const readAll = createReader(project);
  const overview = (): Overview => ({ name: basename(project.root), waiting: queue.read(project).pending.length });

  route("get", "overview", Nothing, overview);
  route("get", "inbox", Nothing, () => readInbox(project));
  route("get", "memories", Filter, (filter) => listPage(project, readAll(filter), filter));
  route("get", "memory", Named, ({ id }) => readDetail(project, id));
  route("get", "health", Nothing, () => readCheckup(project));
  route("get", "recalls", Nothing, () => readRecalls(project));
  route("post", "preview", Worded, (worded) => previewShare(project, worded));
  route("post", "settle", Answer, (answer) => undoable(() => answerCandidate(project, answer)));
  route("post", "edit", Edit, (edit) => undoable(() => editShown(project, edit)));
  route("post", "retire", Named, ({ id }) => undoable(() => retireMemories(project, [id])));
  route("post", "verify", Named, ({ id }) => undoable(() => verifyMemories(project, [id])));
  route("post", "undo", Nothing, () => ({ undone: undo() }));
  return api;
}

function check<Input>(schema: v.GenericSchema<unknown, Input>, input: unknown): Input {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue) ?? "request"}: ${issue.message}`);
}

/** Undo is a single key here, so it reaches only the page's own changes: never one from last week, or a terminal. */
function trackChanges(project: Project) {
  const own = new Set<string>();
  const lastStep = (): string => JSON.stringify(history.read(project).steps.at(-1));
  return {
    undoable: <Result>(work: () => Result): Result =>
      withLock(project, () => {
        const [before, result, after] = [lastStep(), work(), lastStep()];
        if (after !== before) own.add(after);
        return result;
      }),
    undo: (): string =>
      withLock(project, () => {
        if (!own.has(lastStep())) throw new Error("the last change was not made on this page, so it is left alone");
        return undoChange(project);
      }),
  };
}
