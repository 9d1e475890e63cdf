import type { Project } from "../store/project";

export function runUpkeep(_project: Project, _options: { waits: boolean }): void {}
