import { type Answer, type Card, type Choice, reworded, sharedFile } from "./review-cards";

/** How a review reaches the person: a terminal, or Claude Code's form. */
export type Reviewer = {
  choose(card: Card, position: string): Promise<Choice | "undo" | "stop">;
  /** Nothing when they back out. */
  edit(text: string): Promise<string | undefined>;
  view(text: string): Promise<unknown>;
  /** True once they have seen all of the file and agreed. */
  confirmShare(file: string): Promise<boolean>;
};

/** With different first letters, since typing one selects it. */
export const LABELS: Record<Choice, string> = {
  keep: "keep",
  reject: "reject",
  edit: "edit",
  share: "share",
  holds: "holds",
  retire: "retire",
  skip: "later",
  view: "view",
};

export function withKey(label: string): string {
  return `[${label.charAt(0)}]${label.slice(1)}`;
}

/** Asks about each card in turn. Nothing is written yet, so going back a step is free. */
export async function collectAnswers(cards: readonly Card[], reviewer: Reviewer): Promise<Answer[]> {
  const answers: Answer[] = [];
  let card = cards[0];
  while (card) {
    const choice = await reviewer.choose(card, `${answers.length + 1}/${cards.length}`);
    if (choice === "stop") break;
    if (choice === "undo") card = answers.pop()?.card ?? card;
    else if (choice === "view") await reviewer.view(card.whole);
    else if (choice === "edit") {
      const text = (await reviewer.edit(card.candidate?.text ?? ""))?.trim();
      if (text) card = reworded(card, text);
    } else if (choice !== "share" || (await reviewer.confirmShare(sharedFile(card)))) {
      answers.push({ card, choice });
      card = cards[answers.length];
    }
  }
  return answers;
}
