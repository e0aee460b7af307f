import { withWorkspace } from "@ctxrec/kernels";
import { simulate } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { catalogueOf } from "../design/catalogue";
import { Design } from "../design/design";
import { bayes } from "../index";
import { effortFor } from "./effort";
import { planFor } from "./plan";

const planAt = (rows, given = {}) =>
  withWorkspace({ threads: 1, work: 0 }, (workspace) => {
    const data = simulate({ rows, contexts: [], attributes: false, repeats: 0 });
    const options = bayes.options.parse(given);
    return planFor(new Design(workspace, catalogueOf(data.space), data), options, effortFor(data, options), 5);
  });

test.each([10_000, 200_000])("the default changes little on passing %i ratings", async (rows) => {
  const [below, above] = [await planAt(rows - 10), await planAt(rows + 10)];
  expect(above.map(({ name }) => name)).toEqual(below.map(({ name }) => name));
  below.forEach(({ sweeps, factors, weights }, k) => {
    expect(Math.abs(above[k].sweeps - sweeps)).toBeLessThanOrEqual(1);
    expect(Math.abs(above[k].factors - factors)).toBeLessThanOrEqual(8);
    expect(above[k].weights[0]).toBeCloseTo(weights[0], 3);
  });
});

test("a short chain that is asked for runs alone", async () => {
  expect((await planAt(1000, { sweeps: 20 })).map(({ name, sweeps }) => [name, sweeps])).toEqual([["full", 20]]);
});
