import { load, type Model } from "@ctxrec/core";
import { fittedOf, rawScores } from "@ctxrec/core/internal";
import { contextsOf, type Dataset, ITEM, UNKNOWN, USER } from "@ctxrec/data";
import { blankCells, rowsWhere } from "@ctxrec/data/internal";
import { createRandom } from "@ctxrec/stats";
import { ensureSame } from "./observe";
import { ensure, firstRows, type Invariants, needs, type Subject } from "./subject";

const DRAWS = 25;

/** Every item that may be listed, best first, by scoring them all. */
function sortAll(subject: Subject, model: Model, codes: readonly number[], barred: ReadonlySet<number>): number[] {
  const { estimator, data } = subject;
  const items = firstRows(data.space.dimensions[ITEM].members.length);
  const cells = blankCells(data.space, items.length);
  for (const [d, column] of cells.codes.entries()) column.fill(codes[d]);
  cells.codes[ITEM].set(items);
  const scores = rawScores(model, fittedOf(estimator, model, data).fallback, cells);
  return items.filter((item) => !barred.has(item)).sort((a, b) => scores[b] - scores[a] || a - b);
}

const metBy = (data: Dataset, user: number) =>
  rowsWhere(data.size, (row) => data.codes[USER][row] === user).map((row) => data.codes[ITEM][row]);

export const recommending: Invariants = {
  async "lists the top items just as sorting all eligible estimates does, also after save and load"(subject) {
    const [fitted, recommender] = [await subject.model(), await subject.train()];
    const loaded = fitted.save ? [await load(await recommender.save(), [subject.definition])] : [];
    const { space } = subject.data;
    const ids = space.dimensions.map(({ members }) => members);
    const { below } = createRandom(1);
    for (let draw = 0; draw < DRAWS; draw++) {
      const codes = ids.map((members) => (below(4) === 0 ? UNKNOWN : below(members.length)));
      const context = Object.fromEntries(contextsOf(space).map((d) => [space.dimensions[d].name, ids[d][codes[d]]]));
      const deny = firstRows(below(10)).map(() => below(ids[ITEM].length));
      const met = below(2) === 0 ? "anywhere" : "never";
      const n = below(ids[ITEM].length + 5);
      const barred = new Set([...deny, ...(met === "never" ? [] : metBy(subject.data, codes[USER]))]);
      const expected = sortAll(subject, fitted, codes, barred).slice(0, n);
      const query = { user: ids[USER][codes[USER]] ?? "someone new", context };
      for (const each of [recommender, ...loaded]) {
        const { results } = each.recommend(query, { n, met, deny: deny.map((item) => ids[ITEM][item]) });
        const listed = results.map(({ item }) => ids[ITEM].indexOf(item));
        ensureSame(listed, expected, `the list for ${JSON.stringify(query)} differs`);
      }
    }
  },

  async "gives a query with ratings a full list, and everyone else the same list as before"(subject) {
    const recommender = await subject.train();
    needs(recommender.canUpdate, "it cannot update");
    const [users, items] = subject.data.space.dimensions.map(({ members }) => members);
    const before = recommender.recommend({ user: users[0] });
    const ratings = items.slice(0, 5).map((item, k) => ({ item, rating: k + 1 }));
    const { results } = recommender.recommend({ ratings });
    ensure(results.length === 10, `the query got ${results.length} of 10 items`);
    ensureSame(recommender.recommend({ user: users[0] }), before, "the query changed the model");
  },
};
