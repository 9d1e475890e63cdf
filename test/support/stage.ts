import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { Stage } from "../../src/host/play";
import { readIfPresent } from "../../src/store/files";

/** The shipped plugin. `CARRYOVER_DIST` points the tests at another build. */
export const PLUGIN = resolve(process.env.CARRYOVER_DIST ?? join(__dirname, "../../dist"));

/** A temporary home and project, removed when the test ends. */
export function newStage() {
  const stage = new TestStage(PLUGIN);
  // Only git and Node are on the PATH, so that no test can find a `claude` that is installed on the machine.
  stage.env.PATH = join(stage.folder, "bin");
  mkdirSync(stage.env.PATH);
  const git = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "git"))
    .find(existsSync);
  symlinkSync(git, join(stage.env.PATH, "git"));
  symlinkSync(process.execPath, join(stage.env.PATH, "node"));
  onTestFinished(() => stage.remove());
  return stage;
}

class TestStage extends Stage {
  /** Runs a command with `--json`, and throws when it fails. */
  json(...args) {
    const { status, stdout, stderr } = this.cli(...args, "--json");
    if (status !== 0) throw new Error(`carryover ${args.join(" ")} failed: ${stderr}`);
    return JSON.parse(stdout);
  }

  /** Writes a file, relative to the project, and returns its path. */
  write(file, content) {
    const path = resolve(this.project, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** Writes a memory to the team shelf, as a person would. */
  memory(id, text, fields = {}, folder = "decisions") {
    const lines = Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
    return this.write(`.claude-mem/${folder}/${id}.md`, `---\n${lines.join("")}---\n${text}\n`);
  }

  git(...args) {
    const settings = ["user.name=Test", "user.email=test@example.com", "init.defaultBranch=main"].flatMap((setting) => [
      "-c",
      setting,
    ]);
    return execFileSync("git", [...settings, ...args], {
      cwd: this.project,
      env: { ...this.env, PATH: process.env.PATH },
      encoding: "utf8",
      stdio: "pipe",
    });
  }

  /** What the first prompt of a new conversation is handed. */
  recall(prompt) {
    return this.conversation().hook("UserPromptSubmit", { prompt }).context;
  }

  /** The name and text of every file that Carryover keeps for this user. */
  everythingStored() {
    this.cli("flush");
    const entries = readdirSync(join(this.home, ".claude-mem-global"), { recursive: true, withFileTypes: true });
    return entries
      .filter((entry) => entry.isFile())
      .map((entry) => `${entry.name}\n${readIfPresent(join(entry.parentPath, entry.name)) ?? ""}`)
      .join("\n");
  }
}
