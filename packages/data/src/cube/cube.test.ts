import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { averagePairs } from "../arrays/average-pairs";
import { countTo, scatter } from "../arrays/columns";
import { countCodes, withUnknown } from "../arrays/groups";
import { combineCodes, crossCodes, findPair } from "../arrays/pairs";
import { orderBy, placeRows, sortRows } from "../arrays/sort";
import { dataset, findNamed, groupRows, ITEM, levelsOf, rollUp, selectRows, USER } from "../index";
import { bandNames, bandOf, quantileCuts } from "./bands";
import { calendarCode, timeDimension } from "./calendar";
import { labelOf } from "./cube";
import { codesAt, rollsUpTo } from "./levels";
import { activityOf, measuresOf } from "./measures";
import { scaleOf } from "./rows";
import { project, rowsIn, segmentName } from "./segments";

const rows = [
  { user: "ana", item: "Up", rating: 5, city: "Lyon", at: "2024-06-01T20:00" },
  { user: "ana", item: "Up", rating: 2, city: "Turin", at: "2024-06-03T09:00" },
  { user: "bo", item: "Up", rating: 4, city: "Nice", at: "2024-06-02T21:00" },
  { user: "bo", item: "Heat", rating: 1, city: "", at: "2024-12-25T03:00" },
];
const city = [
  { city: "Lyon", country: "France", coast: false },
  { city: "Nice", country: "France", coast: true },
  { city: "Turin", country: "Italy", coast: false },
];
const data = dataset(rows, {
  context: ["city", "at"],
  attributes: { city },
  items: [{ item: "Up", title: "Up!", released: "2024-05-31" }],
});
const level = (name) => findNamed("level", levelsOf(data.space), name);

describe("groups", () => {
  const pairs = fc.array(fc.tuple(fc.integer({ min: -1, max: 4 }), fc.integer({ min: -1, max: 4 })));
  const codings = (list) => [0, 1].map((k) => ({ codes: Int32Array.from(list, (pair) => pair[k]), count: 5 }));

  test("each group holds its rows in order", () => {
    fc.assert(
      fc.property(pairs, (list) => {
        const [{ codes }] = codings(list);
        const { offsets, rows } = groupRows(codes, 5);
        for (let code = 0; code < 5; code++) {
          const expected = [...codes.keys()].filter((row) => codes[row] === code);
          expect([...rows.subarray(offsets[code], offsets[code + 1])]).toEqual(expected);
          expect(countCodes(codes, 5)[code]).toBe(expected.length);
        }
      }),
    );
  });

  test("the counting sorts agree with a comparison sort", () => {
    fc.assert(
      fc.property(pairs, fc.boolean(), fc.constantFrom(5, 5000), (given, presorted, count) => {
        const list = presorted ? given.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]) : given;
        const [first, second] = codings(list);
        const byFirst = [...list.keys()].sort((a, b) => list[a][0] - list[b][0]);
        expect([...orderBy({ ...first, count })]).toEqual(byFirst);

        const known = byFirst.filter((row) => !list[row].includes(-1));
        const expected = known.sort((a, b) => list[a][0] - list[b][0] || list[a][1] - list[b][1]);
        const { rows, indices } = sortRows(first, second);
        expect([...rows]).toEqual(expected);
        expect([...indices]).toEqual(expected.map((row) => list[row][1]));

        const { places } = placeRows(withUnknown(first));
        expect([...scatter(countTo(list.length), places, new Int32Array(list.length))]).toEqual(byFirst);
      }),
    );
  });

  test("each pair gets the mean and the count of its rows", () => {
    fc.assert(
      fc.property(pairs, (list) => {
        const averaged = averagePairs(...codings(list), Float64Array.from(list.keys()));
        const known = list.filter((pair) => !pair.includes(-1));
        expect(averaged.means).toHaveLength(new Set(known.map(String)).size);
        for (const pair of known) {
          const own = [...list.keys()].filter((row) => String(list[row]) === String(pair));
          const found = findPair(averaged, ...pair);
          expect([averaged.rows[found], averaged.counts[found]]).toEqual([own[0], own.length]);
          expect(averaged.means[found]).toBeCloseTo(own.reduce((sum, row) => sum + row) / own.length, 9);
        }
      }),
    );
  });

  test("known pairs are numbered in sorted order, and can be found again", () => {
    fc.assert(
      fc.property(pairs, (list) => {
        const crossed = crossCodes(...codings(list));
        const sorted = [...new Set(list.filter((pair) => !pair.includes(-1)).map(String))].sort();
        expect([...crossed.codes]).toEqual(list.map((pair) => sorted.indexOf(String(pair))));
        for (let k = 0; k < 25; k++)
          expect(findPair(crossed, k % 5, Math.floor(k / 5))).toBe(sorted.indexOf(`${k % 5},${Math.floor(k / 5)}`));
        expect(combineCodes(list.length, codings(list)).count).toBe(new Set(list.map(String)).size);
      }),
    );
  });
});

