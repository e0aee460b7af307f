import { defineEstimator, defineState, type Model, perCell } from "@ctxrec/core";
import { ITEM, type Space } from "@ctxrec/data";
import { arrayOf, checkBy, popularityOf } from "@ctxrec/stats";
import { Counts, popularityChange } from "@ctxrec/stats/internal";
import * as z from "zod";

const format = defineState({
  check: checkBy(({ dimensions }: Space) => arrayOf(Int32Array, dimensions[ITEM].members.length)),
});

const popularityModel = (users: Counts, space: Space): Model => ({
  score: perCell(([, item]) => users.at(item)),
  explain: ({ codes: [, [item]] }) => [{ kind: "popular", users: users.at(item), effect: users.at(item) }],
  update: (change) => popularityModel(users.moved(popularityChange(change)), change.added.space),
  save: () => format.write(users.toArray(space.dimensions[ITEM].members.length)),
});

export const popularity = defineEstimator({
  id: "popularity",
  description: "Ranks items by the number of users who have met them",
  options: z.strictObject({}),
  create: () => ({
    learnsFrom: "either",
    scores: "rank",
    fit: (data) => popularityModel(new Counts(popularityOf(data)), data.space),
    restore: (saved, space) => popularityModel(new Counts(format.read(saved, space)), space),
  }),
});
