import { load, type Model, type Recommender } from "@ctxrec/core";
import { contextsOf, type Dataset, ITEM, selectCells, selectRows, UNKNOWN, USER } from "@ctxrec/data";
import { filterRows, meanOf } from "@ctxrec/stats/internal";
import { answersOf, ensureSame, leavesOf } from "./observe";
import { ensure, firstRows, type Invariants, needs, needsRatings, type Subject } from "./subject";

/** The rows as a caller gives them. */
function rowsOf({ space, codes, ratings }: Dataset) {
  const text = (d: number, row: number) => space.dimensions[d].members[codes[d][row]];
  return Array.from(ratings, (rating, row) => ({
    user: text(USER, row),
    item: text(ITEM, row),
    context: Object.fromEntries(contextsOf(space).map((d) => [space.dimensions[d].name, text(d, row)])),
    rating,
  }));
}

type Rows = ReturnType<typeof rowsOf>;

const explained = (recommender: Recommender, rows: Rows) =>
  rows.map(({ rating, ...query }) => recommender.explain(query));
const estimatesOf = (recommender: Recommender, rows: Rows) => recommender.predictTable(rows).estimate;
const gapBetween = (a: Float64Array, b: Float64Array) => Math.sqrt(meanOf(a.map((each, row) => (each - b[row]) ** 2)));

async function updatable(subject: Subject, data?: Dataset): Promise<Recommender> {
  needs((await subject.model()).update, "it cannot update");
  return subject.train(data);
}

/** A few rows, some from a new user and some of a new item. */
const withNewMembers = (data: Dataset): Rows =>
  rowsOf(selectRows(data, firstRows(12))).map((row, k) => ({
    ...row,
    ...(k < 6 && { user: "new user" }),
    ...(k >= 5 && k < 9 && { item: "new item" }),
  }));

/** Estimates this close count as the same, on five stars. */
const CLOSE = 0.05;

/** User 0 rates this much higher. The others are a star up or down too, so that a refit learns nothing new of people. */
function withGenerosity(data: Dataset, stars: number): Dataset {
  const shiftOf = (user: number) => (user === 0 ? stars : user % 4 < 2 ? 1 : -1);
  const shifted = (rating: number, row: number) => Math.min(5, Math.max(1, rating + shiftOf(data.codes[USER][row])));
  return { ...data, ratings: data.ratings.map(shifted) };
}

/**
 * Given user 0's rows of `all`, the estimates for them must go two thirds of the way to a refit's. Counting the old
 * ratings beside the new would go half.
 */
async function ensureLikeRefit(subject: Subject, old: Dataset, all: Dataset): Promise<void> {
  const ratings = rowsOf(filterRows(all, (row) => all.codes[USER][row] === 0));
  const before = await updatable(subject, old);
  const refitted = estimatesOf(await subject.train(all), ratings);
  const [was, is] = [before, before.update({ ratings })].map((each) =>
    gapBetween(estimatesOf(each, ratings), refitted),
  );
  ensure(
    is <= was / 3 + CLOSE,
    `it is ${is.toFixed(2)} from a refit after the update, and was ${was.toFixed(2)} before`,
  );
}

const SECRET_NUMBER = 87_654_321;

/** User 0 gets an id, attributes and a context value that nobody else has, each text with the word "secret". */
function withSecrets(data: Dataset): Dataset {
  const [users, items, context, ...rest] = data.space.dimensions;
  const codes = Int32Array.from(users.members.keys(), (user) => (user === 0 ? 2 : user % 2));
  const values = (name: string) => ["north", "south", `secret ${name}`];
  const offsets = Int32Array.from(firstRows(codes.length + 1));
  const attributes = [
    { type: "category", name: "town", values: values("town"), codes },
    { type: "set", name: "clubs", values: values("club"), offsets, codes },
    {
      type: "number",
      name: "income",
      numbers: Float64Array.from(codes, (code) => [20_000, 30_000, SECRET_NUMBER][code]),
    },
    { type: "label", name: "note", texts: Array.from(codes, (code) => values("note")[code]) },
  ] as const;
  const dimensions = [
    { ...users, members: users.members.with(0, "secret id"), attributes },
    items,
    { ...context, members: [...context.members, "secret place"] },
    ...rest,
  ];
  const isTheirs = (row: number) => data.codes[USER][row] === 0;
  return {
    ...data,
    space: { ...data.space, dimensions },
    codes: data.codes.with(
      2,
      data.codes[2].map((code, row) => (isTheirs(row) ? context.members.length : code)),
    ),
    // So that whatever is theirs is worth learning.
    ratings: data.ratings.map((rating, row) => (isTheirs(row) ? 5 : rating)),
  };
}

export const updating: Invariants = {
  async "takes in new users and items, and leaves the old model as it was"(subject) {
    const old = await updatable(subject);
    const ratings = withNewMembers(subject.data);
    const before = explained(old, ratings);
    const updated = old.update({ ratings, forget: [subject.data.space.dimensions[USER].members[1]] });
    const after = explained(updated, ratings);
    for (const [path, leaf] of leavesOf([after, updated.describe()]))
      ensure(typeof leaf !== "number" || Number.isFinite(leaf), `${path} is ${leaf}`);
    ensureSame(explained(old, ratings), before, "the old model changed");
    if (!subject.estimator.restore) return;
    const loaded = await load(await updated.save(), [subject.definition]);
    ensureSame(explained(loaded, ratings), after, "the restored update differs", 1e-5);
  },

  async "is not changed by ratings that it already has"(subject) {
    needs(!subject.data.space.implicit, "in a log, repeats add up");
    const ratings = withNewMembers(subject.data).map((row) => ({ ...row, rating: 6 - row.rating }));
    const once = (await updatable(subject)).update({ ratings });
    ensureSame(explained(once.update({ ratings }), ratings), explained(once, ratings), "the second update counted");
  },

  async "takes in a user's first ratings much as a refit does"(subject) {
    needsRatings(subject.estimator);
    const all = withGenerosity(subject.data, 1);
    const others = filterRows(all, (row) => all.codes[USER][row] !== 0);
    await ensureLikeRefit(subject, others, all);
  },

  async "puts a new rating in the place of the old, much as a refit does"(subject) {
    needsRatings(subject.estimator);
    await ensureLikeRefit(subject, withGenerosity(subject.data, -1), withGenerosity(subject.data, 1));
  },

  async "answers for a forgotten user as for an unknown one"({ fit, model, simulate }) {
    needs((await model()).update, "it cannot update");
    const data = simulate({ attributes: false });
    const user = data.codes[USER][0];
    const none = selectRows(data, []);
    const removed = filterRows(data, (row) => data.codes[USER][row] === user);
    const updated = (await fit(data)).update?.({ added: none, removed, kept: none, forget: [user] }) as Model;
    const [forgotten, unknown] = [user, UNKNOWN].map((code) => {
      const cells = selectCells(data, firstRows(100));
      cells.codes[USER].fill(code);
      return answersOf(updated, cells);
    });
    ensureSame(forgotten, unknown, "the forgotten user is still known", 1e-5);
  },

  async "keeps nothing of a forgotten user in its file"(subject) {
    needs(subject.estimator.restore, "it cannot be saved");
    const known = await updatable(subject, withSecrets(subject.data));
    const file = new TextDecoder().decode(await known.update({ forget: ["secret id"] }).save());
    const left = file.match(new RegExp(`secret \\w+|\\b${SECRET_NUMBER}\\b`, "i"));
    ensure(!left, `the file still holds "${left}"`);
  },
};
