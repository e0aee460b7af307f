import { defineEstimator, defineState, type Model, perCell } from "@ctxrec/core";
import { ITEM, type Space } from "@ctxrec/data";
import { arrayOf, checkBy, Overlay, popularityOf } from "@ctxrec/stats";
import { popularityChange } from "@ctxrec/stats/internal";
import * as z from "zod";

const format = defineState({
  check: checkBy(({ dimensions }: Space) => arrayOf(Int32Array, dimensions[ITEM].members.length)),
});

function popularityModel(fitted: Int32Array, space: Space, updated = new Overlay<number>()): Model {
  const usersOf = (item: number) => (item < 0 ? 0 : (updated.get(item) ?? fitted[item] ?? 0));
  return {
    score: perCell(([, item]) => usersOf(item)),
    explain: ({ codes: [, [item]] }) => [{ kind: "popular", users: usersOf(item), effect: usersOf(item) }],
    update(change) {
      let next = updated;
      for (const [item, users] of popularityChange(change)) next = next.with(item, Math.max(0, usersOf(item) + users));
      return popularityModel(fitted, change.added.space, next);
    },
    save: () => format.write(Int32Array.from(space.dimensions[ITEM].members.keys(), usersOf)),
  };
}

export const popularity = defineEstimator({
  id: "popularity",
  description: "Ranks items by the number of users who have met them",
  options: z.strictObject({}),
  create: () => ({
    learnsFrom: "either",
    scores: "rank",
    fit: (data) => popularityModel(popularityOf(data), data.space),
    restore: (saved, space) => popularityModel(format.read(saved, space), space),
  }),
});
