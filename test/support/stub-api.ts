import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { onTestFinished } from "vitest";

// biome-ignore lint/suspicious/noExplicitAny: tests reach into the request freely
export type StubRequest = { headers: IncomingHttpHeaders; body: any };

/** A string is short for `{ text }`. */
export type StubReply =
  | string
  | {
      text?: string;
      /** The name of a tool to call, with `input`. */
      tool?: string;
      input?: object;
      stopReason?: string;
      /** With `status`, `body` and `headers` are sent as they are, in place of a message. */
      status?: number;
      body?: string | object;
      headers?: Record<string, string>;
      delayMs?: number;
      /** Never answers. */
      hang?: boolean;
    };

export type StubHandler = (request: StubRequest, index: number) => StubReply | undefined | Promise<StubReply>;
export type Stub = { url: string; requests: StubRequest[] };

/** A Messages API on loopback, closed when the test ends. It says "OK." wherever the handler says nothing. */
export async function startStub(handle: StubHandler = () => undefined): Promise<Stub> {
  const requests: StubRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const [path] = incoming.url.split("?");
    if (path === "/v1/messages/count_tokens") return send(response, 200, { input_tokens: 100 });
    const body = path === "/v1/messages" ? await json(incoming).catch(() => undefined) : undefined;
    if (!body) return send(response, 404, { type: "error", error: { type: "not_found_error", message: path } });
    const request: StubRequest = { headers: incoming.headers, body };
    const answer = (await handle(request, requests.push(request) - 1)) ?? "OK.";
    const reply = typeof answer === "string" ? { text: answer } : answer;
    if (reply.hang) return;
    await delay(reply.delayMs ?? 0);
    if (reply.status) return send(response, reply.status, reply.body ?? "", reply.headers);
    const message = messageFor(reply, request.body.model);
    return request.body.stream ? stream(response, message) : send(response, 200, message);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

function messageFor({ text, tool, input = {}, stopReason }: Exclude<StubReply, string>, model: string) {
  const id = randomUUID().replaceAll("-", "");
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content: [
      ...(text === undefined ? [] : [{ type: "text", text }]),
      ...(tool ? [{ type: "tool_use", id: `toolu_${id}`, name: tool, input }] : []),
    ],
    stop_reason: stopReason ?? (tool ? "tool_use" : "end_turn"),
    stop_sequence: null,
    usage: { input_tokens: 100, output_tokens: 10 },
  };
}

function send(response: ServerResponse, status: number, body: string | object, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

function stream(response: ServerResponse, { content, stop_reason, ...message }): void {
  const blockEvents = ({ text, input, ...block }, index: number) => {
    const [blank, delta] = input
      ? [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(input) }]
      : [{ text: "" }, { type: "text_delta", text }];
    return [
      { type: "content_block_start", index, content_block: { ...block, ...blank } },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ];
  };
  const events = [
    { type: "message_start", message: { ...message, content: [], stop_reason: null } },
    ...content.flatMap(blockEvents),
    { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage: message.usage },
    { type: "message_stop" },
  ];
  const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
  send(response, 200, body, { "content-type": "text/event-stream" });
}
