// Every version must open these models and answer alike. `pnpm save-models` writes them anew, which is right only for
// a new estimator (add `-t NAME`), or together with a new format version.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { appliesTo, dataset, estimators, isInputError, load, train } from "@ctxrec/core";
import { loadFile, saveFile } from "@ctxrec/core/node";
import { cinemaRows } from "@ctxrec/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import xxhash from "xxhash-wasm";
import { loadRegistry } from "./plugins";

const FOLDER = join(import.meta.dirname, "../fixtures/models");
const SMALL_BAYES = { use: "bayes", factors: 2, sweeps: 20 };
const SPECS = { bayes: SMALL_BAYES, liked: { use: "liked", base: SMALL_BAYES } };
const { h64Raw } = await xxhash();
const registry = await loadRegistry([]);

/** A small simulated world with every type of dimension and attribute. */
function fit(estimator) {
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
  return train(estimator, appliesTo(estimator, data.space) ? data : log, { threads: 1 });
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

const ids = registry.list("estimator").map(({ id }) => id);

test.each(ids)("%s answers as it did when it was saved", async (id) => {
  const [modelFile, answersFile] = [join(FOLDER, `${id}.ctxrec`), join(FOLDER, `${id}.json`)];
  if (import.meta.env.MODE === "save") {
    const recommender = await fit(registry.resolve(estimators, SPECS[id] ?? id));
    await mkdir(FOLDER, { recursive: true });
    await saveFile(recommender, modelFile);
    await writeFile(answersFile, `${answersOf(recommender)}\n`);
  }
  const roughly = (_, value) => (typeof value === "number" ? expect.closeTo(value, 5) : value);
  const expected = JSON.parse(await readFile(answersFile, "utf8"), roughly);
  expect(JSON.parse(answersOf(await loadFile(modelFile, registry)))).toEqual(expected);
});

test.each(ids)("%s, forged with a wild number, loads or is refused", async (id) => {
  const saved = await readFile(join(FOLDER, `${id}.ctxrec`));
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
  await fc.assert(fc.asyncProperty(forged, copes), { numRuns: 60 });
});
