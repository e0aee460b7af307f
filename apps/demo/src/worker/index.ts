// Every job gets a worker of its own, which keeps what it has read or fitted and answers questions about that.
import { type Dataset, estimators, type Recommender, type Spec, train } from "@ctxrec/core";
import { evaluate, splitters } from "@ctxrec/evaluate";
import { cinema } from "@ctxrec/testing";
import { expose } from "comlink";
import { registryFor } from "../plugins";
import { catalogueOf } from "./catalogue";
import { heatMap, type View } from "./heat-map";
import { listFor, type Question } from "./lists";
import { outlineOf } from "./outline";
import { type Read, readFiles, readingForm, type Upload } from "./read";

type OnProgress = (fraction: number) => void;

let data: Dataset;
let recommender: Recommender;

/** A fit may tick thousands of times, and each report is a message. */
function inPercents(report: OnProgress): OnProgress {
  let last = 0;
  return (fraction) => {
    if (fraction - last < 0.01) return;
    last = fraction;
    report(fraction);
  };
}

const engine = {
  /** Without an upload, the simulated cinema world. */
  async read(upload?: Upload) {
    const reading: Read = upload ? await readFiles(upload) : { data: cinema(), notes: [] };
    data = reading.data;
    return { ...reading, ...outlineOf(data), catalogue: catalogueOf(registryFor(data.space), data.space) };
  },
  readingForm,
  heatMap: (view: View) => heatMap(data, view),
  checkSpec: (spec: Spec) => void registryFor(data.space).resolve(estimators, spec),

  async fit(ratings: Dataset, spec: Spec, report: OnProgress) {
    const estimator = registryFor(ratings.space).resolve(estimators, spec);
    recommender = await train(estimator, ratings, { onProgress: inPercents(report) });
  },
  list: (question: Question) => listFor(recommender, question),
  describe: () => recommender.describe(),

  evaluate(ratings: Dataset, specs: readonly Spec[], split: Spec, report: OnProgress) {
    const registry = registryFor(ratings.space);
    const entrants = specs.map((spec) => registry.resolve(estimators, spec));
    return evaluate(entrants, ratings, {
      splitters: [registry.resolve(splitters, split)],
      onProgress: inPercents(report),
    });
  },
};

export type Engine = typeof engine;

expose(engine);
