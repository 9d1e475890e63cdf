import type { Command } from "commander";
import { sourceTurns } from "../capture/source";
import { gistOf } from "../memory/gist";
import type { Draft } from "../memory/types";
import { assist } from "../model/assist";
import { KEYS } from "../recall/document";
import { withIndex } from "../recall/memory-index";
import { explainPrompt } from "../recall/prompt";
import { ARCHIVE_DAYS } from "../store/archive";
import { queue } from "../store/queue";
import { loadSettings } from "../store/settings";
import { oneLine } from "../text/measure";
import { table } from "./format";
import { examples, type Io, type Report, report } from "./io";

export function addWhyCommand(program: Command, io: Io): void {
  const why = program
    .command("why <prompt-or-id...>")
    .description("show what a prompt would recall, or where a memory came from")
    .addHelpText("after", examples('why "add a refunds table"', "why k3f9qa"));
  report(io, why, (words: string[]) => {
    const asked = words.join(" ");
    const subject = findSubject(io, asked);
    return subject ? sourceReport(io, subject) : promptReport(io, asked);
  });
}

/** A shortened id is told from a one-word prompt by its digit. */
function findSubject(io: Io, asked: string): Draft | undefined {
  const isMeant = ({ id }: { id: string }): boolean =>
    id === asked || (/^(?=.*\d)\S{3,}$/.test(asked) && id.startsWith(asked));
  const stored = withIndex(
    io.project(),
    (index) =>
      (
        index.find(KEYS.id(asked))[0] ??
        (/^\S*\d\S*$/.test(asked) ? index.documents().find(({ memory }) => isMeant(memory)) : undefined)
      )?.memory,
  );
  return stored ?? queue.read(io.project()).pending.find(isMeant);
}

function sourceReport(io: Io, subject: Draft): Report {
  const turns = sourceTurns(io.project(), subject);
  const quote = subject.source_quote ? [`Quote: "${oneLine(subject.source_quote)}"`] : [];
  const origin = subject.source_session_id
    ? `Its conversation is not in the archive, which keeps ${ARCHIVE_DAYS} days of your own.`
    : `It did not come from a conversation${subject.source_range ? `, but from ${oneLine(subject.source_range)}` : ""}.`;
  const shown = turns.map(
    ({ role, timestamp, content }) =>
      `${io.colors.dim(`${timestamp.slice(0, 16).replace("T", " ")} ${role}:`)} ${oneLine(content, 1_000)}`,
  );
  return {
    data: { id: subject.id, quote: subject.source_quote, turns },
    lines: [oneLine(gistOf(subject)), ...quote, "", ...(shown.length > 0 ? shown : [origin])],
  };
}

async function promptReport(io: Io, prompt: string): Promise<Report> {
  const { rewrite, neighbours } = await assist(io.project(), prompt);
  const { query, weights, hits } = explainPrompt(io.project(), prompt, { rewrite, neighbours });
  const { minScoreThreshold: gate, modelRewrite, embeddingsUrl } = loadSettings(io.project()).settings;
  const near = neighbours?.map(({ id, score }) => `${oneLine(id, 60)} ${score.toFixed(2)}`).join(", ");
  const terms = [...new Set(query.words.map(({ term }) => term))];
  const candidates = hits.map(({ memory, score, verdict, evidence }) => ({
    id: memory.id,
    text: memory.gist,
    score,
    verdict,
    evidence,
  }));
  const summary = table([
    ...(modelRewrite ? [["Rewrite", rewrite ?? "none from the model"]] : []),
    ...(embeddingsUrl ? [["Vectors", neighbours ? near || "none is near enough" : "no answer; keywords alone"]] : []),
    ["Query", oneLine(terms.join(" "), 300) || "(no terms)"],
    [
      "Topic",
      [...weights]
        .slice(0, 12)
        .map(([key, weight]) => `${key} ${weight.toFixed(2)}`)
        .join(", ") || "(no memory has any of them)",
    ],
    ...(query.action ? [["Action", query.action]] : []),
    ...(query.scenes.length > 0 ? [["Scenes", query.scenes.join(", ")]] : []),
    ["Gate", `a score of ${gate} or more`],
  ]);
  const rows = candidates.map(({ id, text, score, verdict }) => [
    score.toFixed(2).padStart(5),
    io.colors.cyan(oneLine(id, 60)),
    verdict === "injected" ? io.colors.green(verdict) : verdict,
    oneLine(text, 70),
  ]);
  const data = {
    query: {
      rewrite,
      terms,
      weights: Object.fromEntries(weights),
      action: query.action,
      scenes: query.scenes,
      files: query.files,
    },
    neighbours,
    gate,
    candidates,
  };
  return {
    data,
    lines: [...summary, "", ...(rows.length > 0 ? table(rows) : ["No candidates: nothing is injected."])],
  };
}
