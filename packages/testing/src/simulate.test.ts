import { combineCodes } from "@ctxrec/data/internal";
import { codingOf, meanOf } from "@ctxrec/stats/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cinema, cinemaRows, SHAPES, simulate } from "./index";

test("any shape has the rows asked for, valid codes, and no cell twice", () => {
  const options = fc.record({
    shape: fc.constantFrom(...Object.values(SHAPES)),
    rows: fc.integer({ min: 1, max: 800 }),
    seed: fc.nat(),
    timestamps: fc.boolean(),
  });
  fc.assert(
    fc.property(options, ({ shape, rows, ...rest }) => {
      const data = simulate({ ...shape(rows), ...rest });
      const codings = data.codes.map((_, d) => codingOf(data, d));
      expect(combineCodes(data.size, codings).count).toBe(rows);
      expect(
        codings.every(({ codes, count }, d) => codes.every((code) => code < count && code >= (d < 2 ? 0 : -1))),
      ).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test("a seed fixes the data", () => {
  expect(simulate({ rows: 200 })).toEqual(simulate({ rows: 200 }));
  expect(simulate({ rows: 200 }).ratings).not.toEqual(simulate({ rows: 200, seed: 2 }).ratings);
});

test("more rows than pairs are refused", () => {
  expect(() => simulate({ rows: 7, users: 2, items: 3 })).toThrow("do not fit");
});

test("in the cinema, the kids turn horror from a treat into a mistake", () => {
  const { ratings, items } = cinemaRows();
  const horror = new Set(items.filter(({ genres }) => genres.startsWith("Horror")).map(({ item }) => item));
  const meanWith = (who) =>
    meanOf(
      Float64Array.from(
        ratings.filter((row) => row.companion === who && horror.has(row.item)),
        (row) => row.rating,
      ),
    );
  expect(meanWith("friends") - meanWith("kids")).toBeGreaterThan(1.5);
});

test("the cinema's attributes are read as their own types", () => {
  const types = cinema().space.dimensions.flatMap(({ attributes }) => attributes.map(({ type }) => type));
  expect(types).toEqual(["number", "category", "label", "set", "date"]);
});
