import type { Recalled, Recalls } from "../recalls";
import { get, type View } from "./client";
import { count, empty, fill, h, memoryLink, meta, tile } from "./dom";

const TIME = new Intl.DateTimeFormat("en", { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

const element = h("section", "narrow");

export const recallsView: View = {
  element,
  async show() {
    const { days, prompts, answered, tokens, latest, model } = await get<Recalls>("recalls");
    const failure = model.lastFailure?.ongoing && model.lastFailure;
    fill(
      element,
      h(
        "div",
        "tiles",
        tile(`${count(answered)} of ${count(prompts)}`, `prompts got a memory in ${days} days`),
        tile(count(tokens), `tokens added in ${days} days, estimated`),
        tile(`${model.calls} of ${model.cap}`, "model calls today, in all projects"),
        tile(count(model.inputTokens + model.outputTokens), "tokens that those calls used"),
      ),
      meta(`Model: ${model.description}`),
      failure && h("p", "problem", `The last call failed: ${failure.cause} ${failure.fix}`),
      latest.length > 0
        ? h("div", "card rows", ...latest.map(entry))
        : empty("Nothing was recalled lately", "When a prompt or a file calls up a memory, you see it here."),
    );
  },
};

function entry({ at, kind, agent, about, tokens = 0, rows }: Recalled): HTMLElement {
  const occasion =
    kind === "start"
      ? `Start of a ${agent ? "subagent" : "conversation"}`
      : kind === "tool"
        ? "File or command"
        : "Prompt";
  return h(
    "div",
    "",
    meta(TIME.format(at), occasion, `${count(tokens)} tokens`),
    about && h("h3", "", about),
    h("ul", "recalled", ...rows.map((row) => h("li", "", memoryLink(row)))),
  );
}
