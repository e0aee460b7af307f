import { defineEstimator, definePlugin, perCell } from "@ctxrec/core";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import * as z from "zod";
import { withDropped } from "../files/list";
import { createEngine } from "./engine";
import { shortened } from "./lists/example";

const ignore = () => {};
const titlesOf = ({ entries }) => entries.map(({ title }) => title);

describe("a plugin that the demo has never heard of", () => {
  const steps = defineEstimator({
    id: "steps",
    description: "Each item scores a step above the last",
    options: z.strictObject({ step: z.number().gt(0).max(2).default(1).describe("The step") }),
    create: ({ step }) => ({ fit: () => ({ score: perCell(([, item, day]) => 2 + step * item + Math.max(day, 0)) }) }),
  });
  const engine = createEngine([definePlugin("steps", [steps])]);
  const read = async (text) => (await engine.read(withDropped([], [{ name: "r", bytes: new Blob([text]) }]))).reading;
  const RATINGS = "user,item,rating,day,label\nana,Up,5,Sat,x\nben,Up,3,Sat,y\nben,Alien,1,Sat,x\nchen,Heat,2,Mon,y";
  const asker = { user: "ana" };

  test("gets a form", async () => {
    expect((await read(RATINGS)).methods.at(-1)).toMatchObject({
      ...{ id: "steps", isFromPlugin: true },
      form: { step: { type: "number", default: 1, description: "The step" } },
    });
  });

  test("has a bad option named in plain words, however deep it lies", () => {
    expect(engine.checkMethod({ use: "steps", step: 0.3 })).toBeUndefined();
    expect(engine.checkMethod({ use: "liked", base: { use: "steps", step: "many" } })).toEqual({
      message: "“step” takes a number above 0 up to 2.",
      fields: ["base.step"],
    });
    expect(engine.checkMethod({ use: "knn", k: 0 }).message).toBe("“k” takes a whole number from 1 or “all”.");
  });

  test("gets lists of items and of contexts, in which ties share a place", async () => {
    await engine.fit((await read(RATINGS)).data, { use: "steps" }, ignore);
    expect(titlesOf(engine.list({ rank: "items", asker, context: {} }))).toEqual(["Heat", "Alien"]);
    const moments = (context) => engine.list({ rank: "moments", asker, item: "Up", context });
    expect(titlesOf(moments({}))).toEqual(["Mon · x", "Mon · y", "Sat · x", "Sat · y"]);
    expect(moments({}).entries.map(({ rank }) => rank)).toEqual([1, 1, 3, 3]);
    expect(moments({}).entries[0].reasons).toMatchObject([
      { effect: 0.5, text: "it rates higher when the day is Mon" },
    ]);
    expect(moments({ day: "Sat", label: "x" }).entries).toEqual([]);
  });

  test("is left out for a log, which it cannot learn from", async () => {
    const ids = (await read("user,item\nana,Up\nana,Heat\nben,Up")).methods.map(({ id }) => id);
    expect(ids[0]).toBe("implicit");
    expect(ids).not.toContain("steps");
  });
});

describe("in the cinema", () => {
  const [knn, mf] = [createEngine(), createEngine()];
  const { data } = knn.simulate("cinema");
  const asker = { user: "ana" };
  const dragon = { rank: "moments", asker, item: "bouncy-dragon", context: {} };
  const partner = { time: "weekend", place: "home", companion: "partner" };
  beforeAll(() => Promise.all([knn.fit(data, { use: "knn" }, ignore), mf.fit(data, { use: "mf" }, ignore)]));

  test("a family film's best moment is because of the kids", () => {
    expect(knn.list(dragon).entries[0]).toMatchObject({
      title: expect.stringContaining("kids"),
      because: "it rates higher with kids",
    });
  });

  test("a method that ignores context ranks no moments", () => {
    expect(mf.list(dragon)).toMatchObject({ isFlat: true, entries: [] });
  });

  test("knn follows the taste in a visitor's ratings, though they have no context", () => {
    const genresOfTopThree = (horror, romance) => {
      const rate = (films, rating) => films.split(" ").map((item) => ({ item, rating }));
      const ratings = [
        ...rate("hollow-cellar rotting-crypt nameless-attic whispering-scarecrow", horror),
        ...rate("moonlit-waltz tender-postcard lisbon-serenade belated-proposal", romance),
      ];
      const { entries } = knn.list({ rank: "items", asker: { ratings }, context: partner });
      return entries.slice(0, 3).map(({ tags }) => tags);
    };
    expect(genresOfTopThree(5, 1)).toEqual(Array(3).fill(expect.arrayContaining(["Horror"])));
    expect(genresOfTopThree(1, 5)).toEqual(Array(3).fill(expect.arrayContaining(["Romance"])));
  });

  test("a group's score is the mean of its members', or the least", () => {
    for (const aggregate of ["average", "least-misery"]) {
      const [{ key, score }] = mf.list({
        rank: "items",
        asker: { users: ["ana", "ben"], aggregate },
        context: {},
      }).entries;
      const [ana, ben] = ["ana", "ben"].map((user) => mf.parts({ user, item: key }).estimate);
      expect(score).toBeCloseTo(aggregate === "average" ? (ana + ben) / 2 : Math.min(ana, ben));
    }
  });

  test("diversity brings in more genres", () => {
    const genres = (diversity) =>
      new Set(
        knn
          .list({ rank: "items", asker, context: { companion: "kids" }, diversity })
          .entries.map(({ tags }) => tags[0]),
      );
    expect(genres(0.8).size).toBeGreaterThan(genres(0).size);
  });
});

test("a shortened list of reasons adds up to the same estimate", () => {
  const total = (reasons) => reasons.reduce((sum, { effect }) => sum + effect, 0);
  const reason = fc.record({ text: fc.string(), effect: fc.integer() });
  fc.assert(
    fc.property(fc.array(reason, { maxLength: 30, size: "max" }), (reasons) => {
      expect(shortened(reasons).length).toBeLessThanOrEqual(9);
      expect(total(shortened(reasons))).toBe(total(reasons));
    }),
  );
});
