import { join } from "node:path";
import type { Project } from "./project";

/** Starts the worker and does not wait. It finds out for itself what is due; `index` limits it to the index. */
export function startWorker(project: Project, job: "index" | "all"): void {
  const { spawn }: typeof import("node:child_process") = require("node:child_process");
  // Every bundle lies one folder below the plugin's root.
  const script = join(__dirname, "..", "lib", "worker.cjs");
  const options = { cwd: __dirname, detached: true, stdio: "ignore", windowsHide: true } as const;
  const worker = spawn(process.execPath, [script, project.root, job], {
    ...options,
    env: { ...process.env, CARRYOVER_HOME: project.shelves.global },
  });
  // What it would have done stays due, for the next hook to start again.
  worker.on("error", () => {}).unref();
}
