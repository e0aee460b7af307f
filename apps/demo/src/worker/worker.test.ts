import { createRegistry, dataset, defineEstimator, definePlugin, estimators, perCell, train } from "@ctxrec/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { drillDown, openingView } from "../screens/explore/views";
import { because, shortened } from "./because";
import { catalogueOf } from "./catalogue";
import { axesOf, heatMap } from "./heat-map";
import { listFor } from "./lists";
import { readFiles } from "./read";

const rows = [
  { user: "ana", item: "Up", rating: 5, day: "Sat", label: "x" },
  { user: "ben", item: "Up", rating: 3, day: "Sat", label: "y" },
  { user: "ben", item: "Alien", rating: 1, day: "Sat", label: "x" },
  { user: "chen", item: "Heat", rating: 2, day: "Mon", label: "y" },
];
const items = [
  { item: "Up", genres: "Family|Comedy" },
  { item: "Alien", genres: "Horror|Comedy" },
  { item: "Heat", genres: "Horror" },
];
const data = dataset(rows, { items });

describe("a plugin that the demo has never heard of", () => {
  const steps = defineEstimator({
    id: "steps",
    description: "Each item scores a step above the last",
    options: z.strictObject({ step: z.number().default(1).describe("The step") }),
    create: ({ step }) => ({ fit: () => ({ score: perCell(([, item, day]) => 2 + step * item + Math.max(day, 0)) }) }),
  });
  const registry = createRegistry([definePlugin("steps", [steps])]);

  test("gets a form", () => {
    expect(catalogueOf(registry, data.space)).toMatchObject([
      { id: "steps", form: { step: { type: "number", default: 1, description: "The step" } } },
    ]);
  });

  test("gets lists of items and of contexts", async () => {
    const recommender = await train(registry.resolve(estimators, "steps"), data);
    const titles = (question) => listFor(recommender, { user: "ana", ...question }).entries.map(({ title }) => title);
    expect(titles({ context: {} })).toEqual(["Heat", "Alien"]);
    expect(titles({ item: "Up", context: {} })).toEqual(["Mon · x", "Mon · y", "Sat · x", "Sat · y"]);
    expect(titles({ item: "Up", context: { day: "Sat", label: "x" } })).toEqual([]);
  });

  test("is left out for a log, which it cannot learn from", () => {
    expect(catalogueOf(registry, { ...data.space, implicit: true })).toEqual([]);
  });
});

describe("the heat map", () => {
  const view = { rows: "item.genres", columns: "day", slices: [] };
  const map = heatMap(data, view);
  const tallies = ({ shown }) => Object.fromEntries(shown.map(({ label, count, mean }) => [label, [count, mean]]));

  test("counts a rating under each of its genres, but once in its column's total", () => {
    expect(tallies(map.rows)).toEqual({ Family: [2, 4], Comedy: [3, 3], Horror: [2, 1.5] });
    expect(tallies(map.columns)).toEqual({ Sat: [3, 3], Mon: [1, 2] });
    expect(map.cells.map((row) => row.map((cell) => cell?.mean))).toEqual([
      [4, undefined],
      [3, undefined],
      [1, 2],
    ]);
  });

  test("drills from a genre down to its films", () => {
    const axes = axesOf(data.space);
    expect(openingView(axes)).toEqual(view);
    const comedy = map.rows.shown.filter(({ label }) => label === "Comedy");
    expect(tallies(heatMap(data, drillDown(axes, view, comedy)).rows)).toEqual({ Up: [2, 4], Alien: [1, 1] });
  });
});

describe("reasons", () => {
  test("the line names the largest lift", () => {
    const reasons = [
      { text: "the average rating", effect: 3 },
      { text: "place is home", effect: -2 },
      { text: "how Up tends to be rated", effect: 0.5 },
    ];
    expect(because(reasons, "Up")).toBe("because of how it tends to be rated");
    expect(because([...reasons, { text: "Up, day is Sat", effect: 1 }], "Up")).toBe("because it gains when day is Sat");
  });

  test("a shortened list adds up to the same estimate", () => {
    const total = (reasons) => reasons.reduce((sum, { effect }) => sum + effect, 0);
    const reason = fc.record({ text: fc.string(), effect: fc.integer() });
    fc.assert(
      fc.property(fc.array(reason, { maxLength: 30, size: "max" }), (reasons) => {
        expect(shortened(reasons).length).toBeLessThanOrEqual(9);
        expect(total(shortened(reasons))).toBe(total(reasons));
      }),
    );
  });
});

describe("dropped files", () => {
  const RATINGS = "user,item,rating,city\nana,Up,5,Lyon\nben,Up,4,Rome";
  const read = (files) =>
    readFiles({ sheets: Object.entries(files).map(([name, text]) => ({ file: new File([text], name) })) });
  const rolesOf = async (files) => (await read(files)).upload.sheets.map(({ role }) => role);

  test("get their roles from their columns, in any order", async () => {
    const files = { a: "city,country\nLyon,FR\nRome,IT", b: "item,year\nUp,2009", c: RATINGS, d: "user,age\nana,30" };
    expect(await rolesOf(files)).toEqual(["city", "items", "ratings", "users"]);
  });

  test("or, with no header, from their names", async () => {
    const files = {
      "ratings.dat": "1::7::5::978300760\n2::7::3::978300761",
      "movies.dat": "7::Up (2009)::Family|Comedy\n8::Heat (1995)::Action",
    };
    expect(await rolesOf(files)).toEqual(["ratings", "items"]);
  });

  test("a lone file holds the ratings, whatever its name", async () => {
    expect(await rolesOf({ "users.csv": "user,item\nana,Up" })).toEqual(["ratings"]);
  });

  test("two files of ratings are refused by name", async () => {
    await expect(read({ "a.csv": RATINGS, "b.csv": RATINGS })).rejects.toThrow("a.csv and b.csv both hold ratings");
  });
});
