import { toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { messageOf } from "../store/files";
import { dropNotices, isNews, postNotice } from "../store/notices";
import type { Project } from "../store/project";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";
import type { Backend, Failure, Reply, Request } from "./backend";
import { callByKey } from "./by-key";
import { callByLogin } from "./by-login";
import { permittedBackend } from "./consent";
import { fixFor, toFailure } from "./failure";
import { findJson } from "./find-json";
import { type Purpose, recordCall, reserveCall } from "./ledger";

export type Question<Schema> = {
  purpose: Purpose;
  instructions: string;
  /** Sent as JSON, which keeps users' text apart from the instructions. It must hold no secrets. */
  input: object;
  reply: Schema;
  timeoutMs?: number;
  /** A person asked for it now, so an earlier failure does not hold it back. */
  insists?: boolean;
};

/** Neither of the two: no call was allowed. */
export type Answer<Value> = { value?: Value; failure?: Failure & { message: string } };

/**
 * For the input, as `countTokens` estimates it. The rest of a call's 10,000 is for the instructions, the schema, the
 * client's additions and the error of the estimate.
 */
export const INPUT_TOKENS = 6_500;
const TIMEOUT_MS = 120_000;
const MAX_MESSAGE_CHARACTERS = 200;
const CONSEQUENCES: Record<Purpose, string> = {
  capture: "The turns are kept for a later try, and the rules go on capturing.",
  cues: "The cues will be written later.",
  rewrite: "Prompts are matched without a rewrite.",
};

/** The only way to a model: it checks the switches, consent and the cap, counts the call, and tells a failure once. */
export async function askModel<Schema extends v.GenericSchema>(
  project: Project,
  question: Question<Schema>,
): Promise<Answer<v.InferOutput<Schema>>> {
  const { purpose, insists } = question;
  const backend = permittedBackend(project);
  if (!backend || !reserveCall(project, backend, purpose, insists)) return {};

  const reply = await call(backend, question);
  const value = reply.failure ? undefined : findJson(reply.text, question.reply);
  const heading = `Carryover's model call for ${purpose} failed: `;
  if (value !== undefined) {
    recordCall(project, backend, purpose, reply);
    if (purpose !== "rewrite") dropNotices(project, (notice) => notice.startsWith(heading));
    return { value };
  }
  const { kind, cause } = reply.failure ?? unusable(reply.text);
  const failure = { kind, cause: oneLine(redact(cause), 160).replace(/\.$/, "") };
  const { lastSuccess } = recordCall(project, backend, purpose, { ...reply, failure });
  const message = `${heading}${failure.cause}. ${fixFor(failure, backend)} ${CONSEQUENCES[purpose]}`;
  // Rewrites may miss their deadline every other time, so a success in between does not make that news again.
  const outage = purpose === "rewrite" ? purpose : lastSuccess;
  if (isNews(project, `model ${backend.kind} ${kind} ${outage}`)) postNotice(project, message);
  return { failure: { ...failure, message } };
}

async function call(
  backend: Backend,
  { instructions, input, reply, timeoutMs = TIMEOUT_MS }: Question<v.GenericSchema>,
): Promise<Reply> {
  const signal = AbortSignal.timeout(timeoutMs);
  const request: Request = { instructions, input: JSON.stringify(input), schema: strictSchema(reply), signal };
  const result = await (backend.kind === "key" ? callByKey(backend, request) : callByLogin(backend, request)).catch(
    (error): Reply => ({ text: "", failure: { kind: "service", cause: messageOf(error) } }),
  );
  if (!result.failure || !signal.aborted) return result;
  return { text: "", failure: { kind: "timeout", cause: `no answer within ${timeoutMs / 1_000} s` } };
}

/** The API takes only closed objects. An extra key in a reply does no harm, so our own check lets it pass. */
function strictSchema(reply: v.GenericSchema): Request["schema"] {
  const { $schema, ...schema } = toJsonSchema(reply, {
    overrideSchema: ({ jsonSchema }) =>
      jsonSchema.type === "object" ? { ...jsonSchema, additionalProperties: false } : undefined,
  });
  return schema;
}

/** A short line of prose may be a limit message. Otherwise it could quote the conversation, and is not kept. */
function unusable(text: string): Failure {
  const failure = toFailure(text, undefined, "reply");
  if (failure.kind !== "reply" && !text.includes("{") && text.length <= MAX_MESSAGE_CHARACTERS) return failure;
  return { kind: "reply", cause: text.trim() ? "the reply was not the JSON asked for" : "the reply was empty" };
}
