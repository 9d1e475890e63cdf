import { memoryById } from "../recall/catalog";
import { withIndex } from "../recall/memory-index";
import type { Project } from "../store/project";
import { checkHealth } from "../upkeep/health";
import { type Row, toRow } from "./listing";

const CONCERNS = ["conflicts", "drifted", "undermined", "stale", "unused"] as const;
const SHOWN = 10;

export type Concern = (typeof CONCERNS)[number];
export type Checkup = {
  total: number;
  /** Each with its first few memories. */
  concerns: { name: Concern; total: number; rows: (Row & { reason?: string })[] }[];
  problems: string[];
};

export function readCheckup(project: Project): Checkup {
  const health = checkHealth(project);
  const concerns = withIndex(project, (index) =>
    CONCERNS.map((name) => ({
      name,
      total: health[name].length,
      rows: health[name]
        .slice(0, SHOWN)
        .flatMap((id) => memoryById(index, id) ?? [])
        .map((memory) => ({ ...toRow(memory), reason: health.reasons[memory.id] })),
    })),
  );
  const problems = [
    ...health.secrets.map((path) => `${path}: it holds a secret`),
    ...health.problems,
    ...health.brokenLinks.map(({ path, problem }) => `${path}: ${problem}`),
  ];
  return { total: health.total, concerns, problems };
}
