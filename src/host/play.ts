import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { sleep } from "../store/files";

export type Run = { status: number | null; stdout: string; stderr: string };
export type HookRun = Run & {
  /** For the model. */
  context: string;
  /** For the user. */
  message: string;
};

type HookGroup = { matcher?: string; hooks: { type: string; args: string[] }[] };

/** Plays Claude Code's part against a built plugin, in a temporary home and project. The demo, tests and benchmarks use it. */
export class Stage {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "carryover-")));
  readonly home = join(this.folder, "home");
  /** The launch folder. Point it elsewhere to play another project or worktree. */
  project = join(this.folder, "project");
  /** All that a hook or command inherits. There is no model unless a caller sets one up. */
  readonly env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    SYSTEMROOT: process.env.SYSTEMROOT,
    HOME: this.home,
    USERPROFILE: this.home,
    TMPDIR: this.folder,
    CARRYOVER_MODEL: "off",
  };

  constructor(readonly plugin: string) {
    for (const folder of [this.home, this.project]) mkdirSync(folder);
  }

  node(args: string[], input = "", env: object = {}): Run {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: this.project,
      env: { ...this.env, ...env },
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 29,
    });
    return { status, stdout, stderr };
  }

  cli(...args: string[]): Run {
    return this.node([join(this.plugin, "bin", "carryover"), ...args]);
  }

  /** The arguments of the command hook that hooks.json gives an event, for a tool or command where it has a matcher. */
  hookArguments(event: string, subject = ""): string[] | undefined {
    const groups: HookGroup[] =
      JSON.parse(readFileSync(join(this.plugin, "hooks", "hooks.json"), "utf8")).hooks[event] ?? [];
    const hooks = groups
      .filter(({ matcher }) => !matcher || !subject || new RegExp(`^(?:${matcher})$`).test(subject))
      .flatMap((group) => group.hooks);
    return hooks
      .find(({ type }) => type === "command")
      ?.args.map((argument) => argument.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/, this.plugin));
  }

  hook(event: string, payload: Record<string, unknown>): HookRun {
    const args = this.hookArguments(event, String(payload.tool_name ?? payload.command_name ?? ""));
    const input = JSON.stringify({ hook_event_name: event, cwd: this.project, ...payload });
    const run = args
      ? this.node(args, input, { CLAUDE_PROJECT_DIR: this.project, CLAUDE_PLUGIN_ROOT: this.plugin })
      : { status: 0, stdout: "", stderr: "" };
    const { systemMessage, reason, hookSpecificOutput } = JSON.parse(run.stdout || "{}");
    return { ...run, context: hookSpecificOutput?.additionalContext ?? "", message: systemMessage ?? reason ?? "" };
  }

  conversation(id: string = randomUUID()): Conversation {
    return new Conversation(this, id);
  }

  /** A worker may still be writing, hence the retries. */
  remove(): void {
    for (let tries = 1; ; tries++) {
      try {
        rmSync(this.folder, { recursive: true, force: true });
        return;
      } catch (error) {
        if (tries === 50) throw error;
        sleep(100);
      }
    }
  }
}

export class Conversation {
  readonly transcript: string;

  constructor(
    private readonly stage: Stage,
    readonly id: string,
  ) {
    this.transcript = join(
      stage.home,
      ".claude",
      "projects",
      stage.project.replace(/[^A-Za-z0-9]/g, "-"),
      `${id}.jsonl`,
    );
    mkdirSync(dirname(this.transcript), { recursive: true });
  }

  hook(event: string, payload: object = {}): HookRun {
    return this.stage.hook(event, { session_id: this.id, transcript_path: this.transcript, ...payload });
  }

  start(source = "startup"): HookRun {
    return this.hook("SessionStart", { source });
  }

  /** Adds a record to the transcript, and fires no hook. */
  write(role: "user" | "assistant", content: unknown, fields: object = {}): void {
    const record = {
      type: role,
      message: { role, content },
      uuid: randomUUID(),
      timestamp: new Date().toISOString(),
      sessionId: this.id,
      cwd: this.stage.project,
      entrypoint: "cli",
    };
    appendFileSync(this.transcript, `${JSON.stringify({ ...record, ...fields })}\n`);
  }

  prompt(text: string): HookRun {
    const run = this.hook("UserPromptSubmit", { prompt: text });
    this.write("user", text, { promptSource: "typed" });
    return run;
  }

  /** As in the interactive client, the reply reaches the transcript only after the Stop hook. */
  reply(text: string): HookRun {
    const run = this.hook("Stop", { last_assistant_message: text });
    this.write("assistant", [{ type: "text", text }]);
    return run;
  }

  /** A whole turn. Returns its Stop. */
  say(prompt: string, reply = "OK."): HookRun {
    this.prompt(prompt);
    return this.reply(reply);
  }

  slash(command: string, args = ""): HookRun {
    return this.hook("UserPromptExpansion", { command_name: `carryover:${command}`, command_args: args });
  }
}
