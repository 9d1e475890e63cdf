import type { Command } from "commander";
import { memoryById } from "../recall/catalog";
import { withIndex } from "../recall/memory-index";
import { oneLine, plural } from "../text/measure";
import { checkHealth, type Health } from "../upkeep/health";
import { table } from "./format";
import { commandName, examples, type Io, report } from "./io";

const MAX_LISTED = 8;
/** Past this share of memories never recalled, too much is being kept. */
const UNUSED_SHARE = 0.3;

export function addHealthCommand(program: Command, io: Io): void {
  const command = program
    .command("health")
    .description("check the memories against the code and each other")
    .option("--check", "fail on an unreadable file, a secret or a broken link, for CI")
    .addHelpText("after", examples("health", "health --check"));
  report(io, command, ({ check }: { check?: boolean }) => {
    const health = checkHealth(io.project(), { rereadsTeam: check });
    const faults = health.unreadable.length + health.secrets.length + health.brokenLinks.length;
    return {
      data: health,
      lines: [...shareLines(io, health), ...faultLines(io, health)],
      failure: check && faults > 0 ? `${plural(faults, "problem")} in the memory files` : undefined,
    };
  });
}

function shareLines(io: Io, health: Health): string[] {
  const { total, reasons, unused, uncompared } = health;
  if (total === 0) return ["No active memories."];
  const groups: [name: string, ids: string[], next: string][] = [
    ["drifted", health.drifted, "verify if true or only renamed, else retire"],
    ["conflicting", health.conflicts, "retire the wrong one; verify if both hold"],
    ["premise deprecated", health.undermined, "verify or retire"],
    ["stale", health.stale, "not verified for 30 days: verify or retire"],
    ["never recalled", unused, "carryover prune lists the old ones"],
  ];
  const heads = table(
    groups.map(([name, ids, next]) => [
      name,
      String(ids.length),
      `${Math.round((100 * ids.length) / total)}%`,
      ids.length > 0 ? io.colors.dim(next) : "",
    ]),
  );
  const details = (ids: string[]): string[] =>
    withIndex(io.project(), (index) => [
      ...ids
        .slice(0, MAX_LISTED)
        .flatMap((id) => [
          `  ${io.colors.cyan(oneLine(id, 120))}: ${oneLine(memoryById(index, id)?.gist ?? "", 100)}`,
          ...(reasons[id] && ids !== health.stale ? [io.colors.yellow(`    ${oneLine(reasons[id], 300)}`)] : []),
        ]),
      ...(ids.length > MAX_LISTED ? [`  …and ${ids.length - MAX_LISTED} more, in --json`] : []),
    ]);
  const listed = groups.map(([, ids]) => (ids === unused || ids.length === 0 ? [] : details(ids)));
  const advice =
    "Over 30% were never recalled. Unless they are new, capture more strictly: reject more in review, leave autoAccept off, or set frozen: true.";
  return [
    plural(total, "active memory", "active memories"),
    ...heads.flatMap((head, at) => [head, ...(listed[at] ?? [])]),
    ...(listed.flat().length > 0
      ? [`Still holds: ${commandName(io, "verify ID")}   No longer: ${commandName(io, "retire ID")}`]
      : []),
    ...(uncompared > 0 ? [`${uncompared} new ones are not yet checked for conflicts: carryover flush`] : []),
    ...(unused.length > total * UNUSED_SHARE ? [advice] : []),
  ];
}

function faultLines({ colors }: Io, { problems, secrets, brokenLinks }: Health): string[] {
  return [
    ...problems.map((problem) => `Skipped ${problem}`),
    ...secrets.map((path) => `Secret in ${path}: remove it, and revoke it if the file was ever shared`),
    ...brokenLinks.map(({ path, problem }) => `Broken link in ${path}: ${problem}`),
  ].map((line) => colors.red(oneLine(line, 600)));
}
