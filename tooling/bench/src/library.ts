import { load, train } from "@ctxrec/core";
import { byRow, evaluate } from "@ctxrec/evaluate";
import { ranker } from "@ctxrec/implicit";
import {
  type Case,
  DEFAULT,
  dataFor,
  estimatorOf,
  LISTS,
  QUESTIONS,
  questionsOn,
  registry,
  type Timing,
  timed,
} from "./case";

/** The tasks as a program calls them, in Node or in a Web Worker. */
export async function timeLibrary(given: Case): Promise<Timing> {
  const { tasks, threads } = given;
  const data = dataFor(given);
  const estimator = estimatorOf(given);
  const questions = questionsOn(data, QUESTIONS);
  const ms = {};
  const model = await timed(ms, "fit", () =>
    train(estimator, data, { threads, ...(given.estimator === DEFAULT && { ranker: ranker() }) }),
  );
  if (tasks.includes("predict")) await timed(ms, "predict", () => model.predictTable(questions));
  const asked = questions.slice(0, LISTS);
  if (tasks.includes("recommend"))
    await timed(ms, "recommend", () => asked.map(({ user, context }) => model.recommend({ user, context })));
  if (tasks.includes("bulk"))
    await timed(ms, "bulk", () => [
      ...model.recommendTable(questions.map(({ user, context }) => ({ user, ...context }))),
    ]);
  if (tasks.includes("rerank"))
    await timed(ms, "rerank", () =>
      asked.map(({ user, context }) => model.recommend({ user, context }, { diversity: 0.3 })),
    );
  if (tasks.includes("feedback")) {
    let live = model;
    await timed(ms, "feedback", () => {
      for (const { user, item, context } of asked) {
        live = live.update({ ratings: [{ user, item, ...context, ...(!data.space.implicit && { rating: 5 }) }] });
        live.recommend({ user, context });
      }
    });
  }
  if (tasks.includes("save") || tasks.includes("load")) {
    const bytes = await timed(ms, "save", () => model.save());
    await timed(ms, "load", () => load(bytes, registry.plugins));
  }
  if (tasks.includes("evaluate"))
    await timed(ms, "evaluate", () =>
      evaluate([estimator], data, { splitters: [byRow({ folds: 2 })], verdict: false }),
    );
  return { ms };
}
