import type { Command } from "commander";
import { oneLine } from "../text/measure";
import { listDoubts } from "../upkeep/doubts";
import { commandName, type Io, type Report, report } from "./io";
import { pendingReport } from "./queue-commands";
import { applyAnswers, listCards } from "./review-cards";

export function addReviewCommand(program: Command, io: Io): void {
  const review = program
    .command("review")
    .description("go through what waits, one key each")
    .addHelpText("after", "\nMemories that are in doubt follow the candidates. With no terminal, it prints the list.");
  report(io, review, async ({ json }: { json?: boolean }) => {
    const cards = io.interactive && !json ? listCards(io.project()) : [];
    if (cards.length === 0) return listReport(io);
    const { reviewInTerminal } = await import("./review-terminal");
    const lines = applyAnswers(io, await reviewInTerminal(io, cards));
    return { data: null, lines: ["", ...(lines.length > 0 ? lines : ["Nothing was changed."])] };
  });
}

function listReport(io: Io): Report {
  const pending = pendingReport(io);
  const doubts = listDoubts(io.project());
  const data = { pending: pending.data, doubts };
  if (doubts.length === 0) return { data, lines: pending.lines };
  return {
    data,
    lines: [
      ...(pending.data.length > 0 ? [...pending.lines, ""] : []),
      "Stored, but in doubt:",
      ...doubts.flatMap(({ memory, reason }) => [
        `  ${oneLine(memory.id, 120)} [${memory.type}] ${oneLine(memory.gist)}`,
        io.colors.yellow(`     ${oneLine(reason, 400)}`),
      ]),
      `Still holds: ${commandName(io, "verify ID")}   No longer: ${commandName(io, "retire ID")}`,
    ],
  };
}
