// An update shares most of the older model's memory, and patches its indexes. A loaded model builds them all afresh.
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { implicit, knn, load, ripper, train } from "./index";

/** Enough for the lists of ids to be shared too. */
const MEMBERS = 1100;
const titleOf = (k) => `word${k % 7} word${k % 50} word${k}`;
const vectorOf = (k) => [Math.sin(k), Math.cos(3 * k), k % 2];

function dataOf(isLog) {
  const data = simulate({ rows: 4000, users: MEMBERS, items: MEMBERS, contexts: [3], implicit: isLog });
  const [users, items, ...contexts] = data.space.dimensions;
  const each = (valueAt) => items.members.map((_, k) => valueAt(k));
  const attributes = [
    ...items.attributes,
    { type: "label", name: "title", texts: each(titleOf) },
    { type: "number", name: "price", numbers: Float64Array.from(each((k) => k % 20)) },
    { type: "vector", name: "picture", width: 3, numbers: Float32Array.from(each(vectorOf).flat()) },
  ];
  return { ...data, space: { ...data.space, dimensions: [users, { ...items, attributes }, ...contexts] } };
}

const USERS = ["user0", "user1", "new"];
const ITEMS = ["item0", "item1", `item${MEMBERS - 1}`, "new", "newer"];
const [user, item, k] = [fc.constantFrom(...USERS), fc.constantFrom(...ITEMS), fc.nat(9)];
const described = (id, k) => ({
  ...{ item: id, genre: `genre${k}`, tags: `tag${k}|tag9`, title: `${titleOf(k)} fresh`, price: 3 * k },
  picture: k ? vectorOf(k) : null,
});
const step = fc.oneof(
  fc.record({ ratings: fc.array(fc.record({ user, item, rating: fc.integer({ min: 1, max: 5 }) }), { maxLength: 3 }) }),
  fc.tuple(item, k).map(([id, k]) => ({ items: [described(id, k)] })),
  fc.tuple(user, k).map(([id, k]) => ({ users: [{ user: id, group: `group${k}`, age: 10 * k }] })),
  fc.constantFrom({ withdraw: ["item0"] }, { forget: ["user2"] }),
);

function answersOf(model, options) {
  const filtered = { ...options, where: { price: { gte: 9 } }, minRatings: 1 };
  const visitor = { ratings: [{ item: "new", rating: 5 }] };
  return [
    ...[...USERS.map((id) => ({ user: id })), visitor].map((query) => model.recommend(query, options)),
    model.recommend({ user: "user0" }, filtered),
    model.predict(ITEMS.map((id) => ({ user: "user3", item: id }))),
  ];
}

/** bayes multiplies an updated item's factors in a loop, and a loaded one's in its kernel, in single precision. */
const toRounding = (answers) =>
  JSON.parse(JSON.stringify(answers), (_, value) => (typeof value === "number" ? expect.closeTo(value, 5) : value));

const some = { n: 40, met: "never", allow: [...ITEMS, ...Array.from({ length: 30 }, (_, at) => `item${at + 2}`)] };

test.each([
  ["the default", () => train(dataOf(false)), { n: 40, met: "never" }],
  ["implicit", () => train(implicit(), dataOf(true)), { n: 40, met: "never" }],
  ["knn", () => train(knn({ learn: false }), dataOf(false)), some],
  ["ripper", () => train(ripper(), dataOf(false)), some],
])("%s: each version answers as it first did, and as its file does", async (_, fit, options) => {
  const first = await fit();
  const property = fc.asyncProperty(
    fc.array(fc.tuple(fc.nat(3), step), { minLength: 8, maxLength: 8 }),
    async (steps) => {
      const versions = [{ model: first, answers: answersOf(first, options) }];
      for (const [back, update] of steps) {
        const { model: from } = versions.at(back === 3 ? -2 : -1) ?? versions[0];
        const model = from.update(update.forget && !from.space.dimensions[0].members.includes("user2") ? {} : update);
        versions.push({ model, answers: answersOf(model, options) });
      }
      for (const { model, answers } of versions) expect(answersOf(model, options)).toEqual(answers);
      const { model, answers } = versions.at(-1);
      const loaded = await load(await model.save());
      expect(answersOf(loaded, options)).toEqual(toRounding(answers));
      expect(JSON.stringify(structuredClone(model.space))).toBe(JSON.stringify(loaded.space));
    },
  );
  await fc.assert(property, { numRuns: 2, endOnFailure: true });
});
