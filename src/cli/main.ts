import picocolors from "picocolors";
import { errorCode } from "../store/files";
import { findProject, type Project } from "../store/project";
import { runProgram } from "./program";

const { stdin, stdout, env } = process;
let project: Project | undefined;

// `carryover list | head` closes the pipe early.
stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : 1));

runProgram(process.argv.slice(2), {
  project: () => (project ??= findProject(process.cwd())),
  session: { id: "terminal" },
  cwd: process.cwd(),
  surface: "shell",
  interactive: Boolean(stdout.isTTY && stdin.isTTY),
  colors: picocolors.createColors(
    !env.NO_COLOR && Boolean(env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY && env.TERM !== "dumb"),
  ),
  print: (text) => stdout.write(`${text}\n`),
  warn: (text) => process.stderr.write(`${text}\n`),
}).then((code) => {
  process.exitCode = code;
});
