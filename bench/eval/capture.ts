import { copyFileSync } from "node:fs";
import { basename } from "node:path";
import { readTranscript } from "../../src/capture/transcript";
import type { Stage } from "../../src/host/play";
import { oneLine } from "../../src/text/measure";
import { type Score, shareOf } from "./score";
import { ask, onStage, succeeded } from "./stage";

/** A right memory holds at least one alternative from every group of `must`. */
type Expectation = { type: string; must: string[][] };
export type ExtractCase = { id: string; turns: { role: "user" | "assistant"; text: string }[]; expect: Expectation[] };
export type Pair = {
  id: string;
  old: string;
  new: string;
  relation: "duplicate" | "supersedes" | "compatible" | "unrelated";
};
type Captured = { id: string; type: string; text: string; saved: boolean };

export function scoreExtraction(cases: readonly ExtractCase[]): Score[] {
  const trials = cases.map((row) => ({ ...row, captured: onStage((stage) => converse(stage, row.turns)) }));
  const found = trials.flatMap(({ id, expect, captured }) =>
    captured.map((memory) => ({ ...memory, id, meets: expect.find((wanted) => meets(memory, wanted)) })),
  );
  const wanted = trials.flatMap(({ id, expect, captured }) =>
    expect.map((wanted) => ({ ...wanted, id, isMet: captured.some((memory) => meets(memory, wanted)) })),
  );
  const right = found.filter(({ meets }) => meets);
  const empty = trials.filter(({ expect }) => expect.length === 0);
  return [
    {
      heading: "Extraction",
      figures: {
        precision: { part: right.length, whole: found.length },
        recall: shareOf(wanted, ({ isMet }) => isMet),
        "right type": shareOf(right, ({ type, meets }) => type === meets?.type),
        "saved unasked": shareOf(empty, ({ captured }) => captured.some(({ saved }) => saved)),
      },
      details: [
        ...found.flatMap(({ id, text, saved, meets }) =>
          meets ? [] : [`${id} wrongly ${saved ? "saved" : "queued"}: ${oneLine(text)}`],
        ),
        ...wanted.flatMap(({ id, must, isMet }) => (isMet ? [] : [`${id} missed ${JSON.stringify(must)}`])),
      ],
    },
  ];
}

export function scoreConflicts(pairs: readonly Pair[]): Score[] {
  const trials = pairs.map((pair) =>
    onStage((stage) => {
      ask(stage, "add", pair.old);
      return { ...pair, outcome: ask<{ outcome: string }>(stage, "add", pair.new).outcome };
    }),
  );
  const rate = (outcome: string, ...relations: Pair["relation"][]) =>
    shareOf(
      trials.filter(({ relation }) => relations.includes(relation)),
      (trial) => trial.outcome === outcome,
    );
  const expected = { duplicate: "duplicate", supersedes: "conflict", compatible: "added", unrelated: "added" };
  return [
    {
      heading: "Conflicts",
      figures: {
        "wrongly merged": rate("duplicate", "supersedes", "compatible", "unrelated"),
        "supersedes flagged": rate("conflict", "supersedes"),
        "false alarms": rate("conflict", "compatible", "unrelated"),
        "duplicates merged": rate("duplicate", "duplicate"),
        "duplicates flagged": rate("conflict", "duplicate"),
      },
      details: trials
        .filter(({ relation, outcome }) => outcome !== expected[relation])
        .map((trial) => `${trial.id} ${trial.relation}, but ${trial.outcome}: ${trial.old} | ${trial.new}`),
    },
  ];
}

/** Unlabelled, so the details list every candidate. A second Stop on the same transcript should find nothing. */
export function scoreTranscripts(paths: readonly string[]): Score[] {
  const trials = paths.map((path) =>
    onStage((stage) => {
      const conversation = stage.conversation();
      copyFileSync(path, conversation.transcript);
      const stop = (): Captured[] => {
        succeeded(conversation.hook("Stop"));
        return listCaptured(stage);
      };
      const first = stop();
      const second = stop().filter(({ id }) => !first.some((known) => known.id === id));
      return { path, first, second };
    }),
  );
  const prompts = paths.flatMap((path) => readTranscript(path, "").items.filter(({ turn }) => turn.role === "user"));
  const perPrompt = (found: Captured[]) => ({ part: found.length, whole: prompts.length });
  return [
    {
      heading: "Transcripts",
      figures: {
        "candidates per typed prompt": perPrompt(trials.flatMap(({ first }) => first)),
        "on a second run": perPrompt(trials.flatMap(({ second }) => second)),
      },
      details: trials.flatMap(({ path, first, second }) =>
        [...first, ...second].map(({ type, text }) => `${basename(path)} ${type}: ${oneLine(text)}`),
      ),
    },
  ];
}

/** One Stop ends each exchange. */
function converse(stage: Stage, turns: ExtractCase["turns"]): Captured[] {
  const conversation = stage.conversation();
  for (const [at, { role, text }] of turns.entries()) {
    const next = turns[at + 1];
    if (role === "user") conversation.write(role, text, { promptSource: "typed" });
    else if (next?.role === role) conversation.write(role, [{ type: "text", text }]);
    else succeeded(conversation.reply(text));
    if (role === "user" && !next) succeeded(conversation.hook("Stop"));
  }
  return listCaptured(stage);
}

/** What was queued or saved, but for the hand-over note that every conversation leaves. */
function listCaptured(stage: Stage): Captured[] {
  succeeded(stage.cli("flush"));
  return ["pending", "list"]
    .flatMap((command) => ask<Captured[]>(stage, command).map((memory) => ({ ...memory, saved: command === "list" })))
    .filter(({ type }) => type !== "session");
}

function meets({ text }: Captured, { must }: Expectation): boolean {
  return must.every((group) => group.some((word) => text.toLowerCase().includes(word.toLowerCase())));
}
