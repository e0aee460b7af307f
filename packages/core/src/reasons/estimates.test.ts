import { expect, test } from "vitest";
import { wordReason } from "./reason";

const [you, up] = [{ dimension: "user" }, { dimension: "item", value: "Up" }];
const partner = { dimension: "companion", value: "partner" };
const genres = { dimension: "item", attribute: "genres" };

test.each([
  [{ of: [partner], slopes: [{ ...genres, value: "Romance" }] }, "Romance items rate higher with a partner"],
  [{ of: [you], slopes: [genres], effect: -1 }, "you rate items with the same genres lower"],
  [{ of: [up], slopes: [{ dimension: "user", attribute: "age" }] }, "people of your age rate Up higher"],
  [{ of: [you] }, "you rate higher than most"],
  [{ of: [up], effect: -1 }, "Up rates lower than most"],
  [{ of: [you], when: "burst" }, "you rate higher around that time"],
  [
    { of: [{ dimension: "travelGoal", value: "rest" }, partner] },
    "ratings run higher with a partner when the travel goal is rest",
  ],
  [
    { of: [{ dimension: "item", attribute: "director", value: "Varda" }] },
    "items whose director is Varda rate higher than most",
  ],
  [
    { kind: "neighbours", place: "same item", count: 1, items: ["Up"], context: [partner] },
    "people like you rated Up well with a partner (1 rating)",
  ],
  [
    { kind: "segment", of: [{ dimension: "at", attribute: "weekday", value: "Monday" }] },
    "it goes by the ratings on a Monday",
  ],
  [{ kind: "threshold", liked: true, threshold: 16920.004 }, "liked: the estimate reaches your threshold of 16,920"],
])("%j reads as a person would say it", (reason, text) => {
  expect(wordReason({ kind: "effect", effect: 1, ...reason }).text).toBe(text);
});
