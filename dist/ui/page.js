"use strict";
(() => {
  // src/ui/page/dom.ts
  function h(tag, properties = {}, ...children) {
    const element4 = document.createElement(tag);
    Object.assign(element4, typeof properties === "string" ? { className: properties } : properties);
    return fill(element4, ...children);
  }
  function fill(parent, ...children) {
    parent.replaceChildren(...children.flatMap((child) => child || []));
    return parent;
  }
  function byId(id) {
    return document.getElementById(id);
  }
  function button(label, onclick, { key = "", primary = false } = {}) {
    const hint = key && h("kbd", { ariaHidden: "true" }, key);
    return h("button", { type: "button", className: primary ? "primary" : "", onclick }, label, hint);
  }
  function badge(type) {
    return h("span", `badge ${type}`, type);
  }
  function meta(...parts) {
    return h("div", "meta", ...parts.map((part) => typeof part === "string" ? part && h("span", "", part) : part));
  }
  function empty(title, advice) {
    return h("div", "empty", h("h2", "", title), h("p", "", advice));
  }
  function tile(value, label, ...more) {
    return h("div", "card tile", h("strong", "", value), h("span", "", label), ...more);
  }
  function choice(label, options, chosen = "") {
    const option = (value) => h("option", { value, selected: value === chosen }, value || `any ${label.toLowerCase()}`);
    return h("select", { ariaLabel: label }, ...options.map(option));
  }
  function memoryAddress(id) {
    return `#memories/${encodeURIComponent(id)}`;
  }
  function memoryLink({ id, gist }) {
    return h("a", { href: memoryAddress(id) }, gist);
  }
  function count(number) {
    return number.toLocaleString("en");
  }
  function openForm(title, action, fields, submit) {
    const problem = h("p", { className: "problem", role: "alert" });
    const confirm = h(
      "button",
      { className: "primary", autofocus: true },
      action,
      h("kbd", { ariaHidden: "true" }, "Ctrl+Enter")
    );
    const cancel = button("Cancel", () => dialog.close(), { key: "Esc" });
    const form = h("form", "", h("h2", "", title), ...fields, problem, h("div", "actions", confirm, cancel));
    const dialog = h("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);
    form.onkeydown = (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      confirm.click();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      if (form.ariaBusy) return;
      form.ariaBusy = "true";
      submit().then(
        () => dialog.close(),
        (error) => {
          form.ariaBusy = null;
          fill(problem, error.message);
        }
      );
    };
    document.body.append(dialog);
    dialog.showModal();
  }

  // src/ui/page/client.ts
  var token = new URLSearchParams(location.search).get("token") ?? "";
  var TOAST_MS = 8e3;
  var last = Promise.resolve();
  var toastTimer = 0;
  function get(route2, query = {}) {
    return request(`${route2}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`, {});
  }
  function post(route2, body = {}) {
    return request(route2, { method: "POST", body: JSON.stringify(body) });
  }
  function whenServerStops(notify) {
    const presence = new EventSource(`/api/presence?${new URLSearchParams({ token })}`);
    presence.onerror = () => {
      presence.close();
      notify();
    };
  }
  function changed(message, { undoable = true } = {}) {
    toast(message, undoable && button("Undo", undo, { key: "U" }));
    dispatchEvent(new Event("stored"));
  }
  async function undo() {
    const { undone } = await post("undo");
    toast(`Undid ${undone}.`);
    dispatchEvent(new Event("stored"));
  }
  function toast(message, action) {
    clearTimeout(toastTimer);
    fill(byId("toast"), h("span", "", message), action);
    toastTimer = window.setTimeout(() => fill(byId("toast")), TOAST_MS);
  }
  function request(route2, options) {
    const send = async () => {
      const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
      const response = await fetch(`/api/${route2}`, { ...options, headers }).catch(() => {
        throw new Error("the server does not answer");
      });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    };
    const reply = last.then(send, send);
    last = reply;
    return reply;
  }

  // src/memory/types.ts
  var MEMORY_TYPES = ["decision", "convention", "pitfall", "entity", "todo", "preference", "session"];
  var STATUSES = ["active", "deprecated", "done"];
  var SHELVES = ["personal", "team", "global"];

  // src/ui/page/detail.ts
  function detailOf({ memory, place, verified, doubt, history }) {
    const { id, title, text, source_quote, status, tags, cues, paths } = memory;
    const facts = {
      Tags: tags.join(", "),
      Cues: cues?.join(" \xB7 "),
      Paths: paths?.join(", "),
      Verified: verified,
      Id: id,
      File: place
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
        ...status === "active" ? doubtButtons(memory) : []
      ),
      h(
        "dl",
        "",
        ...Object.entries(facts).flatMap(([name, value]) => value ? [h("dt", "", name), h("dd", "", value)] : [])
      ),
      history.length > 1 && h("h3", "", "History"),
      history.length > 1 && h(
        "ol",
        "timeline",
        ...history.map(
          (row2) => h("li", row2.status, meta(row2.date, row2.status, row2.id === id && "this one"), memoryLink(row2))
        )
      )
    ];
  }
  function labels({ type, status, pinned, date, shelf }) {
    return [badge(type), status !== "active" && badge(status), pinned && badge("pinned"), date, shelf];
  }
  function doubtButtons({ id }) {
    return [
      button("Still holds", () => post("verify", { id }).then(() => changed(`Verified ${id}.`, { undoable: false }))),
      button("Retire", () => post("retire", { id }).then(() => changed(`Retired ${id}.`)))
    ];
  }
  function editMemory(memory) {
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
      pinned: pinned.checked
    });
    const before = read();
    const fields = [
      text,
      h("div", "filters", type, status, tags, h("label", "", pinned, "Pinned")),
      memory.shelf === "team" && h("p", "muted", "This changes the team's file in the repository.")
    ];
    openForm("Edit", "Save", fields, async () => {
      const touched = Object.entries(read()).filter(([key, value]) => String(value) !== String(before[key]));
      if (touched.length === 0) return;
      await post("edit", { id: memory.id, was: memory.text, changes: Object.fromEntries(touched) });
      changed(`Saved ${memory.id}.`);
    });
  }

  // src/ui/page/health.ts
  var WORDS = {
    conflicts: ["In conflict", "Contradicted by another memory, or reported as wrong."],
    drifted: ["Drifted", "They name something that the code no longer has."],
    undermined: ["Undermined", "They depend on a memory that is deprecated."],
    stale: ["Stale", "Not verified for over 30 days."],
    unused: ["Never recalled", "No prompt or file has called for them. To clear out old ones: carryover prune"]
  };
  var MAX_PROBLEMS = 50;
  var element = h("section", "narrow", h("p", "muted", "Checking every memory\u2026"));
  var healthView = {
    element,
    async show() {
      const { total, concerns, problems } = await get("health");
      const tiles = concerns.map(
        ({ name, total: value }) => tile(count(value), WORDS[name][0], h("progress", { max: total || 1, value, ariaLabel: WORDS[name][0] }))
      );
      const found = concerns.filter(({ total: total2 }) => total2 > 0);
      fill(
        element,
        h("div", "tiles", ...tiles),
        meta(`Active memories: ${count(total)}`),
        problems.length > 0 && h("h2", "", `Files to mend: ${count(problems.length)}`),
        h("ul", "card rows problem", ...problems.slice(0, MAX_PROBLEMS).map((problem) => h("li", "", problem))),
        ...found.flatMap(section),
        found.length + problems.length === 0 && empty("All is well", "No memory needs a look.")
      );
    }
  };
  function section({ name, total, rows }) {
    const [label, advice] = WORDS[name];
    const entries = rows.map(
      (row2) => h(
        "div",
        "doubt",
        h("div", "", memoryLink(row2), meta(badge(row2.type), row2.date, row2.reason)),
        name !== "unused" && h("div", "actions", ...doubtButtons(row2))
      )
    );
    return [
      h("h2", "", label, h("small", "muted", advice)),
      h("div", "card rows", ...entries, total > rows.length && h("p", "muted", `and ${count(total - rows.length)} more`))
    ];
  }

  // src/text/measure.ts
  function printable(text) {
    return text.replace(/\x1b\[[0-9;]{0,20}[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, "");
  }
  function oneLine(text, length = Number.POSITIVE_INFINITY) {
    const line = printable(text).replace(/\s+/g, " ").trim();
    return line.length <= length ? line : `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
  }

  // src/ui/page/inbox.ts
  var SOURCES = {
    rules: "from a conversation",
    model: "from a conversation",
    mcp: "proposed by Claude",
    add: "added by you",
    import: "imported",
    distill: "from session notes"
  };
  var OUTCOMES = { saved: "Kept", shared: "Shared", closed: "Closed the todo", rejected: "Rejected" };
  var element2 = h("section", "narrow");
  var inbox = { candidates: [], total: 0, canShare: false };
  var selected;
  var leaving = /* @__PURE__ */ new Set();
  var answered = /* @__PURE__ */ new Set();
  var wordings = /* @__PURE__ */ new Map();
  var inboxView = {
    element: element2,
    async show() {
      inbox = await get("inbox");
      for (const { id } of visible()) if (answered.delete(id)) selected = id;
      render();
    },
    keys: {
      k: withSelected(({ id }) => answer({ id, choice: "keep" })),
      r: withSelected(({ id }) => answer({ id, choice: "reject" })),
      s: withSelected(share),
      e: withSelected(edit),
      arrowdown: () => move(1),
      arrowup: () => move(-1)
    }
  };
  function visible() {
    return inbox.candidates.filter(({ id }) => !leaving.has(id));
  }
  function withSelected(act) {
    return () => {
      const candidate = visible().find(({ id }) => id === selected);
      if (candidate) act(candidate);
    };
  }
  function neighbour(step2) {
    const shown = visible();
    return shown[shown.findIndex(({ id }) => id === selected) + step2]?.id;
  }
  function move(step2) {
    select(neighbour(step2) ?? selected);
  }
  function select(id) {
    selected = id;
    render();
    element2.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
  async function answer(given) {
    const next = neighbour(1) ?? neighbour(-1);
    leaving.add(given.id);
    select(next);
    try {
      const { outcome, text, edited, target } = await post("settle", given);
      inbox = { ...inbox, candidates: inbox.candidates.filter(({ id }) => id !== given.id), total: inbox.total - 1 };
      if (outcome === "gone") return changed("That one was no longer waiting.", { undoable: false });
      answered.add(given.id);
      const caveat = edited ? ` ${target} was edited since, and is left as it is.` : "";
      changed(`${OUTCOMES[outcome]} \u201C${oneLine(text, 60)}\u201D${caveat}`);
    } catch (error) {
      selected = given.id;
      throw error;
    } finally {
      leaving.delete(given.id);
      render();
    }
  }
  function isShareable({ target }) {
    return inbox.canShare && target?.effect !== "close";
  }
  async function share(candidate, text) {
    const { id } = candidate;
    if (!inbox.canShare) return toast("This project has no team shelf. /carryover:init creates it.");
    if (!isShareable(candidate)) return toast("This only closes a todo, so there is nothing to share.");
    const { name, content } = await post("preview", { id, text });
    const file = [
      h("p", "muted", "This whole file goes into the repository, as ", h("code", "", name)),
      h("pre", "", content)
    ];
    openForm("Share with the team", "Share", file, () => answer({ id, choice: "share", text, shown: content }));
  }
  function edit(candidate) {
    const value = wordings.get(candidate.id) ?? candidate.text;
    const text = h("textarea", { value, required: true, autofocus: true, rows: 6, ariaLabel: "Text" });
    text.oninput = () => wordings.set(candidate.id, text.value);
    const forTeam = h("input", { type: "checkbox" });
    const fields = [text, isShareable(candidate) && h("label", "", forTeam, "Share it with the team")];
    openForm(
      "Put it in your words",
      "Keep",
      fields,
      () => forTeam.checked ? share(candidate, text.value) : answer({ id: candidate.id, choice: "keep", text: text.value })
    );
  }
  function render() {
    const shown = visible();
    if (!shown.some(({ id }) => id === selected)) selected = shown[0]?.id;
    const more = inbox.total - inbox.candidates.length;
    fill(
      element2,
      ...shown.map(card),
      more > 0 && h("p", "muted", `${count(more)} more will follow.`),
      shown.length + more === 0 && empty(
        "Nothing is waiting",
        "What you decide in a conversation shows up here. To start from what this project already has, run /carryover:import."
      )
    );
  }
  function card(candidate) {
    const { id, type, title, text, date, source, source_quote, confirmations, target, edited, global } = candidate;
    const isSelected = id === selected;
    const proposal = [title && h("h3", "", title), h("p", "text", text)];
    const sides = target && [
      h(
        "div",
        "old",
        h("h3", "", edited ? "Edited since, so it stays" : `Would ${target.effect}`),
        h("p", "text", edited ?? target.text)
      ),
      h("div", "new", h("h3", "", edited ? "Proposed" : target.effect === "close" ? "Because" : "With"), ...proposal)
    ];
    const act = (label, key) => button(label, ({ detail }) => detail < 2 && inboxView.keys?.[key.toLowerCase()]?.(), { key, primary: key === "K" });
    return h(
      "article",
      { className: "card", ariaCurrent: isSelected ? "true" : null, onclick: () => isSelected || select(id) },
      meta(
        badge(type),
        date,
        SOURCES[source],
        confirmations > 1 && `said ${confirmations} times`,
        global && "for every project"
      ),
      ...sides ? [h("div", "sides", ...sides)] : proposal,
      source_quote && h("blockquote", "", source_quote),
      isSelected && h(
        "div",
        "actions",
        act("Keep", "K"),
        isShareable(candidate) && act("Share", "S"),
        act("Edit", "E"),
        act("Reject", "R"),
        h("span", "hint", h("kbd", "", "\u2191"), h("kbd", "", "\u2193"), " move ", h("kbd", "", "U"), " undo")
      )
    );
  }

  // src/ui/page/memories.ts
  var TYPING_PAUSE_MS = 120;
  var filters = {
    query: h("input", { type: "search", placeholder: "Search  /", ariaLabel: "Search", maxLength: 1e3 }),
    type: choice("Type", ["", ...MEMORY_TYPES]),
    shelf: choice("Shelf", ["", ...SHELVES]),
    status: choice("Status", ["", ...STATUSES], "active")
  };
  var list = h("div", "card rows");
  var footer = h("div", "actions");
  var aside = h("aside", "card");
  var page = { rows: [], total: 0, offset: 0 };
  var open;
  var openId;
  var typing = 0;
  var oninput = () => {
    clearTimeout(typing);
    typing = window.setTimeout(() => load(0), TYPING_PAUSE_MS);
  };
  var memoriesView = {
    element: h(
      "section",
      "",
      h("div", { className: "filters", oninput }, ...Object.values(filters)),
      h("div", "split", h("div", "stack", list, footer), aside)
    ),
    async show(id, isStale) {
      openId = id;
      markOpen();
      if (isStale) await load(page.offset, { cached: false });
      const detail = id ? await get("memory", { id }) : void 0;
      if (id !== openId) return;
      open = detail;
      fill(aside, ...open ? detailOf(open) : []);
    },
    keys: {
      "/": () => filters.query.select(),
      e: () => open && editMemory(open.memory),
      arrowdown: () => step(1),
      arrowup: () => step(-1),
      escape: () => location.assign("#memories")
    }
  };
  filters.query.onkeydown = ({ key, isComposing }) => {
    if (!isComposing && (key === "Enter" || key === "ArrowDown")) step(1);
  };
  async function load(offset, { cached = true } = {}) {
    const chosen = Object.fromEntries(Object.entries(filters).map(([name, { value }]) => [name, value]));
    page = await get("memories", { ...chosen, offset: String(offset), cached: cached ? "1" : "" });
    const end = page.offset + page.rows.length;
    const turn = (label, to) => button(label, () => load(to).then(() => scrollTo(0, 0)));
    fill(list, ...page.rows.map(row));
    fill(
      footer,
      page.offset > 0 && turn("Previous", page.offset - 1),
      end < page.total && turn("Next", end),
      page.total > 0 ? meta(`${count(page.offset + 1)}\u2013${count(end)} of ${count(page.total)}`) : empty("No memories here", "Try other words or filters, or save one with /carryover:remember.")
    );
    markOpen();
  }
  function row(memory) {
    const about = meta(...labels(memory), memory.tags.join(", "));
    return h("a", { href: memoryAddress(memory.id) }, h("p", "", memory.gist), about);
  }
  function markOpen() {
    for (const [at, link] of [...list.children].entries())
      link.ariaCurrent = page.rows[at]?.id === openId ? "true" : null;
  }
  function step(by) {
    const link = list.querySelectorAll("a")[page.rows.findIndex(({ id }) => id === openId) + by];
    link?.focus();
    if (link) location.replace(link.href);
  }

  // src/ui/page/recalls.ts
  var TIME = new Intl.DateTimeFormat("en", { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  var element3 = h("section", "narrow");
  var recallsView = {
    element: element3,
    async show() {
      const { days, prompts, answered: answered2, tokens, latest, model } = await get("recalls");
      const failure = model.lastFailure?.ongoing && model.lastFailure;
      fill(
        element3,
        h(
          "div",
          "tiles",
          tile(`${count(answered2)} of ${count(prompts)}`, `prompts got a memory in ${days} days`),
          tile(count(tokens), `tokens added in ${days} days, estimated`),
          tile(`${model.calls} of ${model.cap}`, "model calls today, in all projects"),
          tile(count(model.inputTokens + model.outputTokens), "tokens that those calls used")
        ),
        meta(`Model: ${model.description}`),
        failure && h("p", "problem", `The last call failed: ${failure.cause} ${failure.fix}`),
        latest.length > 0 ? h("div", "card rows", ...latest.map(entry)) : empty("Nothing was recalled lately", "When a prompt or a file calls up a memory, you see it here.")
      );
    }
  };
  function entry({ at, kind, agent, about, tokens = 0, rows }) {
    const occasion = kind === "start" ? `Start of a ${agent ? "subagent" : "conversation"}` : kind === "tool" ? "File or command" : "Prompt";
    return h(
      "div",
      "",
      meta(TIME.format(at), occasion, `${count(tokens)} tokens`),
      about && h("h3", "", about),
      h("ul", "recalled", ...rows.map((row2) => h("li", "", memoryLink(row2))))
    );
  }

  // src/ui/page/main.ts
  var VIEWS = /* @__PURE__ */ new Map([
    ["#inbox", inboxView],
    ["#memories", memoriesView],
    ["#health", healthView],
    ["#recalls", recallsView]
  ]);
  var main = document.querySelector("main");
  function route() {
    const [tab = "", id] = location.hash.split("/");
    const view = VIEWS.get(tab);
    return view ? { tab, view, id: id && decodeURIComponent(id) } : { tab: "#inbox", view: inboxView };
  }
  async function show(event) {
    const { tab, view, id } = route();
    for (const link of document.querySelectorAll("nav a"))
      link.ariaCurrent = link.hash === tab ? "page" : null;
    const isStale = event?.type !== "hashchange" || !view.element.isConnected;
    if (!view.element.isConnected) fill(main, view.element);
    const [{ name, waiting }] = await Promise.all([get("overview"), view.show(id, isStale)]);
    document.title = `${name} \xB7 Carryover`;
    fill(byId("project"), name);
    fill(byId("waiting"), waiting > 0 && count(waiting));
  }
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input, textarea, select") || document.querySelector("dialog[open]");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const act = key === "u" ? undo : route().view.keys?.[key];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("arrow")) act();
  });
  addEventListener("unhandledrejection", ({ reason }) => toast(`That did not work: ${reason.message}`));
  for (const event of ["hashchange", "stored"]) addEventListener(event, show);
  addEventListener("visibilitychange", () => document.hidden || show());
  whenServerStops(() => {
    byId("stopped").hidden = false;
  });
  show();
})();
