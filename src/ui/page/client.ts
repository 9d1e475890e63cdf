import { button, byId, type Child, fill, h } from "./dom";

/** One of the page's tabs. */
export type View = {
  element: HTMLElement;
  /** `id` follows the tab's name in the address. `isStale` is false when nothing but that id has changed. */
  show(id: string | undefined, isStale: boolean): Promise<void>;
  keys?: Record<string, () => void>;
};

const token = new URLSearchParams(location.search).get("token") ?? "";
const TOAST_MS = 8_000;

let last: Promise<unknown> = Promise.resolve();
let toastTimer = 0;

export function get<Reply>(route: string, query: Record<string, string> = {}): Promise<Reply> {
  return request(`${route}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`, {});
}

export function post<Reply>(route: string, body: object = {}): Promise<Reply> {
  return request(route, { method: "POST", body: JSON.stringify(body) });
}

export function whenServerStops(notify: () => void): void {
  const presence = new EventSource(`/api/presence?${new URLSearchParams({ token })}`);
  presence.onerror = () => {
    presence.close();
    notify();
  };
}

/** Says what was changed, offers to take it back, and has the page read the store again. */
export function changed(message: string, { undoable = true } = {}): void {
  toast(message, undoable && button("Undo", undo, { key: "U" }));
  dispatchEvent(new Event("stored"));
}

export async function undo(): Promise<void> {
  const { undone } = await post<{ undone: string }>("undo");
  toast(`Undid ${undone}.`);
  dispatchEvent(new Event("stored"));
}

export function toast(message: string, action?: Child): void {
  clearTimeout(toastTimer);
  fill(byId("toast"), h("span", "", message), action);
  toastTimer = window.setTimeout(() => fill(byId("toast")), TOAST_MS);
}

/** One at a time, so that quick keys, and an undo after them, arrive in the order pressed. */
function request<Reply>(route: string, options: RequestInit): Promise<Reply> {
  const send = async (): Promise<Reply> => {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    const response = await fetch(`/api/${route}`, { ...options, headers }).catch(() => {
      throw new Error("the server does not answer");
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const reply = last.then(send, send);
  last = reply;
  return reply;
}
