import { withWorkspace } from "@ctxrec/kernels";
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GroupSums } from "../sampler/group-sums";
import { Residuals } from "../sampler/residuals";
import { defaultTerms } from "../terms/default-terms";
import { intercepts, isIntercept } from "../terms/term";
import { catalogueOf } from "./catalogue";
import { Design } from "./design";

const shapes = fc.record({
  rows: fc.constant(3000),
  users: fc.integer({ min: 60, max: 400 }),
  contexts: fc.array(fc.integer({ min: 2, max: 7 }), { maxLength: 3 }),
  unknown: fc.constantFrom(0, 0.3),
  repeats: fc.constantFrom(0, 1),
  timestamps: fc.boolean(),
  seed: fc.nat(1000),
});

const withDesign = (shape, job) =>
  withWorkspace({ threads: 1, work: 0 }, (workspace) => {
    const data = simulate(shape);
    return job(new Design(workspace, catalogueOf(data.space), data));
  });

test("on its margin, a term sums and moves the residuals as it would on the rows", async () => {
  let collapsed = 0;
  const holds = (design) => {
    const terms = defaultTerms(design.catalogue).filter(isIntercept);
    design.prepare(terms, false);
    const residuals = new Residuals(design);
    const expected = Array.from(residuals.values, (_, row) => Math.sin(row));
    residuals.values.set(expected);
    const blocks = terms.map((term) => {
      const margin = design.margins.of(term);
      const layer = residuals.layerOf(margin);
      const groupSums = new GroupSums(residuals, layer, margin.groupsOf(term.by), margin.isLedBy(term.by[0]));
      return { term, layer, groupSums };
    });
    for (const { term, layer, groupSums } of blocks) {
      const { codes, count } = design.rows.codingOf(term.by);
      const [sums, counts] = [Array(count).fill(0), Array(count).fill(0)];
      codes.forEach((code, row) => {
        if (code < 0) return;
        sums[code] += expected[row];
        counts[code]++;
        expected[row] -= Math.cos(code) / 10;
      });

      residuals.turnTo(layer);
      groupSums.collect();
      expect([[...groupSums.totals], [...design.countsOf(term.by)]]).toEqual([counts, counts]);
      expect(sums.every((sum, code) => Math.abs(sum - groupSums.sums[code]) < 0.05)).toBe(true);
      groupSums.sums.set(sums.map((_, code) => Math.cos(code) / 10));
      groupSums.subtractChanges();
      collapsed += Number(layer !== residuals);
    }
    residuals.turnTo(residuals);
    expect(expected.every((value, row) => Math.abs(value - residuals.values[row]) < 1e-4)).toBe(true);
  };
  await fc.assert(
    fc.asyncProperty(shapes, (shape) => withDesign(shape, holds)),
    { numRuns: 8, seed: 1 },
  );
  expect(collapsed).toBeGreaterThan(50);
});

test("a margin by profile tells a user's group, but not the user", () =>
  withDesign({ rows: 6000, items: 60, users: 300 }, ({ margins, rows }) => {
    const margin = margins.of(intercepts("item", "user.group"));
    expect(margin.size).toBeLessThan(rows.size / 2);
    expect(["user.group", "user"].map((key) => margins.canTell(margin, intercepts(key)))).toEqual([true, false]);
  }));
