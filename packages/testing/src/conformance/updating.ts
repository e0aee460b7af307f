import { type Dataset, ITEM, selectCells, selectRows, UNKNOWN, USER } from "@ctxrec/data";
import { answersOf, ensureFinite, ensureSame, observe } from "./observe";
import { firstRows, type Invariants, questionsOn } from "./subject";

/** A few rows, some from a new user and some of a new item, in a space that has gained both. */
function newcomers(data: Dataset): Dataset {
  const added = selectRows(data, firstRows(12));
  const dimensions = data.space.dimensions.map((dimension, k) =>
    k > ITEM ? dimension : { ...dimension, members: [...dimension.members, `new${dimension.name}`] },
  );
  added.codes[USER].fill(dimensions[USER].members.length - 1, 0, 6);
  added.codes[ITEM].fill(dimensions[ITEM].members.length - 1, 5, 9);
  return { ...added, space: { ...data.space, dimensions } };
}

export const updating: Invariants = {
  async "takes in new users and items, and leaves the old model as it was"({ estimator, fit, simulate }) {
    const data = simulate({ attributes: false });
    const model = await fit(data);
    const before = observe(model, questionsOn(data));
    const added = newcomers(data);
    const updated = model.update?.({ added, forget: [1], removed: selectRows(added, []), kept: selectRows(added, []) });
    if (!updated) return;
    const questions = questionsOn(added);
    ensureFinite(updated, questions);
    ensureSame(observe(model, questionsOn(data)), before, "the old model changed");
    const restored = estimator.restore?.(structuredClone(updated.save?.()), added.space);
    if (restored) ensureSame(observe(restored, questions), observe(updated, questions), "the restored update differs");
  },

  async "answers for a forgotten user as for a stranger"({ fit, simulate }) {
    const data = simulate({ attributes: false });
    const user = data.codes[USER][0];
    const none = selectRows(data, []);
    const updated = (await fit(data)).update?.({ added: none, forget: [user], removed: none, kept: none });
    if (!updated) return;
    const [forgotten, stranger] = [user, UNKNOWN].map((code) => {
      const cells = selectCells(data, firstRows(100));
      cells.codes[USER].fill(code);
      return answersOf(updated, cells);
    });
    ensureSame(forgotten, stranger, "the forgotten user is still known", 1e-5);
  },
};
