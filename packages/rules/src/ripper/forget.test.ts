import { dataset, load, train } from "@ctxrec/core";
import { expect, test } from "vitest";
import { ripper } from "../index";

test("a forgotten user's number leaves the rules, which part the others as before", async () => {
  const users = Array.from({ length: 600 }, (_, user) => ({ user, income: 20_011 + 977 * user }));
  const items = ["yacht", "tent"].map((item) => ({ item, kind: item }));
  // With so few ratings each, only their incomes tell their tastes.
  const ratings = users.flatMap(({ user }) => [
    { user, item: items[user % 2].item, rating: user >= 300 === (user % 2 === 0) ? 5 : 1 },
    { user, item: "soap", rating: 4 },
  ]);
  const model = await train(ripper(), dataset(ratings, { users, items }));
  const shownBy = (each) => users.filter(({ income }) => JSON.stringify(each.describe()).includes(` ${income}`));
  const gone = shownBy(model);
  expect(gone).not.toEqual([]);

  const after = await load(await model.update({ forget: gone.map(({ user }) => user) }).save(), [ripper]);
  expect(shownBy(after)).toEqual([]);
  const others = users.filter((each) => !gone.includes(each)).map(({ user }) => ({ user, item: "yacht" }));
  expect(after.predictTable(others).liked).toEqual(model.predictTable(others).liked);
});
