import { buildDataset } from "@ctxrec/data/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drillDown, openingView } from "../screens/explore/views";
import { groupingsOf } from "./axes";
import { heatMap } from "./heat-map";
import { outlineOf } from "./outline";

const films = buildDataset(
  [
    { user: "ana", item: "Up", rating: 5, day: "Sat" },
    { user: "ben", item: "Up", rating: 3, day: "Sat" },
    { user: "ben", item: "Alien", rating: 1, day: "Sat" },
    { user: "chen", item: "Heat", rating: 2, day: "Mon" },
  ],
  {
    items: [
      { item: "Up", genres: "Family|Comedy" },
      { item: "Alien", genres: "Horror|Comedy" },
      { item: "Heat", genres: "Horror" },
    ],
  },
);
const view = { rows: "item.genres", columns: "day", slices: [] };

const mapOf = (reading, view) => heatMap(reading, groupingsOf(reading.data), { slices: [], ...view });
const tallies = ({ shown }) => Object.fromEntries(shown.map(({ label, count, mean }) => [label, [count, mean]]));
const counts = ({ cells }) => cells.map((row) => row.map((cell) => cell?.count ?? 0));

test("a rating counts under each of its genres, but once in its column's total", () => {
  const map = mapOf(films, view);
  expect(tallies(map.rows)).toEqual({ Comedy: [3, 3], Family: [2, 4], Horror: [2, 1.5] });
  expect(tallies(map.columns)).toEqual({ Mon: [1, 2], Sat: [3, 3] });
  expect(map.cells.map((row) => row.map((cell) => cell?.mean))).toEqual([
    [undefined, 3],
    [undefined, 4],
    [2, 1],
  ]);
});

test("a genre drills down to its films", () => {
  const axes = groupingsOf(films.data);
  expect(openingView(axes)).toEqual(view);
  const [comedy] = mapOf(films, view).rows.shown;
  expect(tallies(mapOf(films, drillDown(axes, view, [comedy])).rows)).toEqual({ Up: [2, 4], Alien: [1, 1] });
});

test("genres against genres shows the films with both, and drills down to them", () => {
  const both = { ...view, columns: "item.genres" };
  const map = mapOf(films, both);
  expect(counts(map)).toEqual([
    [3, 2, 1],
    [2, 2, 0],
    [1, 0, 2],
  ]);
  const drilled = drillDown(groupingsOf(films.data), both, [map.rows.shown[0], map.columns.shown[2]]);
  expect(tallies(mapOf(films, drilled).rows)).toEqual({ Alien: [1, 1] });
});

test("every event of a log counts, however often it repeats and whatever it weighs", () => {
  const row = fc.record({
    user: fc.constantFrom("ana", "ben"),
    item: fc.constantFrom("hat", "shoes"),
    event: fc.constantFrom("view", "purchase"),
  });
  const fifty = Array(50).fill({ user: "ana", item: "shoes", event: "view" });
  fc.assert(
    fc.property(fc.array(row), (more) => {
      const rows = [...fifty, ...more];
      const log = buildDataset(rows, { columns: { event: "event" } });
      expect(outlineOf(log, []).count).toBe(rows.length);
      const map = mapOf(log, { rows: "item", columns: "event" });
      const count = (item, event) => rows.filter((row) => row.item === item.label && row.event === event.label).length;
      expect(counts(map)).toEqual(map.rows.shown.map((item) => map.columns.shown.map((event) => count(item, event))));
    }),
    { numRuns: 20 },
  );
});

test.each([
  [["-2", "0.25", "0.5", "9", "10"]],
  [["Jan", "February", "Sept", "Dec"]],
  [["Monday", "Thu", "Fri", "Sunday"]],
  [["room 2", "room 10"]],
])("headings stand in the order %j", (values) => {
  const rows = values.toReversed().map((when) => ({ user: "ana", item: "Up", rating: 3, when }));
  const reading = buildDataset(rows, { types: { when: "category" } });
  expect(mapOf(reading, { rows: "when", columns: "item" }).rows.shown.map(({ label }) => label)).toEqual(values);
});