test("no band is empty, and bands keep the order of their numbers", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 1, size: "medium" }), (numbers) => {
      const cuts = quantileCuts(Float64Array.from([...numbers, Number.NaN]));
      const bands = numbers.toSorted((a, b) => a - b).map((number) => bandOf(cuts, number));
      expect([...new Set(bands)]).toEqual([...bandNames(cuts).keys()]);
      expect(cuts.length).toBeLessThan(8);
    }),
  );
});

test("the calendar agrees with Intl, before 1970 too", () => {
  const { members } = timeDimension("at");
  const weekday = new Intl.DateTimeFormat("en", { weekday: "long", timeZone: "UTC" });
  fc.assert(
    fc.property(fc.date({ min: new Date("1900"), max: new Date("2100"), noInvalidDate: true }), (date) => {
      const part = ["night", "morning", "afternoon", "evening"][Math.floor(date.getUTCHours() / 6)];
      const season = ["Dec-Feb", "Mar-May", "Jun-Aug", "Sep-Nov"]["001112223330"[date.getUTCMonth()]];
      expect(members[calendarCode(date.getTime())]).toBe(`${weekday.format(date)} ${part} ${season}`);
    }),
  );
});

test("an attribute table declares a hierarchy", () => {
  expect([...codesAt(level("country"), data).codes]).toEqual([0, 1, 0, -1]);
  expect(rollsUpTo(level("city"), level("country"))).toBe(true);
  expect(rollsUpTo(level("coast"), level("country"))).toBe(false);
  expect(rollsUpTo(level("at.weekday"), level("weekend"))).toBe(true);
  expect(() => level("city.contry")).toThrow('Did you mean "city.country"?');
});

test("a segment holds the rows that meet all its conditions", () => {
  const segment = [
    { level: level("country"), value: 0 },
    { level: level("weekend"), value: 1 },
  ];
  expect(segmentName(segment)).toBe("city.country is France and at.weekend is weekend");
  const part = selectRows(data, rowsIn(segment, data));
  expect([...part.ratings]).toEqual([5, 4]);
  expect(scaleOf(part)).toEqual([4, 5]);
});

test("rolling up and projecting average the ratings that meet", () => {
  expect([...rollUp(data, [level("country")]).means]).toEqual([1, 4.5, 2]);
  expect([...project(data, [USER, ITEM]).ratings]).toEqual([3.5, 4, 1]);
  expect([...project(data, [USER, 2]).ratings]).toEqual([5, 2, 4]);
});

test("days since release are derived, and a label stands in for an id", () => {
  const since = findNamed("measure", measuresOf(data.space), "days since item.released");
  expect([...since.read(data)]).toEqual([44 / 24, 81 / 24, 69 / 24, Number.NaN]);
  expect([...activityOf(data, ITEM).numbers]).toEqual([3, 1]);
  expect([0, 1].map((item) => labelOf(data.space.dimensions[ITEM], item))).toEqual(["Up!", "Heat"]);
});
