// Times every hook, command, MCP tool and page request of the built plugin, and prints a Markdown table.
import { cpus } from "node:os";
import { Command } from "commander";
import { timeCommands, timeFirstHealth, timeImport } from "./speed/commands";
import { timeHooks } from "./speed/hooks";
import type { Result } from "./speed/measure";
import { timeMcp, timePage } from "./speed/servers";
import { World } from "./speed/world";

type Options = { sizes: string; only: string; seed: string };

async function* measure(world: World, isWanted: (name: string) => boolean): AsyncGenerator<Result> {
  yield* timeHooks(world, isWanted);
  if (isWanted("MCP")) yield* timeMcp(world);
  if (isWanted("carryover health, first run")) yield timeFirstHealth(world);
  yield* timeCommands(world, isWanted);
  if (isWanted("page")) yield* timePage(world);
  if (isWanted("transcripts")) yield* timeImport(world);
}

function format({ value, unit, milliseconds }: Result): string {
  if (milliseconds) return `${value.toFixed(value < 10 ? 2 : 0)}× (${milliseconds.toFixed(0)} ms)`;
  return `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`;
}

async function main({ sizes, only, seed }: Options): Promise<void> {
  const rows = new Map<string, string[]>();
  for (const size of sizes.split(",").map(Number)) {
    const world = new World(size, Number(seed));
    try {
      for await (const result of measure(world, (name) => new RegExp(only).test(name))) {
        rows.set(result.name, [...(rows.get(result.name) ?? []), format(result)]);
        console.error(`${size}  ${result.name}: ${format(result)}`);
      }
    } finally {
      world.remove();
    }
  }
  console.log(
    `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, seed ${seed}. Medians; × is against node -e 0.\n`,
  );
  const table = [
    ["Memories", ...sizes.split(",")],
    ["---", ...sizes.split(",").map(() => "---")],
    ...[...rows].map((row) => row.flat()),
  ];
  for (const cells of table) console.log(`| ${cells.join(" | ")} |`);
}

main(
  new Command("npm run bench --")
    .option("--sizes <counts>", "the stores, by number of memories", "100,1000,10000")
    .option("--only <pattern>", "the rows to measure, such as hook, carryover, MCP, page or transcripts", "")
    .option(
      "--seed <number>",
      "of the generated stores; a new one each run, so that nothing is tuned to a store",
      String(Date.now() % 100_000),
    )
    .parse()
    .opts(),
);
