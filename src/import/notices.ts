import type { Project } from "../store/project";

export function importNotices(_project: Project): string[] {
  return [];
}
