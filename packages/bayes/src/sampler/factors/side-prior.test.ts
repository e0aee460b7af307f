import { fillNormal, withWorkspace } from "@ctxrec/kernels";
import { simulate } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { catalogueOf } from "../../design/catalogue";
import { Design } from "../../design/design";
import { sideFeatures } from "./side-features";
import { slicesOf } from "./side-prior";

test("the ridge regression is the same in the wider chunks of a large fit", () =>
  withWorkspace({ threads: 1, work: 0 }, (workspace) => {
    const data = simulate({ rows: 1000 });
    const design = new Design(workspace, catalogueOf(data.space), data);
    design.prepare([], true);
    const { starts, arrays } = sideFeatures(design, 0);
    const [width, height, featureCount] = [24, design.userOffsets.length - 1, starts.at(-1)];
    const zeros = (rows) => workspace.floats(rows * width);
    const [targets, jitter] = [zeros(height), zeros(featureCount)];
    fillNormal(workspace, targets, 1);
    fillNormal(workspace, jitter, 2);
    const penalties = workspace.floats(featureCount).fill(2);
    const [narrow, wide] = [10, 1e6].map((rows) => {
      const own = { fitted: zeros(height), weights: zeros(featureCount), work: zeros(height) };
      const args = { ...arrays, ...own, width, height, featureCount, penalties, targets, jitter };
      workspace.run("sweepSparseRidge", slicesOf(width, rows), args);
      return [...own.fitted, ...own.weights];
    });
    expect(slicesOf(width, 1e6)).toEqual([0, 2, 3]);
    expect(narrow.filter(Boolean).length).toBe(narrow.length);
    expect(wide).toEqual(narrow);
  }));
