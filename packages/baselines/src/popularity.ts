import { defineEstimator, type Model, perCell } from "@ctxrec/core";
import { ITEM } from "@ctxrec/data";
import { popularityOf } from "@ctxrec/stats";
import * as z from "zod";

const popularityModel = (users: Int32Array): Model => ({
  score: perCell(([, item]) => users[item] ?? 0),
  explain({ codes }) {
    const count = users[codes[ITEM][0]] ?? 0;
    return [{ text: `chosen by ${count} ${count === 1 ? "user" : "users"}`, effect: count }];
  },
  update: ({ added }) => popularityModel(popularityOf(added).map((count, item) => count + (users[item] ?? 0))),
  save: () => users,
});

export const popularity = defineEstimator({
  id: "popularity",
  description: "Ranks items by the number of users who have met them",
  options: z.strictObject({}),
  create: () => ({
    learnsFrom: "either",
    scores: "rank",
    fit: (data) => popularityModel(popularityOf(data)),
    restore: (state) => popularityModel(state as Int32Array),
  }),
});
