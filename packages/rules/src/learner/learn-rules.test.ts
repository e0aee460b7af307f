import { createRandom } from "@ctxrec/stats";
import fc from "fast-check";
import { expect, test } from "vitest";
import { learnRules } from "./learn-rules";

const TAGS = ["a", "b", "c", "d", "e", "f", "g", "h"];

function tableOf(size, seed, classOf) {
  const random = createRandom(seed);
  return Array.from({ length: size }, () => {
    const row = {
      tags: TAGS.filter(() => random.uniform() < 0.4),
      colour: ["red", "green", "blue", "grey"][random.below(4)],
      size: random.below(20),
      noise: random.uniform(),
    };
    return { ...row, class: classOf(row, random) };
  });
}

const planted = ({ tags, colour, size }) =>
  (tags.includes("a") && !tags.includes("b")) || (colour === "red" && size >= 12);
const shapeOf = ({ tests }) =>
  tests
    .map(({ column, operator, value }) => `${column} ${operator} ${value}`)
    .sort()
    .join(" & ");

test.each([1, 2, 3, 4])("recovers planted rules when a tenth of the labels are wrong (table %i)", (seed) => {
  const table = tableOf(4000, seed, (row, random) => (planted(row) !== random.uniform() < 0.1 ? "yes" : "no"));
  const { rules, otherwise } = learnRules(table, { target: "class" });
  expect(rules.map(shapeOf).sort()).toEqual(["colour is red & size >= 12", "tags has a & tags lacks b"]);
  expect(otherwise).toBe("no");
  for (const { precision } of rules) expect(Math.abs(precision - 0.9)).toBeLessThan(0.05);
});

test("leaves negative tests out when asked", () => {
  const table = tableOf(1000, 1, planted);
  const { rules } = learnRules(table, { target: "class", negativeTests: false });
  expect(rules.length).toBeGreaterThan(0);
  expect(rules.map(shapeOf).join()).not.toContain("lacks");
});

test.each([1, 2, 3, 4, 5])("learns no rule from noise (table %i)", (seed) => {
  const table = tableOf(3000, seed, (_, random) => random.uniform() < 0.3);
  expect(learnRules(table, { target: "class" }).rules).toEqual([]);
});

test("a higher loss ratio trades recall for precision", () => {
  const [training, held] = [1, 2].map((seed) =>
    tableOf(5000, seed, ({ size }, random) => random.uniform() < size / 22),
  );
  const [low, middle, high] = [0.5, 2, 4].map((lossRatio) => {
    const list = learnRules(training, { target: "class", lossRatio });
    const said = held.filter((row) => list.classify(row) === "true");
    const hits = said.filter((row) => row.class).length;
    return { precision: hits / said.length, recall: hits / held.filter((row) => row.class).length };
  });
  for (const [loose, strict] of [
    [low, middle],
    [middle, high],
  ]) {
    expect(strict.precision).toBeGreaterThan(loose.precision + 0.03);
    expect(strict.recall).toBeLessThan(loose.recall - 0.05);
  }
});

test("learns the rarest class first, and leaves the commonest as the default", () => {
  const table = tableOf(600, 1, ({ size }) => (size <= 1 ? "tiny" : size <= 6 ? "small" : "large"));
  const { rules, otherwise } = learnRules(table, { target: "class" });
  expect(rules.map(({ text }) => text)).toEqual(["tiny if size is at most 1", "small if size is at most 6"]);
  expect(rules[1]).toMatchObject({ covered: table.filter((row) => row.class === "small").length, precision: 1 });
  expect(otherwise).toBe("large");
});

test("a test on a missing value fails, even a negative one", () => {
  const list = learnRules(
    tableOf(600, 1, ({ tags, size }) => !tags.includes("a") && size <= 9),
    { target: "class" },
  );
  expect(list.classify({ tags: ["never seen"], size: 3 })).toBe("true");
  expect(list.classify({ tags: null, size: 3 })).toBe("false");
  expect(list.classify({ tags: [], size: Number.NaN })).toBe("false");
  expect(list.classify({})).toBe("false");
});

test("shows a date as a date", () => {
  const table = tableOf(300, 1, ({ size }) => size >= 15).map((row) => ({
    day: new Date(Date.UTC(2024, 0, 1 + row.size)),
    late: row.class,
  }));
  expect(learnRules(table, { target: "late" }).rules[0].text).toBe("true if day is at least 2024-01-16");
});

test("names what is wrong with its input", () => {
  expect(() => learnRules([{ label: 1 }], { target: "lable" })).toThrow('Did you mean "label"?');
  expect(() => learnRules([], { target: "y" })).toThrow("nothing to learn from");
  expect(() => learnRules([{ y: 1 }], { target: "y", lossRatio: 0 })).toThrow("lossRatio");
  expect(() =>
    learnRules(
      [
        { y: 1, x: ["a"] },
        { y: 0, x: 3 },
      ],
      { target: "y" },
    ),
  ).toThrow('row 2: "x" must be an array');
});

test("classifies as its printed tests say, on any table", () => {
  const holds = (cell, { operator, value }) =>
    cell !== null &&
    {
      is: () => cell === value,
      has: () => cell.includes(value),
      lacks: () => !cell.includes(value),
      "<=": () => cell <= value,
      ">=": () => cell >= value,
    }[operator]();
  const row = fc.record({
    set: fc.option(fc.subarray(TAGS.slice(0, 3))),
    kind: fc.option(fc.constantFrom("__proto__", "x", "y")),
    number: fc.option(fc.double({ noNaN: true })),
  });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 120, size: "max" }), (rows) => {
      const table = rows.map((row) => ({
        ...row,
        y: row.kind === "x" ? 0 : row.number > 0 || row.set?.length === 0 ? 1 : 2,
      }));
      const list = learnRules(table, { target: "y" });
      for (const row of table) {
        const first = list.rules.find(({ tests }) => tests.every((test) => holds(row[test.column], test)));
        expect(list.classify(row)).toBe(first?.label ?? list.otherwise);
      }
    }),
    { numRuns: 40 },
  );
});

test("leaves out rows without a class", () => {
  const table = tableOf(400, 1, ({ size, colour }) => (colour === "red" ? null : size >= 15));
  const { rules } = learnRules(table, { target: "class" });
  expect(rules).toMatchObject([
    { text: "true if size is at least 15", covered: table.filter((row) => row.class).length, precision: 1 },
  ]);
});
