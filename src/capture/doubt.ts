import { findMemory } from "../recall/catalog";
import { withIndex } from "../recall/memory-index";
import { marks } from "../store/marks";
import type { Project } from "../store/project";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";

/** Flags a memory as wrong, for a person to settle. Its file is not touched. Returns its full id. */
export function reportMemory(project: Project, reference: string, reason: string): string {
  const { id } = withIndex(project, (index) => findMemory(index, reference));
  marks.update(project, ({ byId }) => {
    byId[id] = { ...byId[id], reported: oneLine(redact(reason), 300) || "no reason given" };
  });
  return id;
}
