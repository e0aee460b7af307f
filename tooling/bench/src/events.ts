// What each kind of event costs, with the list that follows it, in a small and a large model of simulated data.
//   node tooling/bench/dist/events.js [-e default -e knn] [--members 3000 --members 300000] [--keep FOLDER]
// A model has that many users and as many items, and three times the rows. `--keep` saves fitting them again.
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Dataset, estimators, load, type Recommender, train, type Update } from "@ctxrec/core";
import { type Attribute, ITEM } from "@ctxrec/data";
import { ranker } from "@ctxrec/implicit";
import { simulate } from "@ctxrec/testing";
import { DEFAULT, registry } from "./case";

const { values: flags } = parseArgs({
  options: {
    estimator: { type: "string", short: "e", multiple: true, default: [DEFAULT, "implicit", "knn", "ripper"] },
    members: { type: "string", multiple: true, default: ["3000", "300000"] },
    kind: { type: "string", multiple: true },
    seconds: { type: "string", default: "0.5" },
    keep: { type: "string" },
  },
});
const WIDTH = 8;
const [LEAST_STEPS, MOST_STEPS] = [3, 200];
const SOME_ITEMS = Array.from({ length: 200 }, (_, k) => `item${1000 + k}`);

const titleOf = (k: number) => `word${k % 97} word${k % 1009} word${k % 30_011}`;
const vectorOf = (k: number) => Array.from({ length: WIDTH }, (_, j) => Math.sin((k + 1) * (j + 1)));

function dataOf(members: number, implicit: boolean): Dataset {
  const data = simulate({ rows: 3 * members, users: members, items: members, contexts: [4, 3], implicit });
  const { dimensions } = data.space;
  const each = <T>(valueAt: (k: number) => T) => Array.from({ length: members }, (_, k) => valueAt(k));
  const attributes: Attribute[] = [
    ...dimensions[ITEM].attributes,
    { type: "label", name: "title", texts: each(titleOf) },
    { type: "number", name: "price", numbers: new Float64Array(each((k) => k % 89)) },
    { type: "vector", name: "picture", width: WIDTH, numbers: new Float32Array(each(vectorOf).flat()) },
  ];
  return { ...data, space: { ...data.space, dimensions: dimensions.with(ITEM, { ...dimensions[ITEM], attributes }) } };
}

async function modelOf(name: string, members: number): Promise<Recommender> {
  const file = flags.keep && join(flags.keep, `${name}-${members}.model`);
  if (file && existsSync(file)) return load(await readFile(file), registry.plugins);
  const estimator = registry.resolve(estimators, name === DEFAULT ? "bayes" : name);
  const data = dataOf(members, estimator.learnsFrom === "log");
  const model = await train(estimator, data, name === DEFAULT ? { ranker: ranker() } : {});
  if (file) await writeFile(file, await model.save());
  return model;
}

const itemRow = (item: string, k: number) => ({
  item,
  ...{ genre: `genre${k % 5}`, tags: `tag${k % 7}|tag9`, title: titleOf(7 * k), price: k % 50, picture: vectorOf(-k) },
});

type Step = { update?: Update; ratings?: { item: string; rating: number }[] };

/** Step k of each kind. The users and items are of middling activity in any size. */
const KINDS: Record<string, (k: number, user: string, item: string) => Step> = {
  "no event": () => ({}),
  "known user and item": (_, user, item) => ({ update: { ratings: [{ user, item, rating: 4 }] } }),
  "new user": (k, _, item) => ({ update: { ratings: [{ user: `new${k}`, item, rating: 4 }] } }),
  "new item with attributes": (k, user) => ({
    update: { ratings: [{ user, item: `new${k}`, rating: 4 }], items: [itemRow(`new${k}`, k)] },
  }),
  "changed price": (k, _, item) => ({ update: { items: [{ item, price: k + 0.5 }] } }),
  "all attributes changed": (k, _, item) => ({ update: { items: [itemRow(item, k)] } }),
  "withdrawn item": (_, __, item) => ({ update: { withdraw: [item] } }),
  "forgotten user": (k) => ({ update: { forget: [`user${2000 + k}`] } }),
  "query with ratings": (_, __, item) => ({ ratings: [{ item, rating: 4 }] }),
};

const median = (times: number[]) => Number(times.sort((a, b) => a - b)[times.length >> 1].toPrecision(2));

/** The median milliseconds of the update, and of the list after it. Each step builds on the last. */
function timeSteps(first: Recommender, stepAt: (typeof KINDS)[string], options: object): string {
  const [updates, lists]: number[][] = [[], []];
  const end = performance.now() + 1000 * Number(flags.seconds);
  for (let k = 0, model = first; k < LEAST_STEPS || (k < MOST_STEPS && performance.now() < end); k++) {
    const user = `user${1000 + k}`;
    const { update, ratings } = stepAt(k, user, `item${1000 + k}`);
    const start = performance.now();
    if (update) model = model.update(update);
    const updated = performance.now();
    model.recommend(ratings ? { ratings } : { user }, options);
    updates.push(update ? updated - start : 0);
    lists.push(performance.now() - updated);
  }
  return `${median(updates)} + ${median(lists)}`;
}

for (const name of flags.estimator) {
  const table: Record<string, Record<string, string>> = {};
  for (const members of flags.members) {
    const model = await modelOf(name, Number(members));
    // Without a ranker a list scores every item, which would hide what the event adds to it.
    const options = name === DEFAULT || name === "implicit" ? {} : { allow: SOME_ITEMS };
    // The first steps build what is built once, and warm the code.
    for (const kind of ["new user", "changed price", "query with ratings"]) timeSteps(model, KINDS[kind], options);
    for (const kind of flags.kind ?? Object.keys(KINDS))
      table[kind] = { ...table[kind], [`${members} users and items`]: timeSteps(model, KINDS[kind], options) };
  }
  console.log(`${name}: milliseconds for the update + for the next list`);
  console.table(table);
}
