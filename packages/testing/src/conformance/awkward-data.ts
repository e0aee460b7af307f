import { type Dataset, type Dimension, isInputError } from "@ctxrec/data";
import { filterRows, meanOf } from "@ctxrec/stats/internal";
import { ensureFinite } from "./observe";
import { ensure, type Invariants, needsRatings, questionsOn, type Subject } from "./subject";

const SMALL = { rows: 150, users: 12, items: 20 };

const withDimensions = (data: Dataset, dimensions: readonly Dimension[]): Dataset => ({
  ...data,
  space: { ...data.space, dimensions },
});

/** The fit gives finite answers, or an InputError. */
const survives = (make: (subject: Subject) => Dataset) => async (subject: Subject) => {
  const data = make(subject);
  const model = await subject.fit(data).catch((error) => {
    if (!isInputError(error)) throw error;
  });
  if (model) ensureFinite(model, questionsOn(data));
};

function withTwinContext(data: Dataset): Dataset {
  const { dimensions } = data.space;
  return {
    ...withDimensions(data, [...dimensions, { ...dimensions[2], name: "twin" }]),
    codes: [...data.codes, data.codes[2].slice()],
    values: [...data.values, null],
  };
}

function withHugeAttribute(data: Dataset): Dataset {
  const [users, items, ...contexts] = data.space.dimensions;
  const enlarge = (dimension: Dimension): Dimension => {
    const numbers = Float64Array.from(dimension.members.keys(), (member) => 1e9 + member);
    return { ...dimension, attributes: [...dimension.attributes, { type: "number", name: "serial", numbers }] };
  };
  return withDimensions(data, [enlarge(users), enlarge(items), ...contexts]);
}

const allRated = (data: Dataset, rating: number): Dataset => ({ ...data, ratings: data.ratings.map(() => rating) });

export const awkwardData: Invariants = {
  "copes with one row": survives(({ simulate }) => simulate({ rows: 1, users: 1, items: 1 })),
  "copes with ratings that are all equal": survives(({ simulate }) => allRated(simulate(SMALL), 1)),
  "copes with only two items": survives(({ simulate }) => simulate({ rows: 30, users: 20, items: 2 })),
  "copes with no contexts or attributes": survives(({ simulate }) =>
    simulate({ ...SMALL, contexts: [], attributes: false }),
  ),
  "copes with contexts that are never known": survives(({ simulate }) => simulate({ ...SMALL, unknown: 1 })),
  "copes with two identical contexts": survives(({ simulate }) => withTwinContext(simulate(SMALL))),
  "copes with timestamps": survives(({ simulate }) => simulate({ ...SMALL, timestamps: true })),
  "copes with an attribute near 1e9": survives(({ simulate }) => withHugeAttribute(simulate(SMALL))),
  "copes with members that have no ratings": survives(({ data }) =>
    filterRows(data, (row) => data.codes.every((column) => column[row] !== 0)),
  ),

  async "is within 1% of the mean on pure noise"({ estimator, simulate, fit }) {
    needsRatings(estimator);
    const noise = simulate({ rows: 5000, users: 80, items: 120, signal: 0 });
    const [training, test] = [0, 1].map((half) => filterRows(noise, (row) => row % 2 === half));
    const mean = meanOf(training.ratings);
    const scores = (await fit(training)).score(test).map((score) => (Number.isNaN(score) ? mean : score));
    const error = meanOf(test.ratings.map((rating, row) => (rating - scores[row]) ** 2));
    const ratio = Math.sqrt(error / meanOf(test.ratings.map((rating) => (rating - mean) ** 2)));
    ensure(ratio <= 1.01, `the RMSE is ${ratio.toFixed(4)} times that of the mean`);
  },
};
