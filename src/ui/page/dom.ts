import type { Row } from "../listing";

export type Child = Node | string | false | undefined;
type Tags = HTMLElementTagNameMap;

/** Builds an element. A string among its children becomes a text node, so stored text is never markup. */
export function h<Tag extends keyof Tags>(
  tag: Tag,
  properties: string | Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  return fill(element, ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.flatMap((child) => child || []));
  return parent;
}

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function button(
  label: string,
  onclick: (event: MouseEvent) => void,
  { key = "", primary = false } = {},
): HTMLButtonElement {
  const hint = key && h("kbd", { ariaHidden: "true" }, key);
  return h("button", { type: "button", className: primary ? "primary" : "", onclick }, label, hint);
}

export function badge(type: string): HTMLElement {
  return h("span", `badge ${type}`, type);
}

export function meta(...parts: Child[]): HTMLElement {
  return h("div", "meta", ...parts.map((part) => (typeof part === "string" ? part && h("span", "", part) : part)));
}

export function empty(title: string, advice: string): HTMLElement {
  return h("div", "empty", h("h2", "", title), h("p", "", advice));
}

export function tile(value: string, label: string, ...more: Child[]): HTMLElement {
  return h("div", "card tile", h("strong", "", value), h("span", "", label), ...more);
}

/** An empty option stands for any. */
export function choice(label: string, options: readonly string[], chosen = ""): HTMLSelectElement {
  const option = (value: string): HTMLElement =>
    h("option", { value, selected: value === chosen }, value || `any ${label.toLowerCase()}`);
  return h("select", { ariaLabel: label }, ...options.map(option));
}

export function memoryAddress(id: string): string {
  return `#memories/${encodeURIComponent(id)}`;
}

export function memoryLink({ id, gist }: Row): HTMLElement {
  return h("a", { href: memoryAddress(id) }, gist);
}

export function count(number: number): string {
  return number.toLocaleString("en");
}

/** A form over the page. It closes when `submit` succeeds, and otherwise shows why, with what was typed still there. */
export function openForm(title: string, action: string, fields: Child[], submit: () => Promise<unknown>): void {
  const problem = h("p", { className: "problem", role: "alert" });
  const confirm = h(
    "button",
    { className: "primary", autofocus: true },
    action,
    h("kbd", { ariaHidden: "true" }, "Ctrl+Enter"),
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
      (error: Error) => {
        form.ariaBusy = null;
        fill(problem, error.message);
      },
    );
  };
  document.body.append(dialog);
  dialog.showModal();
}
