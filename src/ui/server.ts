import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type HttpBindings, serve } from "@hono/node-server";
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { streamSSE } from "hono/streaming";
import { timingSafeEqual } from "hono/utils/buffer";
import { errorCode } from "../store/files";
import type { Project } from "../store/project";
import { redact } from "../text/redact";
import { apiRoutes } from "./api";
import type { Lifetime } from "./lifetime";

type Node = { Bindings: HttpBindings };

const LOOPBACK = "127.0.0.1";
/** The longest memory fits twice: an edit sends the old text with the new. */
const MAX_BODY_BYTES = 2 * 1024 * 1024;
const SELF = ["'self'"];
const NONE = ["'none'"];
const POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  connectSrc: SELF,
  imgSrc: ["data:"],
  baseUri: NONE,
  formAction: NONE,
  frameAncestors: NONE,
  // The browser itself then refuses to parse a string as HTML.
  requireTrustedTypesFor: ["'script'"],
};

/** Serves the page, and returns its address with this run's token. Port 0 takes any free one. */
export async function servePage(project: Project, port: number, lifetime?: Lifetime): Promise<string> {
  const token = randomBytes(16).toString("hex");
  const server = serve({ fetch: createApp(project, token, lifetime).fetch, hostname: LOOPBACK, port });
  await once(server, "listening").catch((error) => {
    throw errorCode(error) === "EADDRINUSE"
      ? new Error(`port ${port} is in use; leave out --port for a free one`)
      : error;
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`;
}

function createApp(project: Project, token: string, lifetime?: Lifetime): Hono<Node> {
  const headers = secureHeaders({
    contentSecurityPolicy: POLICY,
    strictTransportSecurity: false,
    xFrameOptions: "DENY",
  });
  return new Hono<Node>()
    .use(headers, ownPageOnly)
    .get("/page.js", asset("page.js", "text/javascript"))
    .get("/page.css", asset("page.css", "text/css"))
    .use(async ({ req }, next) => {
      const given = req.header("authorization")?.replace(/^Bearer /, "") ?? req.query("token") ?? "";
      if (!(await timingSafeEqual(token, given)))
        throw new HTTPException(401, { message: "the token is missing or old; open the whole link that was printed" });
      lifetime?.used();
      await next();
    })
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (context) => context.text("the request is over 2 MB", 413) }))
    .get("/", asset("index.html", "text/html"))
    .get("/api/presence", (context) =>
      // Each page holds this open, so that both ends notice when the other is gone.
      streamSSE(context, async (stream) => {
        const closed = once(context.env.outgoing, "close");
        lifetime?.pageOpened();
        await stream.writeSSE({ data: "open" });
        await closed.finally(lifetime?.pageClosed);
      }),
    )
    .route("/api", apiRoutes(project))
    .onError((error, context) =>
      context.text(redact(error.message), error instanceof HTTPException ? error.status : 400),
    );
}

/** Another site could otherwise post here, or read from here under a name that it points at this machine. */
const ownPageOnly: MiddlewareHandler<Node> = async (context, next) => {
  const { host = "", origin = `http://${host}` } = context.req.header();
  const { localPort } = context.env.incoming.socket;
  const isOwn = [LOOPBACK, "localhost"].some((name) => host === new URL(`http://${name}:${localPort}`).host);
  if (!isOwn || origin !== `http://${host}`)
    throw new HTTPException(403, { message: "only Carryover's own page may ask" });
  context.header("Cache-Control", "no-store");
  await next();
};

/** Read once, since an update may replace the plugin's folder while the page is open. */
function asset(name: string, type: string): MiddlewareHandler {
  const content = readFileSync(join(__dirname, "..", "ui", name), "utf8");
  return async (context) => context.body(content, 200, { "Content-Type": `${type}; charset=utf-8` });
}
