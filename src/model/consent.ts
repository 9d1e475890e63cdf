import type { Project } from "../store/project";

export function consentNotices(_project: Project): string[] {
  return [];
}
