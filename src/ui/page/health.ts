import type { Checkup, Concern } from "../checkup";
import { get, type View } from "./client";
import { doubtButtons } from "./detail";
import { badge, count, empty, fill, h, memoryLink, meta, tile } from "./dom";

const WORDS: Record<Concern, [label: string, advice: string]> = {
  conflicts: ["In conflict", "Contradicted by another memory, or reported as wrong."],
  drifted: ["Drifted", "They name something that the code no longer has."],
  undermined: ["Undermined", "They depend on a memory that is deprecated."],
  stale: ["Stale", "Not verified for over 30 days."],
  unused: ["Never recalled", "No prompt or file has called for them. To clear out old ones: carryover prune"],
};
const MAX_PROBLEMS = 50;

const element = h("section", "narrow", h("p", "muted", "Checking every memory…"));

export const healthView: View = {
  element,
  async show() {
    const { total, concerns, problems } = await get<Checkup>("health");
    const tiles = concerns.map(({ name, total: value }) =>
      tile(count(value), WORDS[name][0], h("progress", { max: total || 1, value, ariaLabel: WORDS[name][0] })),
    );
    const found = concerns.filter(({ total }) => total > 0);
    fill(
      element,
      h("div", "tiles", ...tiles),
      meta(`Active memories: ${count(total)}`),
      problems.length > 0 && h("h2", "", `Files to mend: ${count(problems.length)}`),
      h("ul", "card rows problem", ...problems.slice(0, MAX_PROBLEMS).map((problem) => h("li", "", problem))),
      ...found.flatMap(section),
      found.length + problems.length === 0 && empty("All is well", "No memory needs a look."),
    );
  },
};

function section({ name, total, rows }: Checkup["concerns"][number]): HTMLElement[] {
  const [label, advice] = WORDS[name];
  const entries = rows.map((row) =>
    h(
      "div",
      "doubt",
      h("div", "", memoryLink(row), meta(badge(row.type), row.date, row.reason)),
      name !== "unused" && h("div", "actions", ...doubtButtons(row)),
    ),
  );
  return [
    h("h2", "", label, h("small", "muted", advice)),
    h("div", "card rows", ...entries, total > rows.length && h("p", "muted", `and ${count(total - rows.length)} more`)),
  ];
}
