import type { Turn } from "../memory/types";
import { readRecords } from "./files";
import type { Owner } from "./lock";
import { listSessionLogs, logEvent, type SessionEvent } from "./session-log";
import { defineState } from "./state";

const pauses = defineState("pauses.json", () => ({ spans: [] as { from: number; until?: number }[] }));

export function isSwitchedOff(variable: "CARRYOVER" | "CARRYOVER_MODEL" = "CARRYOVER"): boolean {
  return /^(?:off|0|false|no)$/i.test(process.env[variable]?.trim() ?? "");
}

export function isPaused(owner: Owner): boolean {
  return pauses.read(owner).spans.some(({ until }) => until === undefined);
}

/** False when it already was so. */
export function setPaused(owner: Owner, paused: boolean): boolean {
  return pauses.update(owner, ({ spans }) => {
    const open = spans.find(({ until }) => until === undefined);
    if (paused === Boolean(open)) return false;
    if (open) open.until = Date.now();
    else spans.push({ from: Date.now() });
    // Marks the place in every known transcript too, so that a wrong clock lets nothing through.
    for (const log of listSessionLogs(owner)) {
      const last = readRecords<SessionEvent>(log).findLast((event) => event.transcript);
      if (last) logEvent(owner, { id: last.session, transcript: last.transcript }, { kind: "stop", off: !paused });
    }
    return true;
  });
}

/** A test for whether a turn, found at some byte of its transcript, was said while Carryover was off or paused. */
export function offTheRecord(owner: Owner, events: readonly SessionEvent[]): (turn: Turn, offset: number) => boolean {
  const { spans } = pauses.read(owner);
  const places = events.some((event) => event.off) ? events.filter((event) => event.size !== undefined) : [];
  // A fork repeats its parent's turns under a new id, and does not say who the parent is.
  const forkedAt = events.find((event) => event.inherits)?.at ?? 0;
  let firstOffAt: number | undefined;
  return (turn, offset) => {
    const time = Date.parse(turn.timestamp);
    if (time < forkedAt) {
      firstOffAt ??= firstTimeOff(owner);
      if (time >= firstOffAt) return true;
    }
    if (spans.some(({ from, until = Number.POSITIVE_INFINITY }) => time >= from && time <= until)) return true;
    const before = places.findLast(({ size = 0 }) => size <= offset);
    const after = places.find(({ size = 0 }) => size > offset);
    // The last reply may reach the transcript after its Stop, and an interrupted prompt has no Stop.
    const continuesOff = before?.off && (before.kind !== "stop" || turn.role === "assistant");
    return Boolean(after?.off || continuesOff);
  };
}

function firstTimeOff(owner: Owner): number {
  return listSessionLogs(owner)
    .flatMap((log) => readRecords<SessionEvent>(log, '"off":true').slice(0, 1))
    .reduce((first, { at }) => Math.min(first, at), Number.POSITIVE_INFINITY);
}
