import { createRun } from "@ctxrec/core/internal";
import { type Cells, type Dataset, ITEM, selectRows, USER } from "@ctxrec/data";
import { withForcedHelper } from "@ctxrec/kernels/internal";
import { createRandom } from "@ctxrec/stats";
import { answersOf, ensureSame, observe } from "./observe";
import { ensure, firstRows, type Invariants, needs, questionsOn } from "./subject";

export const fitting: Invariants = {
  async "gives the same model for the same seed"({ fit, model, data, questions }) {
    ensureSame(observe(await fit(data), questions), observe(await model(), questions), "a second fit differs");
  },

  async "gives the same model on one thread or two"({ fit, simulate }) {
    // Enough for a kernel call to be split.
    const data = simulate({ rows: 3000, users: 150, items: 150 });
    const { result, helped } = await withForcedHelper(() => fit(data, { threads: 2 }));
    needs(helped, "the second thread was given no work");
    const questions = questionsOn(data);
    ensureSame(answersOf(result, questions), answersOf(await fit(data), questions), "two threads differ from one");
  },

  async "leaves its inputs as they were"({ fit, simulate }) {
    const data = simulate();
    const questions = questionsOn(data);
    observe(await fit(data, { seed: 2 }), questions);
    ensureSame(data, simulate(), "the data changed");
    ensureSame(questions, questionsOn(data), "the questions changed");
  },

  async "reports progress from 0 to 1"({ fit, data }) {
    const steps: number[] = [];
    await fit(data, { onProgress: (fraction) => steps.push(fraction) });
    const stray = steps.findIndex((step, k) => !(step >= (steps[k - 1] ?? 0) - 1e-9 && step <= 1 + 1e-9));
    ensure(stray < 0, `progress went from ${steps[stray - 1] ?? 0} to ${steps[stray]}`);
  },

  async "stops when cancelled"({ estimator, data }) {
    const reason = new Error("cancelled");
    let ticks = 0;
    const tick = async () => {
      ticks++;
      throw reason;
    };
    try {
      await estimator.fit(data, { ...createRun(), tick });
      ensure(ticks === 0, "the fit went on after run.tick rejected; await it");
    } catch (error) {
      if (error !== reason) throw error;
    }
  },

  async "answers alike after saving and restoring"({ estimator, model, data, questions }) {
    const fitted = await model();
    ensure(!fitted.save === !estimator.restore, "the model's save and the estimator's restore come together");
    const restored = needs(
      estimator.restore?.(structuredClone(fitted.save?.()), structuredClone(data.space)),
      "it cannot be saved",
    );
    ensureSame(observe(restored, questions), observe(fitted, questions), "the restored model differs");
  },
};

/** The same cells with users and items numbered from the other end. */
function mirrored<T extends Cells>(cells: T, { space }: Dataset): T {
  const codes = cells.codes.map((column, dimension) =>
    column.map((code) => (code < 0 || dimension > ITEM ? code : space.dimensions[dimension].members.length - 1 - code)),
  );
  return { ...cells, codes };
}

export const determinism: Invariants = {
  async "does not depend on the order of the rows"({ fit, model, data, questions }) {
    const shuffled = await fit(selectRows(data, createRandom(1).shuffle(firstRows(data.size))));
    ensureSame(answersOf(shuffled, questions), answersOf(await model(), questions), "shuffled rows differ", 1e-4);
  },

  async "does not depend on what users and items are called"({ fit, simulate }) {
    const data = simulate({ attributes: false });
    const questions = questionsOn(data);
    const dimensions = data.space.dimensions.map((dimension, k) =>
      k === USER || k === ITEM ? { ...dimension, members: dimension.members.map((id) => `new ${id}`) } : dimension,
    );
    const renamed = await fit({ ...mirrored(data, data), space: { ...data.space, dimensions } });
    const expected = (await fit(data)).score(questions);
    ensureSame(renamed.score(mirrored(questions, data)), expected, "renamed ids differ", 1e-4);
  },
};
