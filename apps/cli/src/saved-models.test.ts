// Every version must open these models and answer alike. `npm run save-models` writes what is missing, and never
// replaces a file: a model of the current format for a new estimator, or the answers of a model that has none.
import { existsSync, readdirSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { dataset, isInputError, load, train } from "@ctxrec/core";
import { appliesTo } from "@ctxrec/core/internal";
import { loadFile, saveFile } from "@ctxrec/core/node";
import { cinemaRows } from "@ctxrec/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import xxhash from "xxhash-wasm";
import { unpack } from "../../../packages/core/src/model-file/container";
import { resolveMethod } from "./flags/estimator";
import { loadRegistry } from "./plugins";

const FOLDER = join(import.meta.dirname, "../fixtures/models");
const SMALL_BAYES = { use: "bayes", factors: 2, sweeps: 20 };
const SPECS = { bayes: SMALL_BAYES, liked: { use: "liked", base: SMALL_BAYES } };
const CURRENT = "format-2";
const IS_SAVING = import.meta.env.MODE === "save";
const { h64Raw } = await xxhash();
const registry = await loadRegistry([]);

/** A small simulated world with every type of dimension and attribute. */
function fit(spec) {
  const { estimator, ranker } = resolveMethod(registry, JSON.stringify(spec), {});
  const world = cinemaRows({ users: 25 });
  const { users } = world;
  const items = world.items.slice(0, 40);
  const ratings = world.ratings.filter(({ item }) => items.some((film) => film.item === item));
  const rows = ratings.map((row, k) => ({ ...row, temperature: (k * 7.3) % 30, at: new Date(1.7e12 + (k % 6) * 1e8) }));
  const data = dataset(rows, { users, items });
  const log = dataset(
    rows.map(({ rating, ...event }) => event),
    { users, items },
  );
  return train(estimator, appliesTo(estimator, data.space) ? data : log, { ranker, threads: 1 });
}

function answersOf(recommender) {
  const [users, items] = recommender.space.dimensions.map(({ members }) => members);
  const context = { companion: "kids", place: "home", temperature: 12.5, at: "2024-01-06T20:00" };
  const queries = [
    { user: users[0], item: items[0], context },
    { user: users[1], item: items.at(-1) },
    { user: "stranger", item: items[2], context: { companion: "robots" } },
  ];
  const answers = {
    predictions: queries.map((query) => recommender.predict(query)),
    effects: recommender.explain(queries[0]).reasons.map(({ effect }) => effect),
    list: recommender.recommend({ user: users[2], context }, { n: 3 }),
    similar: { ...recommender.similar({ item: items[0] }, { n: 3 }), empty: undefined },
  };
  return JSON.stringify(answers, null, 2);
}

const specs = registry.list("estimator").map(({ id }) => [id, SPECS[id] ?? { use: id }]);
specs.push(...registry.list("ranker").map(({ id }) => [`bayes-${id}`, { ...SMALL_BAYES, ranker: id }]));
const pathOf = (name, extension = "ctxrec") => join(FOLDER, `${name}.${extension}`);

if (IS_SAVING) {
  await mkdir(join(FOLDER, CURRENT), { recursive: true });
  for (const [name, spec] of specs) {
    const path = pathOf(`${CURRENT}/${name}`);
    if (!existsSync(path)) await saveFile(await fit(spec), path);
  }
}

const names = readdirSync(FOLDER, { recursive: true }).flatMap((file) => file.match(/^(.*)\.ctxrec$/)?.[1] ?? []);

test.each(names)("%s answers as it did when it was saved, also once it is saved again", async (name) => {
  const recommender = await loadFile(pathOf(name), registry);
  const answers = pathOf(name, "json");
  if (IS_SAVING && !existsSync(answers)) await writeFile(answers, `${answersOf(recommender)}\n`);
  const roughly = (_, value) => (typeof value === "number" ? expect.closeTo(value, 5) : value);
  const expected = JSON.parse(await readFile(answers, "utf8"), roughly);
  expect(JSON.parse(answersOf(recommender))).toEqual(expected);
  expect(JSON.parse(answersOf(await load(await recommender.save(), registry)))).toEqual(expected);
});

test.each(names)("%s takes an update, and forgets a user", async (name) => {
  const before = await loadFile(pathOf(name), registry);
  const [users, items] = before.space.dimensions.map(({ members }) => members);
  const ratings = [
    { user: users[0], item: "new film", rating: 5, temperature: 3, at: "2024-01-06T20:00" },
    { user: "new user", item: items[0], rating: 2, companion: "kids" },
  ];
  const added = before.update({ ratings });
  expect(added.ratings.count).toBe(before.ratings.count + 2);
  const after = await load(await added.update({ forget: [users[1]] }).save(), registry);
  expect(after.predict({ user: users[1], item: items[0] }).unknown).toEqual([{ dimension: "user", value: users[1] }]);
  const listed = after.recommend({ user: users[0] }, { n: 100 }).results;
  expect(listed.map(({ item }) => item)).not.toContain("new film");
  expect(listed.length > 0 && listed.every(({ score }) => Number.isFinite(score))).toBe(true);
});

/** A new rating of a file's first row, at the time or in the band that it names. */
async function firstRowOf(name) {
  const { space, history, state } = (await unpack(await readFile(pathOf(name)))).contents;
  const rows = state.ratings ?? state.data;
  const codes = rows?.codes.map(([code]) => code) ?? [
    0,
    history.items[0],
    ...history.contexts.map(([code]) => code - 1),
  ];
  const cell = space.dimensions.map(({ name, members }, d) => [name, rows?.values[d]?.[0] ?? members[codes[d]]]);
  return { ...Object.fromEntries(cell), rating: 1.5 };
}

test.each(["knn", "ripper"])("%s kept its ratings in format 1, and so can replace one", async (name) => {
  const old = await loadFile(pathOf(name), registry);
  const after = old.update({ ratings: [await firstRowOf(name)] });
  expect([after.ratings.count, after.notes]).toEqual([old.ratings.count, []]);
});

test("any other file of format 1 says to refit, and can replace the ratings that came later", async () => {
  const [old, known] = [await loadFile(pathOf("biases"), registry), await firstRowOf("biases")];
  expect(() => old.update({ ratings: [known] })).toThrow("cannot be replaced. Fit the model again");

  const later = (model, rating) => model.update({ ratings: [{ ...known, item: "new film", rating }] });
  expect(later(await load(await later(old, 5).save(), registry), 1).ratings.count).toBe(old.ratings.count + 1);
});

test.each(names)("%s, forged with a wild number, loads or is refused", async (name) => {
  const saved = await readFile(pathOf(name));
  const jsonEnd = 40 + Number(saved.readBigUInt64LE(32));
  const json = saved.toString("utf8", 40, jsonEnd);
  const body = saved.subarray(Math.ceil(jsonEnd / 16) * 16);
  const numbers = new Map([...json.matchAll(/("\w+":)[-\d.e]+/g)].map((match) => [match[1], match]));

  function forge({ 0: whole, 1: key, index }, number) {
    const text = Buffer.from(json.slice(0, index) + key + number + json.slice(index + whole.length));
    const file = Buffer.concat([saved.subarray(0, 40), text, Buffer.alloc(-(40 + text.length) & 15), body]);
    file.writeBigUInt64LE(BigInt(file.length), 24);
    file.writeBigUInt64LE(BigInt(text.length), 32);
    file.writeBigUInt64LE(h64Raw(file.subarray(24)), 16);
    return file;
  }
  const forged = fc.tuple(fc.constantFrom(...numbers.values()), fc.constantFrom(0, -1, 0.5, 2e9, 1e300));
  const copes = ([match, number]) => load(forge(match, number), registry).then(() => true, isInputError);
  await fc.assert(fc.asyncProperty(forged, copes), { numRuns: 40 });
});
