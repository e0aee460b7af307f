import { dataset } from "@ctxrec/core";
import { describe, expect, test } from "vitest";
import { agreement, cosine, cyclic, elapsed, gower, hierarchy, jaccard, msd, numeric, pearson } from "../index";

function distanceOn(data, name, distance, cap = 1000) {
  const dimension = data.space.dimensions.findIndex((each) => each.name === name);
  const prepared = distance.prepare({ data, dimension, residuals: data.ratings.map((rating) => rating - 3), cap });
  const { members } = data.space.dimensions[dimension];
  const point = (given) => (typeof given === "string" ? members.indexOf(given) : given);
  return {
    between: (a, b) => prepared.from(point(a))(point(b)),
    near: (a) => Array.from(prepared.near(point(a)), (member) => members[member]),
  };
}

describe("from ratings", () => {
  const profiles = {
    ana: { p: 5, q: 2, r: 5 },
    ben: { p: 4, q: 1 },
    cy: { p: 1, q: 5 },
    di: { r: 4, s: 1 },
    ed: { s: 3 },
  };
  const data = dataset(
    Object.entries(profiles).flatMap(([user, ratings]) =>
      Object.entries(ratings).map(([item, rating]) => ({ user, item, rating })),
    ),
  );

  test("pearson correlates the shared residuals, and shrinks", () => {
    // (2, −1) with (1, −2): 4/5, on two ratings.
    expect(distanceOn(data, "user", pearson({ shrinkage: 2 })).between("ana", "ben")).toBeCloseTo(1 - 0.8 * 0.5);
    expect(distanceOn(data, "user", pearson()).near("ana")).toEqual(["ben", "di"]);
  });

  test("cosine takes the raw ratings, of items too", () => {
    const expected = 1 - (5 * 2 + 4 * 1 + 1 * 5) / Math.sqrt(42 * 30);
    expect(distanceOn(data, "item", cosine({ shrinkage: 0 })).between("p", "q")).toBeCloseTo(expected, 5);
  });

  test("msd is in units of the ratings' variance", () => {
    const variance = 123 / 10 - 3.1 ** 2;
    expect(distanceOn(data, "user", msd({ shrinkage: 0 })).between("ana", "ben")).toBeCloseTo(
      1 - 1 / (1 + 1 / variance),
      5,
    );
  });

  test("agreement takes whole profiles, relative to the best match", () => {
    const { between } = distanceOn(data, "user", agreement({ shrinkage: 0 }));
    const [ben, di] = [4, 2].map((product) => product / Math.sqrt(9 * 5));
    expect(between("ana", "di")).toBeCloseTo(1 - di / (ben + 0.1), 5);
    expect([between("ana", "cy"), between("ana", "ed")]).toEqual([1, 1]);
  });
});

describe("from attributes", () => {
  const items = [
    { item: "a", city: "Lyon", country: "FR", price: 10.5, tags: ["spa", "pool"] },
    { item: "b", city: "Lyon", country: "FR", price: 30.5, tags: ["pool", "bar", "gym"] },
    { item: "c", city: "Nice", country: "FR", price: null, tags: ["bar"] },
    { item: "d", city: "Rome", country: "IT", price: 90.5, tags: ["spa"] },
    { item: "e", city: "Rome", country: "IT", price: 90.5, tags: ["bar"] },
    { item: "f", city: "Rome", country: "IT", price: 90.5, tags: ["bar"] },
    ...Array.from({ length: 60 }, (_, k) => ({
      item: `g${k}`,
      city: "Oslo",
      country: "NO",
      price: 50.5,
      tags: ["bar"],
    })),
  ];
  const data = dataset(
    items.map(({ item }) => ({ user: "ana", item, rating: 3 })),
    { items },
  );

  test("gower averages the attributes that both have", () => {
    const { between } = distanceOn(data, "item", gower());
    expect(between("a", "b")).toBeCloseTo((0 + 0 + 20 / 80 + 3 / 4) / 4);
    expect(between("a", "c")).toBeCloseTo((1 + 0 + 1) / 3);
  });

  test("jaccard compares sets alone", () => {
    expect(distanceOn(data, "item", jaccard()).between("a", "d")).toBe(0.5);
  });

  test("hierarchy counts the steps up to a shared level", () => {
    const { between } = distanceOn(data, "item", hierarchy());
    expect(["b", "c", "d"].map((other) => between("a", other))).toEqual([1 / 3, 2 / 3, 1]);
  });

  test("past the cap, the holders of rare values stay candidates", () => {
    const near = distanceOn(data, "item", jaccard(), 8).near("b");
    expect(near).toContain("a");
    expect(near).toHaveLength(8);
  });
});

describe("from values", () => {
  const data = dataset(
    Array.from({ length: 21 }, (_, k) => ({
      user: "ana",
      item: `i${k}`,
      rating: 3,
      hour: k + 0.5,
      when: new Date(1e12 + k * 5e4),
    })),
  );

  test("numeric is a share of the range", () => {
    expect(distanceOn(data, "hour", numeric()).between(3, 8)).toBe(0.25);
  });

  test("cyclic goes the short way round", () => {
    expect(distanceOn(data, "hour", cyclic()).between(23, 2)).toBeCloseTo(3 / 12);
    expect(distanceOn(data, "when", cyclic()).between(0, 42 * 3.6e6)).toBeCloseTo(6 / 12);
  });

  test("elapsed is logarithmic in seconds", () => {
    expect(distanceOn(data, "when", elapsed()).between(0, 9000)).toBeCloseTo(Math.log(10) / Math.log(1001));
  });
});
