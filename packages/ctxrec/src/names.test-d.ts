// The type check is the test: each line after `@ts-expect-error` must fail to compile, and every other must compile.
import type * as core from "@ctxrec/core";
import type { Table } from "@ctxrec/data";
import { expectTypeOf } from "vitest";
import { bayes, dataset, load, type Recommender, train } from "./index";
import { loadFile, readDataset, saveFile } from "./node";

const rows = [
  { user: "ana", item: "Up", rating: 5, companion: "kids", at: new Date() },
  { user: "ben", item: "Up", rating: 2, place: "home" },
];
const movies = await train(
  dataset(rows, {
    users: [{ user: "ana", age: 30 }],
    items: [{ item: "Up", genres: ["Family"] }],
    attributes: { place: [{ place: "home", indoors: true }] },
  }),
);

movies.predict({ user: "ana", item: "Up", context: { companion: "kids", place: null, age: 31 } });
movies.recommend({ user: "ana" }, { where: { genres: "Family", "item.genres": { not: "Horror" } } });
movies.recommend({ user: "ana", item: "Up" }, { target: "at.weekday" });
movies.recommend({ user: "ana", item: "Up" }, { target: "indoors" });
expectTypeOf(movies.recommend().results[0].item).toBeString();
expectTypeOf(movies.recommend({}, { target: ["companion", "genres"] }).results[0].genres).toBeString();
expectTypeOf(movies).toExtend<core.Recommender>();
await saveFile(movies, "model");

// @ts-expect-error: a context
movies.recommend({ user: "ana", context: { compnion: "kids" } });
// @ts-expect-error: in a list of queries
movies.predict([{ context: { compnion: "kids" } }]);
// @ts-expect-error: in a query's own ratings
movies.explain({ ratings: [{ item: "Up", context: { compnion: "kids" } }] });
// @ts-expect-error: an item's attribute is no context
movies.recommend({ context: { genres: "Family" } });
// @ts-expect-error: a condition
movies.recommend({}, { where: { genre: "Family" } });
// @ts-expect-error: a target
movies.recommend({}, { target: "compnion" });
// @ts-expect-error: one of several targets
movies.recommendAll({}, { target: ["item", "plcae"] });
// @ts-expect-error: a re-ranker's attribute
movies.similar({ item: "Up" }, { maxPer: { genre: 2 } });
// @ts-expect-error: after an update
movies.update({}).recommend({}, { boost: [{ where: { genre: "Family" }, factor: 2 }] });
// @ts-expect-error: with a named estimator
(await train(bayes(), dataset(rows))).predict({ context: { compnion: "kids" } });
// @ts-expect-error: where the rows have no context at all
(await train(dataset([{ user: 1, item: 2 }]))).predict({ context: { companion: "kids" } });

type Day = Recommender<"day", never>;
declare const cursor: AsyncIterable<{ user: string; item: string; day: string }[]>;
expectTypeOf(await train(await dataset(cursor))).toEqualTypeOf<Day>();
expectTypeOf(await train(dataset({ user: Int32Array.of(1), item: ["Up"], day: ["Sat"] }))).toEqualTypeOf<Day>();
expectTypeOf(await train(dataset([{ user: 1, item: 2, context: { day: "Sat" } }]))).toEqualTypeOf<Day>();

const loaded = await load<"companion", "genres">(new Uint8Array());
loaded.recommend({ context: { companion: "kids" } }, { where: { genres: "Family" } });
// @ts-expect-error: a loaded model knows the names that it is given
loaded.recommend({ context: { compnion: "kids" } });

declare const untyped: { objects: object[]; records: Record<string, unknown>[]; table: Table; name: string };
for (const model of [
  await train(dataset(untyped.objects)),
  await train(dataset(untyped.records)),
  await train(dataset(untyped.table)),
  await train(dataset(JSON.parse("[]"))),
  await train(await readDataset("ratings.csv")),
  await loadFile("model"),
])
  model.recommend({ context: { anything: 1 } }, { where: { whatever: 2 }, target: untyped.name });
