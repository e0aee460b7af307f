import type { Estimator, Model, Run } from "@ctxrec/core";
import { type Dataset, keepDimensions, project, rowsIn, type Segment, selectRows } from "@ctxrec/data";

/** The ratings of a segment, on the kept dimensions (Adomavicius and Tuzhilin, eq. 3). */
export const reduce = (data: Dataset, segment: Segment, kept: readonly number[]): Dataset =>
  project(segment.length > 0 ? selectRows(data, rowsIn(segment, data)) : data, kept);

/** Undefined if there is nothing to learn from. */
export const fitAny = async (estimator: Estimator, data: Dataset, run: Run): Promise<Model | undefined> => {
  await run.tick(0);
  return data.size > 0 ? estimator.fit(data, run) : undefined;
};

/** The same rows with only the kept dimensions. Unlike a projection, it merges and drops nothing. */
export const onKept = (data: Dataset, kept: readonly number[]): Dataset => ({
  ...keepDimensions(data, kept),
  space: { ...data.space, dimensions: kept.map((d) => data.space.dimensions[d]) },
  ratings: data.ratings,
});
