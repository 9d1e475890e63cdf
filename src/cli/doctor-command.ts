import type { Command } from "commander";
import { oneLine, plural } from "../text/measure";
import { redact } from "../text/redact";
import { table } from "./format";
import { type Io, report } from "./io";

export function addDoctorCommand(program: Command, io: Io): void {
  report(io, program.command("doctor").description("check the set-up, and say how to fix what fails"), async () => {
    const { runChecks } = await import("./doctor");
    const findings = runChecks(io).map((finding) => ({ ...finding, detail: oneLine(redact(finding.detail), 600) }));
    const { green, yellow, red } = io.colors;
    const paint = { ok: green, warn: yellow, fail: red };
    const rows = findings.flatMap(({ check, state, detail, fix }) => [
      [paint[state](state), check, detail],
      ...(fix ? [["", "", `Fix: ${oneLine(fix)}`]] : []),
    ]);
    const failed = findings.filter(({ state }) => state === "fail").length;
    return {
      data: findings,
      lines: table(rows),
      failure: failed > 0 ? `${plural(failed, "check")} failed` : undefined,
    };
  });
}
