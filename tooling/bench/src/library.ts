import { estimators, load, train } from "@ctxrec/core";
import { byRow, evaluate } from "@ctxrec/evaluate";
import { type Case, dataFor, LISTS, QUESTIONS, questionsOn, registry, type Timing, timed } from "./case";

/** The tasks as a program calls them, in Node or in a Web Worker. */
export async function timeLibrary(given: Case): Promise<Timing> {
  const { tasks, threads } = given;
  const data = dataFor(given);
  const estimator = registry.resolve(estimators, given.estimator);
  const questions = questionsOn(data, QUESTIONS);
  const ms = {};
  const model = await timed(ms, "fit", () => train(estimator, data, { threads }));
  if (tasks.includes("predict")) await timed(ms, "predict", () => model.predictTable(questions));
  if (tasks.includes("recommend"))
    await timed(ms, "recommend", () =>
      questions.slice(0, LISTS).map(({ user, context }) => model.recommend({ user, context })),
    );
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
