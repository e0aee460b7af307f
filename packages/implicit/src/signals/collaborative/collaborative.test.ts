import { createRun } from "@ctxrec/core/internal";
import { countCodes, runningTotals } from "@ctxrec/data/internal";
import { withWorkspace } from "@ctxrec/kernels";
import { rankerKernels } from "@ctxrec/kernels/internal";
import { createRandom, LeastSquares, Overlay } from "@ctxrec/stats";
import { invertSymmetric } from "@ctxrec/stats/internal";
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { choicesOf, strengthsOf } from "../../events/choices";
import { eventsOf } from "../../events/events";
import { revisionOf } from "../../events/revision";
import { fitFactors, foldIn } from "./als";
import { fitNeighbours } from "./co-occurrence";
import { invert } from "./invert";
import { linked, MOST_LINKS, restoredLinks, savedLinks } from "./links";

const range = (count) => [...Array(count).keys()];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const inWorkspace = (job) => withWorkspace({ threads: 1, work: 0, kernels: rankerKernels }, job);

test.each([8, 32, 40, 72])("the sweep operator inverts a matrix of %i rows as Cholesky does", async (width) => {
  const { normal } = createRandom(width);
  const rows = range(2 * width).map(() => range(width).map(() => normal()));
  const gram = Float64Array.from(range(width ** 2), (k) =>
    sum(rows.map((x) => x[k % width] * x[Math.floor(k / width)])),
  );
  const inverse = new Float32Array(gram.length);
  await inWorkspace((workspace) => invert(workspace, gram, width, inverse));
  const errors = invertSymmetric(gram, width).map((value, k) => Math.abs(value - inverse[k]));
  expect(Math.max(...errors)).toBeLessThan(1e-5);
});

test("a fit ends within 1% of each user's exact factors, and a fold-in finds them", async () => {
  const data = simulate({ implicit: true, rows: 8000, users: 150, items: 300 });
  const { events } = eventsOf(data, new Float32Array(data.ratings));
  const choices = choicesOf(events, events.offsets);
  const settings = { factors: 24, confidence: 6, penalty: 0.22, sweeps: 4, typical: 1, ceiling: 3 };
  const factors = await inWorkspace((workspace) =>
    fitFactors(workspace, { audiences: choices, choices }, 300, settings, createRun()),
  );
  const strengths = strengthsOf(choices.values, settings, new Float32Array(choices.values.length));
  for (const user of range(150)) {
    const own = (column) => column.subarray(choices.offsets[user], choices.offsets[user + 1]);
    const equations = new LeastSquares(24, factors.ridge * own(strengths).length, factors.precision);
    for (const [k, strength] of own(strengths).entries())
      equations.add(factors.tables[1], 24 * own(choices.indices)[k], 6 * strength, 1 + 6 * strength);
    const exact = equations.solve();
    const errorOf = (found) => Math.hypot(...exact.map((value, k) => value - found[k])) / Math.hypot(...exact);
    expect(errorOf(factors.tables[0].subarray(24 * user))).toBeLessThan(0.01);
    expect(errorOf(foldIn(factors, own(choices.indices), own(strengths)))).toBeLessThan(1e-5);
  }
});

test("neighbours follow their equations, also across batches of a wide catalogue", async () => {
  const items = 33_000;
  const history = fc.uniqueArray(fc.constantFrom(...range(12).map((k) => 32_762 + k)), { size: "medium" });
  const property = fc.asyncProperty(fc.array(history, { maxLength: 6 }), async (users) => {
    const choices = {
      offsets: runningTotals(Int32Array.from(users, ({ length }) => length)),
      indices: new Int32Array(users.flat()),
    };
    const popularity = countCodes(choices.indices, items);
    const { offsets, indices, values } = await inWorkspace((workspace) =>
      fitNeighbours(workspace, choices, popularity, true, createRun()),
    );
    for (const a of new Set(users.flat())) {
      const theirs = users.filter((own) => own.includes(a));
      const found = [...indices.subarray(offsets[a], offsets[a + 1])];
      expect(found.toSorted()).toEqual([...new Set(theirs.flat())].filter((b) => b !== a).sort());
      for (const [k, b] of found.entries()) {
        const both = theirs.filter((own) => own.includes(b));
        const share = (count, power) =>
          expect.closeTo(count * (popularity[a] + 1) ** -0.5 * (popularity[b] + 1) ** power, 5);
        const steps = (sign) =>
          both.map((own) => sign * (own.indexOf(b) - own.indexOf(a))).filter((n) => n > 0 && n <= 8);
        expect([...values.subarray(3 * (offsets[a] + k), 3 * (offsets[a] + k + 1))]).toEqual([
          share(sum(both.map(({ length }) => (length + 1) ** -0.5)), -0.3),
          ...[1, -1].map((sign) => share(sum(steps(sign).map((n) => 0.7 ** (n - 1))), -0.25)),
        ]);
      }
    }
  });
  await fc.assert(property, { numRuns: 10 });
});

test("an item keeps its newest links and no more, in one update or many, and through a save", () => {
  const eventsWith = (items) => ({
    items: new Int32Array(items),
    weights: new Float32Array(items.length).fill(1),
    times: null,
  });
  const revisions = range(100).map((k) => revisionOf(eventsWith([0]), eventsWith([0, k + 1])));
  const popularity = new Int32Array(101);
  const atOnce = linked(new Overlay(), 3, popularity, revisions);
  const inTurn = revisions.reduce((links, each) => linked(links, 3, popularity, [each]), new Overlay());
  expect(atOnce.get(0).filter((_, k) => k % 4 === 0)).toEqual(range(MOST_LINKS).map((k) => 100 - k));
  for (const links of [inTurn, restoredLinks(savedLinks(atOnce, 3), 3)]) expect(links.get(0)).toEqual(atOnce.get(0));
});
