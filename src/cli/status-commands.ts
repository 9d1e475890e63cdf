import { join } from "node:path";
import type { Command } from "commander";
import { consentNotices } from "../model/consent";
import { type ModelStatus, modelStatus } from "../model/status";
import { KEYS } from "../recall/document";
import { FULL_SWEEP, withIndex } from "../recall/memory-index";
import { readFacts } from "../store/facts";
import { isPaused, isSwitchedOff, setPaused } from "../store/pause";
import { queue } from "../store/queue";
import { loadSettings } from "../store/settings";
import { presentShelves } from "../store/shelves";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";
import { runDueWork } from "../worker/jobs";
import { table } from "./format";
import { commandName, type Io, type Report, report } from "./io";

export function addStatusCommands(program: Command, io: Io): void {
  report(io, program.command("status").description("show what is stored, where, and what it costs"), () =>
    statusReport(io),
  );

  report(
    io,
    program.command("flush").description("finish the capture and indexing that is due, then exit"),
    async () => {
      // Run by Claude, it would tell only Claude.
      if (io.surface === "shell" && !process.env.CLAUDECODE)
        for (const notice of consentNotices(io.project())) io.warn(notice);
      const failures = await runDueWork(io.project(), { waits: true });
      return { data: { failures }, lines: [], failure: failures.join("; ") || undefined };
    },
  );

  report(io, program.command("pause").description("stop recalling and capturing in this project"), () => {
    setPaused(io.project(), true);
    return {
      data: { paused: true },
      lines: [`Paused. What is said now is never captured. To go on: ${commandName(io, "resume")}`],
    };
  });

  report(io, program.command("resume").description("end a pause"), () => ({
    data: { paused: false },
    lines: [setPaused(io.project(), false) ? "Resumed." : "Carryover was not paused."],
  }));
}

function statusReport(io: Io): Report {
  const project = io.project();
  const { settings, problems } = loadSettings(project);
  const { memories, unreadable } = withIndex(
    project,
    (index) => ({ memories: index.count(KEYS.lasting), unreadable: index.problems() }),
    FULL_SWEEP,
  );
  const state = isSwitchedOff() ? "off" : isPaused(project) ? "paused" : settings.frozen ? "frozen" : "on";
  const shelves = Object.fromEntries(presentShelves(project).map((shelf) => [shelf, project.shelves[shelf]]));
  const pending = queue.read(project).pending.length;
  const model = modelStatus(project);
  const cli = join(__dirname, "..", "bin", "carryover");
  const rows = [
    ["Carryover", `${state} in ${project.root}`],
    ["Memories", `${memories} active, ${pending} waiting for review`],
    ["Personal", project.shelves.personal],
    ["Team", shelves.team ?? `none; ${commandName(io, "init")} creates it`],
    ["Global", project.shelves.global],
    ...modelRows(model),
    ...[...problems, ...readFacts(project).problems, ...unreadable.map(({ message }) => message)]
      .slice(0, 10)
      .map((problem) => ["Skipped", oneLine(problem)]),
    ...(io.surface === "slash" ? [["In a shell", `node "${cli}"`]] : []),
  ];
  return {
    data: {
      state,
      root: project.root,
      shelves,
      memories,
      pending,
      unreadable: unreadable.map(({ path }) => path),
      model,
      settings: { ...settings, embeddingsUrl: redact(settings.embeddingsUrl) },
    },
    lines: table(rows),
  };
}

function modelRows(status: ModelStatus): string[][] {
  const { backend, description, calls, cap, inputTokens, outputTokens, lastSuccess, lastFailure } = status;
  const minute = (time: string): string => `${time.slice(0, 16).replace("T", " ")} UTC`;
  const rows = [["Model", oneLine(description)]];
  const isOn = backend !== "off" && backend !== "none";
  if (isOn || calls > 0)
    rows.push(["Today", `${calls} of ${cap} calls in all projects, ${inputTokens} tokens in, ${outputTokens} out`]);
  if (isOn) rows.push(["Last success", lastSuccess ? minute(lastSuccess) : "never"]);
  if (lastFailure) {
    const { at, cause, fix, ongoing } = lastFailure;
    rows.push(["Last failure", `${minute(at)}: ${cause}. ${ongoing ? fix : "A later call succeeded."}`]);
  }
  return rows;
}
