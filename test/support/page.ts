import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { PLUGIN } from "./stage";

/** Runs `carryover ui` until the test ends. */
export async function servePage(stage) {
  const server = spawn(process.execPath, [join(PLUGIN, "bin", "carryover"), "ui"], {
    cwd: stage.project,
    env: stage.env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void server.kill());
  const [printed] = await once(server.stdout, "data");
  return { server, url: new URL(/http\S+/.exec(printed)[0]) };
}

/** Puts candidates straight in the queue, with the ids c0, c1 and so on. */
export function fillQueue(stage, candidates) {
  const defaults = { type: "decision", date: "2026-03-02", source: "rules", confirmations: 1 };
  const pending = candidates.map((candidate, at) => ({
    ...defaults,
    id: `c${at}`,
    queued_at: new Date().toISOString(),
    ...candidate,
  }));
  const file = join(stage.json("status").shelves.personal, ".private", "queue.json");
  writeFileSync(file, JSON.stringify({ version: 1, pending }));
}
