import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newStage } from "./support/stage";

const REFUNDS = "Refund amounts are stored in integer cents, never floats.";

/** Permissions do not stop root, so the failures are made in the file system module of each process. */
const DISKS = {
  // A full disk takes a part of what is written.
  ENOSPC: `for (const name of ["writeFileSync", "appendFileSync"]) {
    fs[name] = (path, data) => {
      if (!inStore(path) || data.length === 0) return real[name](path, data);
      const file = fs.openSync(path, name === "appendFileSync" ? "a" : "w");
      fs.writeSync(file, Buffer.from(data).subarray(0, data.length >> 1));
      fail("ENOSPC");
    };
  }`,
  EROFS: `for (const name of ["writeFileSync", "appendFileSync", "mkdirSync", "renameSync", "rmSync"]) {
    const isIdle = (path) => (name === "mkdirSync" && fs.existsSync(path)) || (name === "rmSync" && !fs.existsSync(path));
    fs[name] = (path, ...rest) => (inStore(path) && !isIdle(path) ? fail("EROFS") : real[name](path, ...rest));
  }`,
};

function breakDisk(stage, code) {
  const preload = `const fs = require("node:fs");
    const real = { ...fs };
    const inStore = (path) => String(path).includes(".claude-mem-global");
    const fail = (code) => { throw Object.assign(new Error(code + ": the disk refuses"), { code }); };
    ${DISKS[code]}`;
  stage.env.NODE_OPTIONS = `--require ${JSON.stringify(stage.write("../disk.cjs", preload))}`;
}

describe.each(Object.keys(DISKS))("a disk that answers %s", (code) => {
  test("fails each change clearly, leaves the old data whole, and loses no turn", () => {
    const stage = newStage();
    const { id } = stage.json("add", REFUNDS);
    const chat = stage.conversation();
    chat.say("We always use pnpm, never npm.");
    const state = () => [stage.json("list"), stage.json("pending")];
    const before = state();

    breakDisk(stage, code);
    for (const command of [["add", "Invoices are numbered per tenant."], ["accept", "--all"], ["forget", id], ["undo"]])
      expect(stage.cli(...command)).toMatchObject({ status: 1, stderr: expect.stringContaining(code) });
    chat.write("user", "We chose SQLite over Postgres because the app ships as one file.");
    expect(chat.reply("OK.")).toMatchObject({ status: 0, message: expect.stringContaining(code) });

    stage.env.NODE_OPTIONS = undefined;
    expect(state()).toEqual(before);
    expect(readdirSync(stage.home, { recursive: true }).filter((name) => name.endsWith(".tmp"))).toEqual([]);
    stage.cli("flush");
    expect(stage.json("pending")).toHaveLength(2);
  });

  test("still recalls, and says once what is wrong", () => {
    const stage = newStage();
    stage.memory("cents", REFUNDS);
    stage.write(".claude-mem/config.yaml", "minScoreThreshold: 0\n");
    breakDisk(stage, code);
    const chat = stage.conversation();
    const runs = [chat.start(), chat.prompt("are refund amounts stored in integer cents or floats?")];
    expect(runs.map(({ context }) => context.includes(REFUNDS))).toEqual([true, true]);
    expect(runs.map(({ message }) => message.includes(code))).toEqual([true, false]);
    expect(stage.json("search", "refund")).toHaveLength(1);
  });
});
