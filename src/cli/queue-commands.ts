import type { Command } from "commander";
import { recordListing, resolveCandidates, settle } from "../capture/confirm";
import { candidateLines, originOf } from "../capture/waiting";
import { type Candidate, listPending, settled } from "../store/queue";
import { oneLine } from "../text/measure";
import { settlementLines } from "./format";
import { commandName, examples, type Io, type Report, report } from "./io";

export function addQueueCommands(program: Command, io: Io): void {
  const pending = program
    .command("pending")
    .description("list what waits for review")
    .option("--expired", "what waited too long instead; it can still be accepted");
  report(io, pending, ({ expired }: { expired?: boolean }) => pendingReport(io, expired));

  for (const [name, choice, description] of [
    ["accept", "keep", "save candidates to the personal shelf"],
    ["reject", "reject", "drop candidates, which then do not come back"],
  ] as const) {
    const command = program
      .command(`${name} [id...]`)
      .description(description)
      .option("--all", "everything that waits")
      .addHelpText(
        "after",
        examples(`${name} 1 3   # numbers of the list last shown`, `${name} k3f9`, `${name} --all`),
      );
    report(io, command, (references: string[], { all }: { all?: boolean }) => {
      if (all && references.length > 0) throw new Error("give numbers or ids, or --all, not both");
      const everything = all || references.join() === "all";
      if (!everything && references.length === 0)
        throw new Error(`say which, by number or id, or --all. The list: ${commandName(io, "pending")}`);
      const ids = everything
        ? listPending(io.project()).map(({ id }) => id)
        : resolveCandidates(io.project(), io.session, references);
      const settlements = settle(
        io.project(),
        ids.map((id) => ({ id, choice })),
      );
      const failure =
        ids.length > 0 && settlements.every(({ outcome }) => outcome === "gone") ? "nothing was changed" : undefined;
      return {
        data: settlements,
        lines: ids.length > 0 ? settlementLines(io, settlements) : ["Nothing is waiting."],
        failure,
      };
    });
  }
}

export function pendingReport(io: Io, expired = false): Report & { data: Candidate[] } {
  const candidates = expired ? settled.read(io.project()).expired : listPending(io.project());
  if (candidates.length === 0) return { data: [], lines: [expired ? "Nothing has expired." : "Nothing is waiting."] };
  recordListing(io.project(), io.session, candidates);
  const lines = candidates.flatMap((candidate, at) => [
    ...candidateLines(candidate, at + 1, 400),
    io.colors.dim(
      `     ${[oneLine(candidate.id, 120), oneLine(originOf(candidate) ?? "", 100)].filter(Boolean).join(", from ")}`,
    ),
  ]);
  return {
    data: candidates,
    lines: [...lines, `Keep: ${commandName(io, "accept 1")}   Drop: ${commandName(io, "reject 1")}`],
  };
}
