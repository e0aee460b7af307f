// A tiny world, and an estimator whose every score can be worked out by hand.
import * as z from "zod";
import { dataset, defineEstimator, perCell, train } from "../src";

export const ratings = [
  { user: "ana", item: "alien", rating: 5, day: "Sat", companion: "friends" },
  { user: "ana", item: "up", rating: 4, day: "Sun", companion: "kids" },
  { user: "ben", item: "alien", rating: 2, day: "Sat", companion: "kids" },
  { user: "ben", item: "heat", rating: 1, day: "Sun", companion: "friends" },
  { user: "cy", item: "jaws", rating: 3, day: "Sat", companion: "friends" },
  { user: "cy", item: "big", rating: 3, day: "Sun", companion: "kids" },
];
export const items = [
  { item: "alien", title: "Alien", genres: ["Horror", "SciFi"], year: 1979, released: "1979-05-25" },
  { item: "up", title: "Up", genres: ["Family", "Comedy"], year: 2009, released: "2009-05-29" },
  { item: "heat", title: "Heat", genres: ["Crime"], year: 1995, released: "1995-12-15" },
  { item: "jaws", title: "Jaws", genres: ["Horror"], year: 1975, released: "1975-06-20" },
  { item: "big", title: "Big", genres: ["Comedy"], year: 1988, released: "1988-06-03" },
  { item: "new", title: "New", genres: ["Comedy"], year: 2024, released: "2024-01-05" },
];
export const users = [
  { user: "ana", town: "Ulm" },
  { user: "ben", town: "Bath" },
  { user: "cy", town: "Bath" },
  { user: "dee", town: "Bath" },
];
export const shop = () => dataset(ratings, { items, users, types: { year: "number", town: "category" } });

export const POINTS = {
  ...{ ana: 0.5, ben: -0.5, cy: 0, Sat: 0.25, Sun: 0, friends: 0, kids: 0.125 },
  ...{ alien: 3, up: 4, heat: 2, jaws: 6, big: 7, new: 1 },
};
/** Half the width of each item's interval. */
const DOUBT = { alien: 0.5, up: 0.5, heat: 8, jaws: 0.5, big: 7, new: 0.25 };

function pointsModel(points, space) {
  const names = (codes) => codes.map((code, d) => space.dimensions[d].members[code]);
  const score = perCell((codes) => names(codes).reduce((sum, name) => sum + (points[name] ?? 0), 0));
  const end = (cells, sign) => score(cells).map((mid, row) => mid + sign * DOUBT[names([0, cells.codes[1][row]])[1]]);
  return {
    score,
    interval: (cells) => ({ low: end(cells, -1), high: end(cells, 1) }),
    explain: ({ codes }) =>
      names(codes.map(([code]) => code)).flatMap((text) => (text in points ? [{ text, effect: points[text] }] : [])),
    save: () => points,
  };
}

/** A cell's score is the sum of its members' points. */
export const points = defineEstimator({
  id: "points",
  description: "Adds up fixed points",
  options: z.strictObject({ changes: z.record(z.string(), z.number().nullable()).default({}) }),
  create: ({ changes }) => ({
    learnsFrom: "either",
    fit: ({ space }) => {
      const changed = Object.entries(changes).map(([name, value]) => [name, value ?? Number.NaN]);
      return pointsModel({ ...POINTS, ...Object.fromEntries(changed) }, space);
    },
    restore: pointsModel,
  }),
});

export const trained = (changes = {}) => train(points({ changes }), shop());
