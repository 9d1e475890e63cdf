/** A share, kept as counts so that several can be pooled. */
export type Share = { part: number; whole: number };

export type Score = {
  /** What was measured. Scores under one heading are pooled. */
  heading: string;
  figures: Record<string, Share>;
  /** The cases behind the figures that deserve a look. */
  details: string[];
};

export function shareOf<Item>(items: readonly Item[], counts: (item: Item) => unknown): Share {
  return { part: items.filter(counts).length, whole: items.length };
}

export function pool(scores: readonly Score[]): Score["figures"] {
  const pooled: Score["figures"] = {};
  for (const [name, { part, whole }] of scores.flatMap(({ figures }) => Object.entries(figures)))
    pooled[name] = { part: part + (pooled[name]?.part ?? 0), whole: whole + (pooled[name]?.whole ?? 0) };
  return pooled;
}

export function formatFigures(figures: Score["figures"]): string {
  return Object.entries(figures)
    .map(
      ([name, { part, whole }]) => `${name} ${whole ? (part / whole).toFixed(3) : "-"} (${+part.toFixed(1)}/${whole})`,
    )
    .join("  ");
}
