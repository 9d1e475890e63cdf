import type { Overview } from "../api";
import { get, toast, undo, type View, whenServerStops } from "./client";
import { byId, count, fill } from "./dom";
import { healthView } from "./health";
import { inboxView } from "./inbox";
import { memoriesView } from "./memories";
import { recallsView } from "./recalls";

const VIEWS = new Map([
  ["#inbox", inboxView],
  ["#memories", memoriesView],
  ["#health", healthView],
  ["#recalls", recallsView],
]);
const main = document.querySelector("main") as HTMLElement;

function route(): { tab: string; view: View; id?: string } {
  const [tab = "", id] = location.hash.split("/");
  const view = VIEWS.get(tab);
  return view ? { tab, view, id: id && decodeURIComponent(id) } : { tab: "#inbox", view: inboxView };
}

async function show(event?: Event): Promise<void> {
  const { tab, view, id } = route();
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
    link.ariaCurrent = link.hash === tab ? "page" : null;
  const isStale = event?.type !== "hashchange" || !view.element.isConnected;
  if (!view.element.isConnected) fill(main, view.element);
  const [{ name, waiting }] = await Promise.all([get<Overview>("overview"), view.show(id, isStale)]);
  document.title = `${name} · Carryover`;
  fill(byId("project"), name);
  fill(byId("waiting"), waiting > 0 && count(waiting));
}

addEventListener("keydown", (event) => {
  const isTyping =
    (event.target as Element).matches("input, textarea, select") || document.querySelector("dialog[open]");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const act = key === "u" ? undo : route().view.keys?.[key];
  if (!act) return;
  event.preventDefault();
  // A key held down may move, but must not answer for candidates that nobody has read.
  if (!event.repeat || key.startsWith("arrow")) act();
});
addEventListener("unhandledrejection", ({ reason }) => toast(`That did not work: ${reason.message}`));
for (const event of ["hashchange", "stored"]) addEventListener(event, show);
addEventListener("visibilitychange", () => document.hidden || show());
whenServerStops(() => {
  byId("stopped").hidden = false;
});
show();
