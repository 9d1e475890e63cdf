export type Example = { inputs: number[]; label: boolean; weight: number };

const NEWTON_STEPS = 8;

/** Logistic regression with a ridge penalty, by Newton's method. The last weight is the bias. */
export function fitLogistic(examples: readonly Example[], penalty: number): number[] {
  const size = (examples[0]?.inputs.length ?? 0) + 1;
  let weights = new Array<number>(size).fill(0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    // Each row holds the Hessian's row, then the gradient's entry.
    const system = weights.map((weight, row) => {
      const ridge = row < size - 1 ? penalty : 1e-6;
      return Float64Array.from({ length: size + 1 }, (_, column) =>
        column === row ? ridge : column === size ? ridge * weight : 0,
      );
    });
    for (const { inputs, label, weight } of examples) {
      const values = [...inputs, 1];
      const chance = 1 / (1 + Math.exp(-values.reduce((sum, value, at) => sum + value * (weights[at] as number), 0)));
      const direction = [...values.map((value) => value * chance * (1 - chance)), chance - Number(label)];
      values.forEach((value, row) => {
        if (value !== 0) addScaled(system[row] as Float64Array, direction, value * weight);
      });
    }
    const change = solve(system);
    weights = weights.map((weight, at) => weight - (change[at] as number));
  }
  return weights;
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(system: Float64Array[]): number[] {
  system.forEach((pivot, at) => {
    for (const row of system) if (row !== pivot) addScaled(row, pivot, -(row[at] as number) / (pivot[at] as number));
  });
  return system.map((row, at) => (row.at(-1) as number) / (row[at] as number));
}

function addScaled(target: Float64Array, source: ArrayLike<number>, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] = (target[at] as number) + (source[at] as number) * factor;
}
