import { MEMORY_TYPES, type Memory, STATUSES } from "../../memory/types";
import type { Detail } from "../detail";
import type { Row } from "../listing";
import { changed, post } from "./client";
import { badge, button, type Child, choice, h, memoryLink, meta, openForm } from "./dom";

export function detailOf({ memory, place, verified, doubt, history }: Detail): Child[] {
  const { id, title, text, source_quote, status, tags, cues, paths } = memory;
  const facts = {
    Tags: tags.join(", "),
    Cues: cues?.join(" · "),
    Paths: paths?.join(", "),
    Verified: verified,
    Id: id,
    File: place,
  };
  return [
    meta(...labels(memory), h("a", { className: "close", href: "#memories" }, "Close")),
    title && h("h2", "", title),
    h("p", "text", text),
    source_quote && h("blockquote", "", source_quote),
    doubt && h("p", "problem", `In doubt: ${doubt}`),
    h(
      "div",
      "actions",
      button("Edit", () => editMemory(memory), { key: "E" }),
      ...(status === "active" ? doubtButtons(memory) : []),
    ),
    h(
      "dl",
      "",
      ...Object.entries(facts).flatMap(([name, value]) => (value ? [h("dt", "", name), h("dd", "", value)] : [])),
    ),
    history.length > 1 && h("h3", "", "History"),
    history.length > 1 &&
      h(
        "ol",
        "timeline",
        ...history.map((row) =>
          h("li", row.status, meta(row.date, row.status, row.id === id && "this one"), memoryLink(row)),
        ),
      ),
  ];
}

export function labels({ type, status, pinned, date, shelf }: Row): Child[] {
  return [badge(type), status !== "active" && badge(status), pinned && badge("pinned"), date, shelf];
}

export function doubtButtons({ id }: Row): HTMLElement[] {
  return [
    button("Still holds", () => post("verify", { id }).then(() => changed(`Verified ${id}.`, { undoable: false }))),
    button("Retire", () => post("retire", { id }).then(() => changed(`Retired ${id}.`))),
  ];
}

export function editMemory(memory: Memory): void {
  const text = h("textarea", { value: memory.text, autofocus: true, rows: 8, ariaLabel: "Text" });
  const type = choice("Type", MEMORY_TYPES, memory.type);
  const status = choice("Status", STATUSES, memory.status);
  const tags = h("input", { value: memory.tags.join(", "), ariaLabel: "Tags", placeholder: "Tags, with commas" });
  const pinned = h("input", { type: "checkbox", checked: Boolean(memory.pinned) });
  const read = () => ({
    text: text.value,
    type: type.value,
    status: status.value,
    tags: tags.value.split(/[,，、]/).flatMap((tag) => tag.trim() || []),
    pinned: pinned.checked,
  });
  const before: Record<string, unknown> = read();
  const fields = [
    text,
    h("div", "filters", type, status, tags, h("label", "", pinned, "Pinned")),
    memory.shelf === "team" && h("p", "muted", "This changes the team's file in the repository."),
  ];
  openForm("Edit", "Save", fields, async () => {
    // Only what was touched is sent, so the rest of the file stays byte for byte.
    const touched = Object.entries(read()).filter(([key, value]) => String(value) !== String(before[key]));
    if (touched.length === 0) return;
    await post("edit", { id: memory.id, was: memory.text, changes: Object.fromEntries(touched) });
    changed(`Saved ${memory.id}.`);
  });
}
