// What `update` promises, for every built-in estimator, and for the default with its ranker.
import { dataset, load, train } from "@ctxrec/core";
import { appliesTo } from "@ctxrec/core/internal";
import { cinemaRows } from "@ctxrec/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveMethod } from "./flags/estimator";
import { loadRegistry } from "./plugins";

const registry = await loadRegistry([]);
const SMALL_BAYES = { use: "bayes", factors: 2, sweeps: 10 };
const SPECS = { bayes: SMALL_BAYES, liked: { use: "liked", base: SMALL_BAYES } };
const specs = [
  ...registry.list("estimator").map(({ id }) => [id, SPECS[id] ?? { use: id }]),
  ...registry.list("ranker").map(({ id }) => [`bayes with ${id}`, { ...SMALL_BAYES, ranker: id }]),
];

// Everything about a user holds their mark, which nothing else does.
const world = cinemaRows({ users: 12 });
const marks = new Map(world.users.map(({ user }, k) => [user, `mark${k}z`]));
const users = [...marks.values()].map((mark, k) => ({
  user: `id-${mark}`,
  town: k % 3 ? "Bath" : `town-${mark}`,
  clubs: ["chess", `club-${mark}`],
  email: `${mark}@example.test`,
}));
const ratings = world.ratings.map((row) => ({ ...row, user: `id-${marks.get(row.user)}` }));
const tables = { users, items: world.items, types: { town: "category", clubs: "set" } };

const newRatings = fc.array(
  fc.record({
    user: fc.constantFrom("new user", ...users.map(({ user }) => user)),
    item: fc.constantFrom("new film", ...ratings.slice(0, 5).map(({ item }) => item)),
    companion: fc.constantFrom("kids", "robots", null),
    rating: fc.integer({ min: 1, max: 5 }),
  }),
  { maxLength: 6 },
);
const corrections = fc.subarray(ratings.slice(0, 8).map((row) => ({ ...row, rating: 6 - row.rating })));
const batches = fc.tuple(newRatings, corrections).map((parts) => parts.flat());

describe.each(specs)("%s", async (_, spec) => {
  const { estimator, ranker } = resolveMethod(registry, JSON.stringify(spec), {});
  const rated = dataset(ratings, tables);
  const isLog = !appliesTo(estimator, rated.space);
  // In a log, it is an event's exact time that marks it as known.
  const asRows = (rows) =>
    isLog ? rows.map((row, k) => ({ ...row, rating: 1, timestamp: new Date(1.7e12 + k * 1e6) })) : rows;
  const data = isLog ? dataset(asRows(ratings), { ...tables, implicit: true }) : rated;
  const model = await train(estimator, data, { ranker, threads: 1 });

  test("is not changed by an update that it has had", async () => {
    const property = fc.asyncProperty(batches.map(asRows), async (rows) => {
      const once = await load(await model.update({ ratings: rows }).save(), registry);
      expect(Buffer.compare(await once.update({ ratings: rows }).save(), await once.save())).toBe(0);
    });
    await fc.assert(property, { numRuns: 6 });
  });

  test("keeps nothing of a forgotten user in its file, and keeps every item", async () => {
    const property = fc.asyncProperty(batches.map(asRows), fc.constantFrom(...marks.values()), async (rows, mark) => {
      const before = model.update({ ratings: rows });
      const after = before.update({ forget: [`id-${mark}`] });
      const holdsMark = async (recommender) => Buffer.from(await recommender.save()).includes(mark);
      expect([await holdsMark(before), await holdsMark(after)]).toEqual([true, false]);
      expect(after.space.dimensions[1].members).toEqual(before.space.dimensions[1].members);
    });
    await fc.assert(property, { numRuns: 6 });
  });
});
