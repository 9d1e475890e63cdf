import { join } from "node:path";
import type { Command } from "commander";
import type { Project } from "../store/project";
import type { Started } from "../ui/main";
import { examples, type Io, report } from "./io";

const MAX_PORT = 65_535;

export function addUiCommand(program: Command, io: Io): void {
  const command = program
    .command("ui")
    .description("review, search and edit on a local page")
    .option("--port <port>", "instead of any free one")
    .addHelpText("after", examples("ui", "ui --port 4680"));
  report(io, command, async ({ port = "0" }: { port?: string }) => {
    if (!/^\d+$/.test(port) || Number(port) > MAX_PORT)
      throw new Error(`--port takes a whole number up to ${MAX_PORT}`);
    // A bundle of its own, so that no other command loads a web server.
    const script = join(__dirname, "..", "lib", "ui.cjs");
    if (io.surface === "slash") {
      const url = await serveDetached(script, io.project(), port);
      return { data: { url }, lines: [`Open ${url}`, "It stops when you close the page, or leave it unused."] };
    }
    const { servePage }: typeof import("../ui/main") = require(script);
    const url = await servePage(io.project(), Number(port));
    if (io.interactive) openBrowser(url);
    return { data: { url }, lines: [`Open ${url}`, io.colors.dim("Ctrl+C stops it.")] };
  });
}

/** A hook has to end, so the server gets a process of its own. */
function serveDetached(script: string, project: Project, port: string): Promise<string> {
  const { spawn }: typeof import("node:child_process") = require("node:child_process");
  const server = spawn(process.execPath, [script, project.root, port], {
    cwd: __dirname,
    env: { ...process.env, CARRYOVER_HOME: project.shelves.global },
    detached: true,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    windowsHide: true,
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject);
    server.on("close", () => reject(new Error("the page's server did not start; try /carryover:doctor")));
    server.on("message", (started: Started) => {
      server.disconnect();
      server.unref();
      if ("url" in started) resolve(started.url);
      else reject(new Error(started.error));
    });
  });
}

function openBrowser(url: string): void {
  const { spawn }: typeof import("node:child_process") = require("node:child_process");
  const openers: Record<string, [string, ...string[]]> = {
    darwin: ["open"],
    win32: ["rundll32", "url.dll,FileProtocolHandler"],
  };
  const [opener, ...flags] = openers[process.platform] ?? ["xdg-open"];
  // Where there is no browser, the printed link is enough.
  spawn(opener, [...flags, url], { detached: true, stdio: "ignore" })
    .on("error", () => {})
    .unref();
}
