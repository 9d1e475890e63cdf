import { toDay } from "../memory/dates";
import type { Owner } from "../store/lock";
import { type Project, userState } from "../store/project";
import { defineState } from "../store/state";
import type { Backend, Failure, Reply } from "./backend";

export type Purpose = "capture" | "cues" | "rewrite";

export type Spend = { calls: number; inputTokens: number; outputTokens: number };

/** How a back end has been doing. Times are in epoch milliseconds. */
export type Health = {
  lastSuccess?: number;
  lastFailure?: Failure & { at: number };
  /** In a row, up to now. */
  failures: number;
};

type Ledger = { byDay: Record<string, Spend>; health: Record<string, Health> };

/** Of the daily cap. Cues and rewrites leave it alone, so that they never crowd out capture. */
const CAPTURE_SHARE = 1 / 3;
const FIRST_BACK_OFF_MS = 5 * 60_000;
/** A login that was mended is noticed within this long. */
const LONGEST_BACK_OFF_MS = 2 * 60 * 60_000;
const DAYS_KEPT = 31;

const ledger = defineState<Ledger>("model.json", () => ({ byDay: {}, health: {} }));

export function spentToday(): Spend {
  return today(ledger.read(userState()));
}

export function healthOf(backend: Backend, purpose: Purpose): Health {
  return healthIn(ledger.read(userState()), backend, purpose);
}

export function backOffMs(failures: number): number {
  return FIRST_BACK_OFF_MS * 2 ** (failures - 1);
}

/** Whether a call could be made now. One who `insists` need not sit out the back-off after a failure. */
export function hasRoom(backend: Backend, purpose: Purpose, insists = false): boolean {
  return allows(ledger.read(userState()), backend, purpose, insists);
}

/** Counts a call before it is made, so that neither a crash nor a parallel worker gets past the cap. */
export function reserveCall(project: Project, backend: Backend, purpose: Purpose, insists = false): boolean {
  return ledger.update(ownerFor(project), (data) => {
    if (!allows(data, backend, purpose, insists)) return false;
    today(data).calls++;
    for (const day of Object.keys(data.byDay).slice(0, -DAYS_KEPT)) delete data.byDay[day];
    return true;
  });
}

export function recordCall(project: Project, backend: Backend, purpose: Purpose, reply: Reply): Health {
  const { usage, retries = 0, failure } = reply;
  return ledger.update(ownerFor(project), (data) => {
    today(data).calls += retries;
    today(data).inputTokens += Number(usage?.input_tokens) || 0;
    today(data).outputTokens += Number(usage?.output_tokens) || 0;
    const health = healthIn(data, backend, purpose);
    const at = Date.now();
    return Object.assign(
      health,
      failure ? { lastFailure: { ...failure, at }, failures: health.failures + 1 } : { lastSuccess: at, failures: 0 },
    );
  });
}

function allows(data: Ledger, backend: Backend, purpose: Purpose, insists: boolean): boolean {
  const { failures, lastFailure } = healthIn(data, backend, purpose);
  const waited = Math.abs(Date.now() - (lastFailure?.at ?? 0));
  if (!insists && failures > 0 && waited < Math.min(backOffMs(failures), LONGEST_BACK_OFF_MS)) return false;
  return today(data).calls < backend.cap - (purpose === "capture" ? 0 : Math.ceil(backend.cap * CAPTURE_SHARE));
}

function today({ byDay }: Ledger): Spend {
  const day = toDay();
  byDay[day] ??= { calls: 0, inputTokens: 0, outputTokens: 0 };
  return byDay[day];
}

/** Rewrites have a record of their own: missing their short deadline says nothing about capture. */
function healthIn({ health }: Ledger, { kind, model }: Backend, purpose: Purpose): Health {
  const name = `${kind} ${model}${purpose === "rewrite" ? " rewrite" : ""}`;
  health[name] ??= { failures: 0 };
  return health[name];
}

function ownerFor({ deadline }: Project): Owner {
  return { ...userState(), deadline };
}
