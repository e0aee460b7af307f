import { describe, expect, test } from "vitest";
import { points, trained } from "../../../test/shop";
import { definePlugin, load } from "../..";
import { builtInRerankers } from "./options";

// For a stranger: big 7, jaws 6, up 4, alien 3, heat 2, new 1, on a scale of 1 to 5.
const shop = await trained();
const listed = (options, query = {}) => shop.recommend(query, options).results.map(({ item }) => item);

test("a boost multiplies the odds, where a star is worth e to the 1.7", () => {
  const boosted = (factor) => listed({ boost: [{ where: { genres: "SciFi" }, factor }], n: 4 });
  expect(boosted(5.4)).toEqual(["big", "jaws", "up", "alien"]);
  expect(boosted(5.5)).toEqual(["big", "jaws", "alien", "up"]);
  expect(boosted(1 / 5.5)).toEqual(["big", "jaws", "up", "heat"]);
  const [first] = shop.recommend({}, { boost: [{ where: { year: 2024 }, factor: 1e9 }] }).results;
  expect(first).toMatchObject({ item: "new", score: 1 });
});

describe("diversity", () => {
  test("is maximal marginal relevance", () => {
    // Third, at 0.5: up has 1/2 · (3/6 − 1/2), alien 1/2 · (2/6 − 1/2), and heat 1/2 · 1/6.
    expect(listed({ diversity: 0.5, diversityBy: "genres" })).toEqual(["big", "jaws", "heat", "up", "alien", "new"]);
    expect(listed({ diversity: 0, diversityBy: "genres" })).toEqual(listed({}));
  });

  test("goes by the model's similarity, if no attribute is named", () => {
    // Only cy has met big and jaws, so they are as alike as can be.
    expect(listed({ diversity: 0.5, n: 2 })).toEqual(["big", "up"]);
  });
});

test("at most N counts an item toward each of its values, and may shorten the list", () => {
  expect(listed({ maxPer: { genres: 1 } })).toEqual(["big", "jaws", "heat"]);
});

test("pins stand at their ranks, unless they are barred or unknown", () => {
  expect(listed({ pin: [{ item: "big", rank: 4 }, "new", "heat"], n: 5 })).toEqual([
    "new",
    "heat",
    "jaws",
    "big",
    "up",
  ]);
  const list = shop.recommend({ user: "ana" }, { pin: ["up", "gone", "heat"], deny: ["heat"], n: 1 });
  expect(list).toMatchObject({ results: [{ item: "big" }], unknown: [{ dimension: "item", value: "gone" }] });
});

test("exploration shows the unrated item about as often as its weight says, and repeats for one seed", () => {
  const first = (exploreSeed) => listed({ explore: 0.5, exploreSeed, n: 1 })[0];
  const shown = Array.from({ length: 600 }, (_, seed) => first(seed));
  // The weights are 1 for new, 1/9 for alien and 1/4 for the other four.
  expect(shown.filter((item) => item === "new").length / 600).toBeCloseTo(0.5 / (2 + 1 / 9), 1);
  expect(shown.slice(0, 20).map((_, seed) => first(seed))).toEqual(shown.slice(0, 20));
});

test("a loaded model finds a re-ranker by name, among its plugins", async () => {
  const loaded = await load(await shop.save(), [definePlugin("points", [points]), builtInRerankers]);
  const options = { rerank: [{ use: "pin", items: ["new"] }], n: 1 };
  expect(loaded.recommend({}, options).results).toMatchObject([{ item: "new" }]);
  expect(() => loaded.recommend({}, { rerank: ["pn"] })).toThrow('Did you mean "pin"?');
  expect(() => shop.recommend({}, options)).toThrow("Give the re-ranker itself");
});

test.each([
  [{ diversity: 2 }, 'option "diversity"'],
  [{ diversityBy: "genre" }, 'Did you mean "genres"?'],
  [{ maxPer: { town: 1 } }, 'unknown item attribute "town"'],
  [{ boost: [{ where: { year: 1975 }, factor: 0 }] }, 'option "boost.0.factor"'],
  [{ rerank: [{ kind: "reranker" }] }, "expected a re-ranker"],
  [{ target: "genres", diversity: 0.5 }, "re-ranks items"],
])("refuses %j", (options, message) => {
  expect(() => listed(options)).toThrow(message);
});
