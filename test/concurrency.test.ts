import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { newStage } from "./support/stage";

const WRITERS = 8;
const WRITES = 400;

/** Kills its own process at the given call that changes the disk, a write being left half done. */
const KILLER = `const fs = require("node:fs");
  let left = Number(process.env.DIE_AT);
  for (const name of ["writeFileSync", "appendFileSync", "renameSync", "rmSync", "rmdirSync"]) {
    const real = fs[name];
    fs[name] = (path, data, ...rest) => {
      if (--left !== 0) return real(path, data, ...rest);
      if (name.endsWith("FileSync")) real(path, data.slice(0, data.length >> 1), ...rest);
      process.kill(process.pid, "SIGKILL");
    };
  }`;

async function run(stage, args, input = "", env = {}) {
  const child = spawn(process.execPath, args, { cwd: stage.project, env: { ...stage.env, ...env } });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, status, signal };
}

/** A made-up name, so that no two facts are duplicates or rivals. */
const nameOf = (number) =>
  `zu${[...String(number).padStart(4, "0")].map((digit) => `${"bdfgklmnpr"[digit]}o`).join("")}x`;

describe("15 Concurrent writes", () => {
  test("eight processes capture, add and accept while others are killed, and nothing acknowledged is lost", async () => {
    const stage = newStage();
    const cli = (args, env) => run(stage, [join(stage.plugin, "bin/carryover"), ...args, "--json"], "", env);
    const capture = (chat, names, env) => {
      for (const name of names) chat.write("user", `We decided to use ${name} for ${name}ware.`);
      const payload = { hook_event_name: "Stop", session_id: chat.id, transcript_path: chat.transcript };
      return run(stage, stage.hookArguments("Stop"), JSON.stringify(payload), env);
    };
    const add = (name, env) => cli(["add", `${name} owns ${name}ware`], env);
    const [heard, saved, killed] = [[], [], []];
    let [writes, names] = [0, 0];

    const write = async () => {
      const chat = stage.conversation();
      while (writes < WRITES) {
        const [said, added] = [[nameOf(++names), nameOf(++names)], nameOf(++names)];
        expect(await capture(chat, said)).toMatchObject({ status: 0, stdout: "" });
        heard.push(...said);
        const [adding, accepting] = [await add(added), await cli(["accept", "--all"])];
        expect(adding).toMatchObject({ status: 0, stdout: expect.stringContaining('"added"') });
        expect(accepting.stderr).toMatch(/^$|nothing was changed/);
        const accepted = JSON.parse(accepting.stdout).filter(({ outcome }) => outcome === "saved");
        saved.push(JSON.parse(adding.stdout).id, ...accepted.map(({ id }) => id));
        writes += said.length + 1 + accepted.length;
      }
    };
    const die = async () => {
      const preload = `--require ${JSON.stringify(stage.write("../killer.cjs", KILLER))}`;
      for (let round = 0; writes < WRITES; round++) {
        const [name, env] = [nameOf(++names), { NODE_OPTIONS: preload, DIE_AT: String(1 + ((round * 7) % 20)) }];
        const ways = [
          () => add(name, env),
          () => cli(["accept", "--all"], env),
          () => capture(stage.conversation(), [name], env),
        ];
        killed.push((await ways[round % 3]()).signal === "SIGKILL");
      }
    };
    await Promise.all([...Array.from({ length: WRITERS }, write), die(), die()]);

    expect(killed.filter(Boolean).length).toBeGreaterThan(5);
    expect(stage.cli("flush")).toMatchObject({ status: 0, stderr: "" });
    stage.json("accept", "--all");
    const { shelves, unreadable } = stage.json("status");
    const memories = stage.json("list").filter(({ type }) => type !== "session");
    const copies = (name) => memories.filter((memory) => memory.text.includes(name)).length;
    expect(unreadable).toEqual([]);
    expect(new Set(saved).size).toBe(saved.length);
    expect(saved.filter((id) => !memories.some((memory) => memory.id === id))).toEqual([]);
    expect(heard.filter((name) => copies(name) !== 1)).toEqual([]);
    expect(memories.filter((memory) => !/ware\.?$/.test(memory.text))).toEqual([]);
    expect(readdirSync(join(shelves.personal, ".private"))).not.toContain("lock");
  }, 300_000);

  /** Starts a process that takes the project's lock and keeps it until its input ends. */
  async function holdLock(stage) {
    const privateDir = join(stage.json("status").shelves.personal, ".private");
    const contents = `require("../src/store/lock").withLock(${JSON.stringify({ privateDir })}, () => {
      require("node:fs").writeSync(1, "held");
      require("node:fs").readFileSync(0);
    });`;
    const outfile = join(stage.folder, "holder.cjs");
    buildSync({ stdin: { contents, resolveDir: __dirname }, bundle: true, platform: "node", outfile });
    const holder = spawn(process.execPath, [outfile]);
    await once(holder.stdout, "data");
    return holder;
  }

  test("a holder that is killed, and not yet collected, locks nobody out", async () => {
    const stage = newStage();
    (await holdLock(stage)).kill("SIGKILL");
    expect(stage.conversation().say("Remember: we never use floats for money.").message).toContain("Carryover saved");
  });

  test("a live holder is respected by a hook whose clock is a month ahead, and the turn is captured later", async () => {
    const stage = newStage();
    const holder = await holdLock(stage);
    const clock = stage.write("../clock.cjs", "const { now } = Date; Date.now = () => now() + 30 * 86400000;");
    stage.env.NODE_OPTIONS = `--require ${JSON.stringify(clock)}`;
    const stop = stage.conversation().say("We always use pnpm, never npm.");
    const meanwhile = stage.json("pending");
    holder.stdin.end();
    await once(holder, "exit");
    expect([stop.status, stop.message, meanwhile]).toEqual([0, "", []]);
    stage.cli("flush");
    expect(stage.json("pending")).toHaveLength(1);
  });
});
