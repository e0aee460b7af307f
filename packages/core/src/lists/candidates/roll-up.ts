import type { Target } from "../targets";
import type { Grid } from "./grid";
import type { Scored } from "./score";

/**
 * The mean key and score of each combination of the targets' values, over the cells that are not struck out. The last
 * target changes fastest. A cell with a set of values counts toward each of them.
 */
export function rollUpGrid({ cells }: Grid, { keys, scores }: Scored, targets: readonly Target[]): Scored {
  const size = targets.reduce((product, { values }) => product * values.length, 1);
  const [counts, keySums, scoreSums] = Array.from({ length: 3 }, () => new Float64Array(size));

  function add(cell: number, depth: number, group: number): void {
    if (depth === targets.length) {
      counts[group]++;
      keySums[group] += keys[cell];
      scoreSums[group] += scores[cell];
      return;
    }
    const { dimension, values, of, allowed } = targets[depth];
    for (const value of of(cells.codes[dimension][cell]))
      if (!allowed || allowed[value]) add(cell, depth + 1, group * values.length + value);
  }

  for (let cell = 0; cell < cells.size; cell++) if (!Number.isNaN(keys[cell])) add(cell, 0, 0);
  const means = (sums: Float64Array) => sums.map((sum, group) => sum / counts[group]);
  return { keys: means(keySums), scores: means(scoreSums) };
}

/** Each target's name and value in one of `rollUpGrid`'s combinations. */
export function valuesOf(group: number, targets: readonly Target[]): [name: string, value: string][] {
  let stride = targets.reduce((product, { values }) => product * values.length, 1);
  return targets.map(({ name, values }) => {
    stride /= values.length;
    return [name, values[Math.floor(group / stride) % values.length]];
  });
}
