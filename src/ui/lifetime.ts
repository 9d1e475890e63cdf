const MINUTE_MS = 60_000;
/** For the person to click the link. */
const UNOPENED_MS = 10 * MINUTE_MS;
const IDLE_MS = 30 * MINUTE_MS;
/** Long enough for a reload. */
const CLOSED_MS = 5_000;

export type Lifetime = { used(): void; pageOpened(): void; pageClosed(): void };

/** Calls `end` once nobody needs the server: its last page was closed, or it was left unused. */
export function watchLifetime(end: () => void): Lifetime {
  let pages = 0;
  let timer = setTimeout(end, UNOPENED_MS);
  const endIn = (milliseconds: number): void => {
    clearTimeout(timer);
    timer = setTimeout(end, milliseconds);
  };
  return {
    used: () => endIn(IDLE_MS),
    pageOpened() {
      pages++;
      endIn(IDLE_MS);
    },
    pageClosed() {
      if (--pages === 0) endIn(CLOSED_MS);
    },
  };
}
