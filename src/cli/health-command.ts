import type { Command } from "commander";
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
  const [verify, retire] = [commandName(io, "verify ID"), commandName(io, "retire ID")];
  const groups: [name: string, ids: string[], next: string][] = [
    ["drifted", health.drifted, `still true, or renamed: ${verify}; otherwise ${retire}`],
    ["conflicting", health.conflicts, `${retire} for the wrong one; if both hold, ${verify}`],
    ["premise deprecated", health.undermined, `${verify} or ${retire}`],
    ["stale", health.stale, `not verified for 30 days: ${verify} or ${retire}`],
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
  const details = (ids: string[], explains: boolean): string[] => {
    const named = ids.slice(0, MAX_LISTED).map((id) => io.colors.cyan(oneLine(id, 120)));
    const rows = explains
      ? named.map((name, at) => `${name}: ${oneLine(reasons[ids[at] ?? ""] ?? "", 300)}`)
      : [named.join(" ")];
    return [...rows, ...more(ids)].filter(Boolean).map((row) => `  ${row}`);
  };
  const advice =
    "Over 30% were never recalled. Capture more strictly: reject more in review, leave autoAccept off, or set frozen: true.";
  return [
    plural(total, "active memory", "active memories"),
    ...groups.flatMap(([, ids], at) => [heads[at] ?? "", ...details(ids, ids !== health.stale && ids !== unused)]),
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

function more({ length }: readonly string[]): string[] {
  return length > MAX_LISTED ? [`…and ${length - MAX_LISTED} more, in --json`] : [];
}
