// Every job gets a worker of its own, which keeps what it has read or fitted and answers questions about that.
import { type Dataset, estimators, type Plugin, type Query, type Recommender, type Spec, train } from "@ctxrec/core";
import type { Reading } from "@ctxrec/data";
import { buildDataset } from "@ctxrec/data/internal";
import evaluation, { evaluate, splitters } from "@ctxrec/evaluate";
import { defaultSplitters } from "@ctxrec/evaluate/internal";
import { cinemaRows, shopRows } from "@ctxrec/testing";
import { methodOf, registryWith, SURVEY } from "ctxrec/internal";
import type { OpenFile } from "../files/list";
import { type Grouping, groupingsOf } from "./axes";
import { catalogueOf, methodsIn } from "./catalogue";
import { checkSpec } from "./check-spec";
import { readFiles } from "./files/read";
import { type Cube, heatMap, type View } from "./heat-map";
import { partsOf, shiftsOf } from "./lists/example";
import { bestItems, similarItems } from "./lists/items";
import { bestMoments } from "./lists/moments";
import type { Question } from "./lists/question";
import { outlineOf } from "./outline";

type OnProgress = (fraction: number) => void;

const SIMULATED = {
  cinema() {
    const { ratings, users, items } = cinemaRows();
    return buildDataset(ratings, { users, items });
  },
  shop() {
    const { events, users, items } = shopRows();
    return buildDataset(events, { users, items });
  },
};

export type Simulated = keyof typeof SIMULATED;

const LISTS = { items: bestItems, moments: bestMoments, similar: similarItems };

/** A fit may tick thousands of times, and each report is a message. */
function inPercents(report: OnProgress): OnProgress {
  let last = 0;
  return (fraction) => {
    if (fraction - last < 0.01) return;
    last = fraction;
    report(fraction);
  };
}

export function createEngine(plugins: readonly Plugin[] = []) {
  const registry = registryWith([evaluation, ...plugins]);
  const fromPlugins = plugins.flatMap(({ provides }) => provides.map(({ id }) => id));
  let cube: Cube;
  let groupings: Grouping[];
  let recommender: Recommender;

  function keep(reading: Reading) {
    const { space } = reading.data;
    [cube, groupings] = [reading, groupingsOf(reading.data)];
    const catalogue = catalogueOf(registry, space);
    return { ...outlineOf(reading, groupings), catalogue, methods: methodsIn(catalogue, space, fromPlugins) };
  }

  return {
    simulate: (world: Simulated) => keep(SIMULATED[world]()),
    async read(files: readonly OpenFile[]) {
      const { reading, ...outcome } = await readFiles(files);
      return { ...outcome, reading: reading && keep(reading) };
    },
    heatMap: (view: View) => heatMap(cube, groupings, view),
    checkMethod: (spec: Spec) => checkSpec(registry, estimators.name, spec, () => methodOf(registry, spec)),
    checkSplit: (spec: Spec) => checkSpec(registry, splitters.name, spec, () => registry.resolve(splitters, spec)),

    async fit(data: Dataset, spec: Spec, report: OnProgress) {
      const { estimator, ranker } = methodOf(registry, spec);
      recommender = await train(estimator, data, { ranker, onProgress: inPercents(report) });
    },
    list: (question: Question) => LISTS[question.rank](recommender, question),
    parts: (query: Query) => partsOf(recommender, query),
    shifts: (query: Query) => shiftsOf(recommender, query),
    describe: () => recommender.describe(),

    /** Without a split, the last that `ctxrec evaluate` makes of every method, which is the nearest to real use. */
    evaluate(data: Dataset, specs: readonly Spec[], split: Spec | undefined, report: OnProgress) {
      const mostTested = data.size < SURVEY.fromRows ? undefined : SURVEY.folds;
      return evaluate(
        specs.map((spec) => methodOf(registry, spec)),
        data,
        {
          splitters: split ? [registry.resolve(splitters, split)] : defaultSplitters(data, { mostTested }).slice(-1),
          onProgress: inPercents(report),
        },
      );
    },
  };
}

export type Engine = ReturnType<typeof createEngine>;
export type Outline = ReturnType<Engine["simulate"]>;
