import { basename } from "node:path";
import { readRecords, sizeOf } from "../store/files";
import { usage } from "../store/marks";
import type { Project } from "../store/project";
import { listSessionLogs, type SessionEvent } from "../store/session-log";

/** Counts the injections that recalling hooks could only append, each of them once. */
export function foldUsage(project: Project): void {
  const logs = listSessionLogs(project).map((path) => ({ path, name: basename(path), bytes: sizeOf(path) }));
  const known = usage.read(project).folded;
  if (logs.every(({ name, bytes }) => known[name]?.bytes === bytes)) return;
  usage.update(project, (data) => {
    const { byId, folded } = data;
    data.folded = {};
    for (const { path, name, bytes } of logs) {
      const before = folded[name] ?? { bytes: 0, events: 0 };
      const fresh = before.bytes === bytes ? [] : readRecords<SessionEvent>(path).slice(before.events);
      data.folded[name] = { bytes, events: before.events + fresh.length };
      for (const { kind, at, ids = [], again = [] } of fresh) {
        for (const id of [...ids, ...again].filter((id) => !id.startsWith("facts "))) {
          const { recalls = 0, lastAt = 0 } = byId[id] ?? {};
          byId[id] = { recalls: recalls + (kind === "start" ? 0 : 1), lastAt: Math.max(lastAt, at) };
        }
      }
    }
  });
}
