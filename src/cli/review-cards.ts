import { fileFor, settle, type Verdict } from "../capture/confirm";
import { labelOf, originOf } from "../capture/waiting";
import { gistOf } from "../memory/gist";
import { withLock } from "../store/lock";
import type { Project } from "../store/project";
import { type Candidate, listPending } from "../store/queue";
import { presentShelves, redactDraft } from "../store/shelves";
import { oneLine, printable } from "../text/measure";
import { listDoubts, retireMemories, verifyMemories } from "../upkeep/doubts";
import { settlementLines } from "./format";
import type { Io } from "./io";

export type Choice = Verdict["choice"] | "holds" | "retire" | "edit" | "view" | "skip";

/** One question of a review: a candidate, or a stored memory that is in doubt. */
export type Card = {
  id: string;
  /** The gist, then the memory that it would replace and its origin, or the reason for doubt. Each is one line. */
  lines: string[];
  /** The same, with nothing left out. */
  whole: string;
  /** The first is the default. */
  choices: Choice[];
  candidate?: Candidate;
};

export type Answer = { card: Card; choice: Exclude<Choice, "edit" | "view"> };

export function listCards(project: Project): Card[] {
  const doubts = listDoubts(project).map(({ memory, reason }): Card => {
    const [label, why] = [`[stored ${memory.type}]`, `In doubt: ${oneLine(reason)}`];
    return {
      id: memory.id,
      lines: [`${label} ${oneLine(memory.gist)}`, why],
      whole: printable(`${label} ${memory.text}\n${why}`),
      choices: ["skip", "holds", "retire", "view"],
    };
  });
  const canShare = presentShelves(project).includes("team");
  return [...listPending(project).map((candidate) => cardFor(candidate, canShare)), ...doubts];
}

export function reworded(card: Card, text: string): Card {
  return cardFor(redactDraft({ ...(card.candidate as Candidate), text }), card.choices.includes("share"));
}

export function sharedFile({ candidate }: Card): string {
  return printable(fileFor(candidate as Candidate, "team")).trimEnd();
}

/** Carries out the answers and says what happened. The candidates make one change, which `undo` takes back. */
export function applyAnswers(io: Io, answers: readonly Answer[]): string[] {
  const project = io.project();
  return withLock(project, () => {
    // The worker or another conversation may have been at work since the cards were dealt.
    const current = new Map(listCards(project).map((card) => [card.id, card]));
    const isOutdated = ({ card, choice }: Answer): boolean => {
      const now = current.get(card.id);
      if (!card.candidate) return choice !== "skip" && !now;
      return (
        choice === "share" && !!now?.candidate && sharedFile(reworded(now, card.candidate.text)) !== sharedFile(card)
      );
    };
    const outdated = answers.filter(isOutdated);
    const valid = answers.filter((answer) => !outdated.includes(answer));
    const verdicts = valid.flatMap(({ card, choice }): Verdict[] =>
      choice === "keep" || choice === "share" || choice === "reject"
        ? [{ id: card.id, choice, text: card.candidate?.text }]
        : [],
    );
    const resolve = (wanted: Choice, verb: string, act: typeof retireMemories): string[] => {
      const ids = valid.flatMap(({ card, choice }) => (choice === wanted ? [card.id] : []));
      return (ids.length > 0 ? act(project, ids) : []).map(
        ({ id, gist }) => `${verb} ${oneLine(id, 120)}: ${oneLine(gist, 110)}`,
      );
    };
    return [
      ...outdated.map(({ card }) => `${oneLine(card.id, 120)} changed while you were reviewing, and is left as it is.`),
      ...resolve("holds", "Verified", verifyMemories),
      ...resolve("retire", "Retired", retireMemories),
      ...(verdicts.length > 0 ? settlementLines(io, settle(project, verdicts)) : []),
    ];
  });
}

function cardFor(candidate: Candidate, canShare: boolean): Card {
  const { id, type, text, target } = candidate;
  const [label, origin] = [labelOf(candidate), originOf(candidate)];
  const details = (old: string): string[] => [
    ...(target ? [`Would ${target.effect}: ${old}`] : []),
    ...(origin ? [`From: ${origin}`] : []),
  ];
  // Closing a todo writes no memory of its own, and a one-line field would flatten a long record.
  const writes = target?.effect !== "close";
  const optional = [...(writes && !text.includes("\n") ? ["edit"] : []), ...(writes && canShare ? ["share"] : [])];
  return {
    id,
    candidate,
    lines: [`${label} ${gistOf(candidate)}`, ...details(gistOf({ type, text: target?.text ?? "" }))].map((line) =>
      oneLine(line, 600),
    ),
    whole: printable([`${label} ${text}`, ...details(target?.text ?? "")].join("\n")),
    choices: ["keep", "reject", ...(optional as Choice[]), "skip", "view"],
  };
}
