// Scores labelled sets through the built plugin, with no model. bench/data/README.md describes the sets and figures.
import { join, relative } from "node:path";
import { Command } from "commander";
import { messageOf } from "../src/store/files";
import { hasHan } from "../src/text/terms";
import { scoreConflicts, scoreExtraction, scoreTranscripts } from "./eval/capture";
import { type Found, findSets } from "./eval/find";
import { scoreQuiet, scoreRecall, scoreSearch } from "./eval/recall";
import { formatFigures, pool, type Score } from "./eval/score";
import { readRecallSet, readRows } from "./eval/sets";

type Options = { store?: string; details?: boolean };

const OWN_SETS = relative(".", join(__dirname, "data"));

function evaluate(roots: readonly string[], options: Options): void {
  const sets = roots.flatMap(findSets);
  if (sets.length === 0) throw new Error(`no set was found in ${roots.join(", ")}`);
  const store = options.store ?? [...sets, ...findSets(OWN_SETS)].find(isEnglishStore)?.path ?? "";
  const pools = new Map<string, Score[]>();
  for (const set of sets) {
    console.log(set.kind === "prompts" ? `${set.path} against ${store}` : set.path);
    for (const score of scoreSet(set, store)) {
      console.log(`  ${score.heading}: ${formatFigures(score.figures)}`);
      if (options.details) for (const line of score.details) console.log(`    ${line}`);
      // A figure on held-out data means nothing once it is mixed with data that was tuned on.
      const heading = `${score.heading}${set.path.includes("held-out") ? ", held out" : ""}`;
      pools.set(heading, [...(pools.get(heading) ?? []), score]);
    }
  }
  for (const [heading, scores] of pools)
    if (scores.length > 1) console.log(`Pooled over ${scores.length} sets. ${heading}: ${formatFigures(pool(scores))}`);
}

function scoreSet(set: Found, store: string): Score[] {
  switch (set.kind) {
    case "recall":
      return scoreRecall(readRecallSet(set.path));
    case "search":
      return scoreSearch(readRecallSet(set.path));
    case "prompts":
      return scoreQuiet(readRows(set.path), readRecallSet(store).memories);
    case "extract":
      return scoreExtraction(readRows(set.path));
    case "conflicts":
      return scoreConflicts(readRows(set.path));
    case "transcripts":
      return scoreTranscripts(set.files);
  }
}

function isEnglishStore({ kind, path }: Found): boolean {
  return kind === "recall" && !readRecallSet(path).memories.some(({ content }) => hasHan(content));
}

const program = new Command("npm run eval --")
  .description("Score every set found, through the plugin in CARRYOVER_DIST or dist/.")
  .argument("[path...]", "folders or files", [OWN_SETS])
  .option("--store <dir>", "the recall set that bare prompts are put to (default: the first English one)")
  .option("--details", "list the mistakes, and the candidates found in transcripts")
  .parse();

try {
  evaluate(program.processedArgs[0], program.opts());
} catch (error) {
  program.error(`error: ${messageOf(error)}`);
}
