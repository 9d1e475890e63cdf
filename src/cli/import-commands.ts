import { join, resolve } from "node:path";
import type { Command } from "commander";
import { sourcesAt, sourcesOf } from "../import/discover";
import { exportDigest, exportLines, writeExport } from "../import/export";
import { type ImportResult, importSources, type Kind } from "../import/run";
import { userHome } from "../store/project";
import { oneLine, plural } from "../text/measure";
import { redact } from "../text/redact";
import { commandName, examples, type Io, type Report, report } from "./io";

const SHOWN_PROBLEMS = 50;
const FOUND_IN: Record<Kind, string> = {
  records: "decision records",
  notes: "notes",
  store: "a JSONL store",
  commits: "git history",
  transcripts: "past conversations",
};

export function addImportCommands(program: Command, io: Io): void {
  const importing = program
    .command("import [path]")
    .description("queue what records, notes, a JSONL store, transcripts or git history hold")
    .option("--dry-run", "only count, and store nothing")
    .addHelpText(
      "after",
      examples("import   # all that this project has", "import docs/adr --dry-run", "import CLAUDE.md"),
    );
  report(io, importing, (path: string | undefined, { dryRun }: { dryRun?: boolean }) => importReport(io, path, dryRun));

  program
    .command("export [path]")
    .description("write every memory as JSONL, or a digest as Markdown")
    .option("--markdown", "a digest for an AGENTS.md; implied by a path that ends in .md")
    .addHelpText("after", examples("export memory.jsonl", "export --markdown >> AGENTS.md"))
    .action((path: string | undefined, { markdown }: { markdown?: boolean }) => {
      const { content, count } = (markdown || /\.md$/i.test(path ?? "") ? exportDigest : exportLines)(io.project());
      if (path && path !== "-") {
        writeExport(toAbsolute(io, path), content);
        io.print(`Wrote ${plural(count, "memory", "memories")} to ${oneLine(path)}`);
      } else if (content) io.print(content.trimEnd());
    });
}

function importReport(io: Io, path: string | undefined, dryRun = false): Report {
  const project = io.project();
  const onProgress = (bytesLeft: number): void => {
    // A slash command shows nothing until it has ended.
    if (io.surface === "shell") io.warn(`Reading conversations: ${Math.ceil(bytesLeft / 2 ** 20)} MB to go`);
  };
  const result = importSources(project, path ? sourcesAt(toAbsolute(io, path)) : sourcesOf(project), {
    dryRun,
    onProgress,
  });
  const problems = result.problems.map((problem) => oneLine(redact(problem), 600));
  for (const problem of problems.slice(0, SHOWN_PROBLEMS)) io.warn(problem);
  if (problems.length > SHOWN_PROBLEMS) io.warn(`…and ${problems.length - SHOWN_PROBLEMS} more, which --json lists`);
  const failed = problems.length > 0 && Object.values(result.found).every((count) => count === 0);
  return {
    data: { ...result, problems },
    lines: failed ? [] : summaryLines(io, result, dryRun),
    failure: failed ? "nothing was imported" : undefined,
  };
}

function summaryLines(io: Io, result: ImportResult, dryRun: boolean): string[] {
  const { found, conversations, queued, conflicts, duplicates, dropped, passedOver, modelCalls } = result;
  const origins = Object.entries(found).flatMap(([kind, count]) =>
    count > 0 ? `${count} in ${FOUND_IN[kind as Kind]}` : [],
  );
  const outcome = [
    `${dryRun ? "Would queue" : "Queued"} ${queued} for review`,
    conflicts > 0 && `${conflicts} of them would replace another`,
    duplicates > 0 && `${duplicates} already known`,
    dropped > 0 && `${dropped} left out as rejected, forgotten or already in CLAUDE.md`,
  ];
  return [
    ...(origins.length > 0
      ? [`Found ${origins.join(", ")}.`, `${outcome.filter(Boolean).join("; ")}.`]
      : ["Found nothing new to import."]),
    ...(conversations > 0 && found.transcripts === 0
      ? [`The rules saw nothing new in ${plural(conversations, "past conversation")}.`]
      : []),
    ...(passedOver > 0
      ? [
          `Passed over ${plural(passedOver, "Markdown file")} with no decision. Name such a file to split it into facts.`,
        ]
      : []),
    ...(dryRun
      ? [
          `Importing makes no model call. With the model on, writing their cues takes ${plural(modelCalls, "model call")} once they are accepted.`,
        ]
      : []),
    ...(!dryRun && queued > 0
      ? [`Go through them: ${commandName(io, "review")}   Keep them all: ${commandName(io, "accept --all")}`]
      : []),
  ];
}

/** No shell has expanded the `~` of a slash command. */
function toAbsolute({ cwd }: Io, path: string): string {
  return /^~(?:[\\/]|$)/.test(path) ? join(userHome(), path.slice(1)) : resolve(cwd, path);
}
