import type { Project } from "../store/project";

export function upkeepNotices(_project: Project): string[] {
  return [];
}
