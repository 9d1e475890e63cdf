import { MEMORY_TYPES, SHELVES, STATUSES } from "../../memory/types";
import type { Detail } from "../detail";
import type { Listing, Row } from "../listing";
import { get, type View } from "./client";
import { detailOf, editMemory, labels } from "./detail";
import { button, choice, count, empty, fill, h, memoryAddress, meta } from "./dom";

const TYPING_PAUSE_MS = 120;

const filters = {
  query: h("input", { type: "search", placeholder: "Search  /", ariaLabel: "Search", maxLength: 1_000 }),
  type: choice("Type", ["", ...MEMORY_TYPES]),
  shelf: choice("Shelf", ["", ...SHELVES]),
  status: choice("Status", ["", ...STATUSES], "active"),
};
const list = h("div", "card rows");
const footer = h("div", "actions");
const aside = h("aside", "card");
let page: Listing = { rows: [], total: 0, offset: 0 };
let open: Detail | undefined;
let openId: string | undefined;
let typing = 0;

const oninput = (): void => {
  clearTimeout(typing);
  typing = window.setTimeout(() => load(0), TYPING_PAUSE_MS);
};

export const memoriesView: View = {
  element: h(
    "section",
    "",
    h("div", { className: "filters", oninput }, ...Object.values(filters)),
    h("div", "split", h("div", "stack", list, footer), aside),
  ),
  async show(id, isStale) {
    openId = id;
    markOpen();
    if (isStale) await load(page.offset, { cached: false });
    const detail = id ? await get<Detail>("memory", { id }) : undefined;
    if (id !== openId) return;
    open = detail;
    fill(aside, ...(open ? detailOf(open) : []));
  },
  keys: {
    "/": () => filters.query.select(),
    e: () => open && editMemory(open.memory),
    arrowdown: () => step(1),
    arrowup: () => step(-1),
    escape: () => location.assign("#memories"),
  },
};

filters.query.onkeydown = ({ key, isComposing }) => {
  if (!isComposing && (key === "Enter" || key === "ArrowDown")) step(1);
};

async function load(offset: number, { cached = true } = {}): Promise<void> {
  const chosen = Object.fromEntries(Object.entries(filters).map(([name, { value }]) => [name, value]));
  page = await get<Listing>("memories", { ...chosen, offset: String(offset), cached: cached ? "1" : "" });
  const end = page.offset + page.rows.length;
  const turn = (label: string, to: number): HTMLElement => button(label, () => load(to).then(() => scrollTo(0, 0)));
  fill(list, ...page.rows.map(row));
  fill(
    footer,
    page.offset > 0 && turn("Previous", page.offset - 1),
    end < page.total && turn("Next", end),
    page.total > 0
      ? meta(`${count(page.offset + 1)}–${count(end)} of ${count(page.total)}`)
      : empty("No memories here", "Try other words or filters, or save one with /carryover:remember."),
  );
  markOpen();
}

function row(memory: Row): HTMLElement {
  const about = meta(...labels(memory), memory.tags.join(", "));
  return h("a", { href: memoryAddress(memory.id) }, h("p", "", memory.gist), about);
}

function markOpen(): void {
  for (const [at, link] of [...list.children].entries())
    link.ariaCurrent = page.rows[at]?.id === openId ? "true" : null;
}

function step(by: number): void {
  const link = list.querySelectorAll("a")[page.rows.findIndex(({ id }) => id === openId) + by];
  link?.focus();
  if (link) location.replace(link.href);
}
