import type { Estimator, Model, Run } from "@ctxrec/core";
import { type Dataset, selectRows } from "@ctxrec/data";
import { type Projection, project, rowsIn, type Segment } from "@ctxrec/data/internal";

/** The ratings of a segment, on the kept dimensions (Adomavicius and Tuzhilin, eq. 3). */
export const reduce = (data: Dataset, segment: Segment, kept: readonly number[]): Projection =>
  project(segment.length > 0 ? selectRows(data, rowsIn(segment, data)) : data, kept);

/** Undefined if there is nothing to learn from. */
export const fitAny = async (estimator: Estimator, data: Dataset, run: Run): Promise<Model | undefined> => {
  await run.tick(0);
  return data.size > 0 ? estimator.fit(data, run) : undefined;
};
