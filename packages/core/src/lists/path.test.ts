import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { dataset, defineEstimator, defineRanker, defineReranker, perCell, train } from "..";

const SIZE = 60;
const items = Array.from({ length: SIZE }, (_, k) => ({ item: `i${k}`, shelf: `s${k % 4}`, price: k + 0.5 }));
const rows = ["ana", "ben", "cy"].flatMap((user, u) =>
  items
    .filter((_, k) => k < 50 && (k + u) % (u + 3) === 0)
    .map(({ item }, k) => ({ user, item, rating: 1 + (k % 5), day: k % 2 ? "Sat" : "Sun" })),
);
const data = dataset(rows, { items, types: { price: "number" } });
const { members } = data.space.dimensions[1];

/** Many ties, and a different order for each user and day. */
const hashed = (salt) => (codes) => 1 + ((codes.reduce((sum, code) => sum * 31 + code + salt, 7) ** 2 % 23) * 4) / 22;
const [estimateOf, relevanceOf] = [hashed(2), hashed(5)];
const asked = { scored: 0, estimated: 0 };

const estimator = defineEstimator({
  id: "hashed",
  description: "",
  options: z.strictObject({}),
  create: () => ({
    fit: () => ({
      score(cells) {
        asked.estimated += cells.size;
        return perCell(estimateOf)(cells);
      },
    }),
  }),
})();

/** Its candidates come in the order of their codes, which says nothing of their relevance. */
const ranker = defineRanker({
  id: "blind",
  description: "",
  options: z.strictObject({}),
  create: () => ({
    fit: async () => ({
      candidates: (_, count, eligible) => Int32Array.from([...members.keys()].filter(eligible).slice(0, count)),
      relevance({ codes }, codesOfItems) {
        asked.scored += codesOfItems.length;
        return Float64Array.from(codesOfItems, (item) => relevanceOf([codes[0][0], item, codes[2][0]]));
      },
      explain: () => [{ kind: "popular", users: 2, evidence: [{ user: "ben" }] }],
    }),
  }),
})();

const plain = await train(estimator, data);
const ranked = await train(estimator, data, { ranker });
const ids = ({ results }) => results.map(({ item }) => item);

/** Repeats itself, loses most of its shortlist, and brings in items of its own. */
const unruly = defineReranker({
  id: "unruly",
  description: "",
  options: z.strictObject({}),
  create: () => ({
    prepare: () => ({
      nominate: () => [0, 1, 1, 59, 1000],
      rerank: (given) => [...given].slice(1, 3).flatMap((one) => [one, one, { item: one.item + 1, relevance: 9 }]),
    }),
  }),
})();

const anId = fc.constantFrom(...members);
const optional = (shape) => fc.record(shape, { requiredKeys: [] });
const aShare = fc.constantFrom(0, 0.3, 1);
const aCase = fc.record({
  model: fc.constantFrom(plain, ranked),
  users: fc.uniqueArray(fc.constantFrom("ana", "ben", "cy", "zed"), { minLength: 1, maxLength: 3 }),
  context: optional({ day: fc.constantFrom("Sat", "Sun") }),
  filters: optional({
    where: optional({ shelf: fc.subarray(["s0", "s1", "s2"]), price: fc.record({ gt: fc.nat(SIZE) }) }),
    allow: fc.array(anId, { size: "medium" }),
    deny: fc.array(anId),
    minRatings: fc.nat(2),
  }),
  shaping: optional({
    shortlist: fc.integer({ min: 1, max: 12 }),
    aggregate: fc.constantFrom("average", "least-misery"),
    diversity: aShare,
    diversityBy: fc.constant("shelf"),
    boost: fc.array(fc.record({ where: fc.constant({ shelf: "s3" }), factor: fc.constantFrom(0.1, 1, 50) }), {
      maxLength: 2,
    }),
    pin: fc.array(fc.oneof(anId, fc.record({ item: anId, rank: fc.integer({ min: 1, max: 70 }) })), { maxLength: 3 }),
    explore: aShare,
    rerank: fc.constant([unruly]),
  }),
  n: fc.integer({ min: 1, max: 70 }),
});

function eligible(users, { where = {}, allow, deny = [], minRatings = 0 }) {
  const passes = ({ item, shelf, price }) =>
    (where.shelf?.includes(shelf) ?? true) &&
    price > (where.price?.gt ?? 0) &&
    (allow?.includes(item) ?? true) &&
    !deny.includes(item) &&
    rows.filter((row) => row.item === item).length >= minRatings &&
    !rows.some((row) => row.item === item && users.includes(row.user));
  return items.filter(passes).map(({ item }) => item);
}

