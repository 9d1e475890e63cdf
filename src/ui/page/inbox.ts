import type { Settlement } from "../../capture/confirm";
import type { Source } from "../../store/queue";
import { oneLine } from "../../text/measure";
import type { Answer, Card, Inbox, Preview } from "../inbox";
import { changed, get, post, toast, type View } from "./client";
import { badge, button, count, empty, fill, h, meta, openForm } from "./dom";

const SOURCES: Record<Source, string> = {
  rules: "from a conversation",
  model: "from a conversation",
  mcp: "proposed by Claude",
  add: "added by you",
  import: "imported",
  distill: "from session notes",
};
const OUTCOMES = { saved: "Kept", shared: "Shared", closed: "Closed the todo", rejected: "Rejected" };

const element = h("section", "narrow");
let inbox: Inbox = { candidates: [], total: 0, canShare: false };
let selected: string | undefined;
/** Answered here and not yet acknowledged. They leave at once, so that the next key goes to the next candidate. */
const leaving = new Set<string>();
/** When an undo brings one of these back, it is the one to look at. */
const answered = new Set<string>();
/** What was typed for a candidate, should its form be closed and opened again. */
const wordings = new Map<string, string>();

export const inboxView: View = {
  element,
  async show() {
    inbox = await get<Inbox>("inbox");
    for (const { id } of visible()) if (answered.delete(id)) selected = id;
    render();
  },
  keys: {
    k: withSelected(({ id }) => answer({ id, choice: "keep" })),
    r: withSelected(({ id }) => answer({ id, choice: "reject" })),
    s: withSelected(share),
    e: withSelected(edit),
    arrowdown: () => move(1),
    arrowup: () => move(-1),
  },
};

function visible(): Card[] {
  return inbox.candidates.filter(({ id }) => !leaving.has(id));
}

function withSelected(act: (candidate: Card) => unknown): () => void {
  return () => {
    const candidate = visible().find(({ id }) => id === selected);
    if (candidate) act(candidate);
  };
}

function neighbour(step: number): string | undefined {
  const shown = visible();
  return shown[shown.findIndex(({ id }) => id === selected) + step]?.id;
}

function move(step: number): void {
  select(neighbour(step) ?? selected);
}

function select(id: string | undefined): void {
  selected = id;
  render();
  element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

async function answer(given: Answer): Promise<void> {
  const next = neighbour(1) ?? neighbour(-1);
  leaving.add(given.id);
  select(next);
  try {
    const { outcome, text, edited, target } = await post<Settlement>("settle", given);
    inbox = { ...inbox, candidates: inbox.candidates.filter(({ id }) => id !== given.id), total: inbox.total - 1 };
    if (outcome === "gone") return changed("That one was no longer waiting.", { undoable: false });
    answered.add(given.id);
    const caveat = edited ? ` ${target} was edited since, and is left as it is.` : "";
    changed(`${OUTCOMES[outcome]} “${oneLine(text, 60)}”${caveat}`);
  } catch (error) {
    selected = given.id;
    throw error;
  } finally {
    leaving.delete(given.id);
    render();
  }
}

function isShareable({ target }: Card): boolean {
  return inbox.canShare && target?.effect !== "close";
}

async function share(candidate: Card, text?: string): Promise<void> {
  const { id } = candidate;
  if (!inbox.canShare) return toast("This project has no team shelf. /carryover:init creates it.");
  if (!isShareable(candidate)) return toast("This only closes a todo, so there is nothing to share.");
  const { name, content } = await post<Preview>("preview", { id, text });
  const file = [
    h("p", "muted", "This whole file goes into the repository, as ", h("code", "", name)),
    h("pre", "", content),
  ];
  openForm("Share with the team", "Share", file, () => answer({ id, choice: "share", text, shown: content }));
}

function edit(candidate: Card): void {
  const value = wordings.get(candidate.id) ?? candidate.text;
  const text = h("textarea", { value, required: true, autofocus: true, rows: 6, ariaLabel: "Text" });
  text.oninput = () => wordings.set(candidate.id, text.value);
  const forTeam = h("input", { type: "checkbox" });
  const fields = [text, isShareable(candidate) && h("label", "", forTeam, "Share it with the team")];
  openForm("Put it in your words", "Keep", fields, () =>
    forTeam.checked ? share(candidate, text.value) : answer({ id: candidate.id, choice: "keep", text: text.value }),
  );
}

function render(): void {
  const shown = visible();
  if (!shown.some(({ id }) => id === selected)) selected = shown[0]?.id;
  const more = inbox.total - inbox.candidates.length;
  fill(
    element,
    ...shown.map(card),
    more > 0 && h("p", "muted", `${count(more)} more will follow.`),
    shown.length + more === 0 &&
      empty(
        "Nothing is waiting",
        "What you decide in a conversation shows up here. To start from what this project already has, run /carryover:import.",
      ),
  );
}

function card(candidate: Card): HTMLElement {
  const { id, type, title, text, date, source, source_quote, confirmations, target, edited, global } = candidate;
  const isSelected = id === selected;
  const proposal = [title && h("h3", "", title), h("p", "text", text)];
  const sides = target && [
    h(
      "div",
      "old",
      h("h3", "", edited ? "Edited since, so it stays" : `Would ${target.effect}`),
      h("p", "text", edited ?? target.text),
    ),
    h("div", "new", h("h3", "", edited ? "Proposed" : target.effect === "close" ? "Because" : "With"), ...proposal),
  ];
  // The second click of a double click would land on the next candidate.
  const act = (label: string, key: string): HTMLElement =>
    button(label, ({ detail }) => detail < 2 && inboxView.keys?.[key.toLowerCase()]?.(), { key, primary: key === "K" });
  return h(
    "article",
    { className: "card", ariaCurrent: isSelected ? "true" : null, onclick: () => isSelected || select(id) },
    meta(
      badge(type),
      date,
      SOURCES[source],
      confirmations > 1 && `said ${confirmations} times`,
      global && "for every project",
    ),
    ...(sides ? [h("div", "sides", ...sides)] : proposal),
    source_quote && h("blockquote", "", source_quote),
    isSelected &&
      h(
        "div",
        "actions",
        act("Keep", "K"),
        isShareable(candidate) && act("Share", "S"),
        act("Edit", "E"),
        act("Reject", "R"),
        h("span", "hint", h("kbd", "", "↑"), h("kbd", "", "↓"), " move ", h("kbd", "", "U"), " undo"),
      ),
  );
}
