export interface Cut {
  /** Rows at or above this confidence are called liked. */
  readonly confidence: number;
  readonly precision: number;
  readonly recall: number;
}

/** For each recall floor, in rising order, the most precise cut that reaches it. Tied rows stay on one side. */
export function bestCuts(
  { confidence, truth }: { readonly confidence: Float64Array; readonly truth: ArrayLike<number> },
  floors: readonly number[],
): Cut[] {
  const all = confidence.toSorted();
  const liked = confidence.filter((_, row) => truth[row] === 1).sort();
  const cuts: Cut[] = [];
  let best: Cut = { confidence: -Infinity, precision: 0, recall: 1 };
  for (let missed = 0, below = 0; missed < liked.length; missed++) {
    if (liked[missed] === liked[missed - 1]) continue;
    while (all[below] < liked[missed]) below++;
    const hits = liked.length - missed;
    while (hits / liked.length < floors[floors.length - 1 - cuts.length]) cuts.unshift(best);
    const precision = hits / (all.length - below);
    if (precision > best.precision) best = { confidence: liked[missed], precision, recall: hits / liked.length };
  }
  return [...floors.slice(cuts.length).map(() => best), ...cuts];
}