describe("whatever shapes a list", () => {
  test("it holds nothing that a filter bars, nothing twice, and is full if it can be", () => {
    fc.assert(
      fc.property(aCase, ({ model, users, context, filters, shaping, n }) => {
        const list = model.recommend({ users, context }, { ...filters, ...shaping, n });
        const allowed = eligible(users, filters);
        expect(allowed).toEqual(expect.arrayContaining(ids(list)));
        expect(new Set(ids(list)).size).toBe(Math.min(n, allowed.length));
        expect(list.results).toHaveLength(Math.min(n, allowed.length));
        expect(list.empty !== undefined).toBe(allowed.length === 0);
      }),
      { numRuns: 300 },
    );
  });

  test("its pages join up to the long list", () => {
    const limit = optional({
      maxPer: fc.record({ shelf: fc.integer({ min: 1, max: 9 }) }),
      minEstimate: fc.constant(3),
    });
    fc.assert(
      fc.property(aCase, limit, ({ model, users, context, filters, shaping, n }, limits) => {
        const size = 3 + (n % 17);
        const page = (more) =>
          model.recommend({ users, context }, { ...filters, ...shaping, ...limits, ...more }).results;
        const pages = Array.from({ length: Math.ceil(SIZE / size) }, (_, k) => page({ n: size, offset: k * size }));
        expect(pages.flat()).toEqual(page({ n: SIZE }));
      }),
      { numRuns: 100 },
    );
  });

  test("at most N for a value gives just that many of each", () => {
    fc.assert(
      fc.property(aCase, fc.integer({ min: 1, max: 5 }), ({ model, users, filters, shaping }, most) => {
        const listed = ids(model.recommend({ users }, { ...filters, ...shaping, maxPer: { shelf: most }, n: SIZE }));
        const onShelves = (some) => [0, 1, 2, 3].map((shelf) => some.filter((id) => id.slice(1) % 4 === shelf).length);
        expect(onShelves(listed)).toEqual(onShelves(eligible(users, filters)).map((count) => Math.min(most, count)));
      }),
    );
  });
});

describe("with a ranker", () => {
  const cellOf = (item) => [0, members.indexOf(item), -1];

  test("the order is by relevance, and the score is still the estimate", () => {
    const { results } = ranked.recommend({ user: "ana" }, { n: SIZE });
    const relevances = eligible(["ana"], {}).map((item) => relevanceOf(cellOf(item)));
    expect(results.map(({ relevance }) => relevance)).toEqual(relevances.sort((a, b) => b - a));
    expect(results.map(({ score }) => score)).toEqual(results.map(({ item }) => estimateOf(cellOf(item))));
    expect(ranked.recommend({ user: "ana" }, { rankBy: "estimate" })).toEqual(plain.recommend({ user: "ana" }));
  });

  test("only the shortlist is scored, and only the page estimated", () => {
    Object.assign(asked, { scored: 0, estimated: 0 });
    ranked.recommend({ user: "ana" }, { n: 3, offset: 2, shortlist: 8 });
    expect(asked).toEqual({ scored: 8, estimated: 3 });
  });

  test("a least estimate widens the shortlist, and loses nothing", () => {
    const listed = ids(ranked.recommend({ user: "ana" }, { n: SIZE, shortlist: 2, minEstimate: 4 }));
    expect(listed.sort()).toEqual(
      eligible(["ana"], {})
        .filter((item) => estimateOf(cellOf(item)) >= 4)
        .sort(),
    );
  });

  test("a boost or a pin reaches beyond the shortlist", () => {
    const first = (options) => ids(ranked.recommend({}, { shortlist: 2, ...options }))[0];
    expect(first({ boost: [{ where: { price: { gt: 59 } }, factor: 1000 }] })).toBe("i59");
    expect(first({ pin: ["i58"] })).toBe("i58");
  });

  test("reasons are the ranker's, without the rows of other users", () => {
    const [{ reasons }] = ranked.recommend({ user: "ana" }, { reasons: true }).results;
    expect(reasons).toEqual([{ kind: "popular", users: 2, text: expect.stringContaining("2 people") }]);
  });

  test("other targets go by the estimate", () => {
    const ask = (model, options) => model.recommend({ item: "i1" }, { target: "user", ...options });
    expect(ask(ranked)).toEqual(ask(plain));
    expect(() => ask(ranked, { rankBy: "relevance" })).toThrow("orders items alone");
    expect(() => plain.recommend({}, { rankBy: "relevance" })).toThrow("has no ranker");
  });
});
