import { dataset } from "@ctxrec/core";
import { expect, test } from "vitest";
import { foldData } from "../trials/fold-data";
import { givenTest } from "./given";
import { planSplit } from "./plan";

const EVENTS = [
  { name: "view", weight: 1 },
  { name: "purchase", weight: 5 },
  { name: "shown", weight: 0 },
  { name: "dislike", weight: -1 },
];

/** One user's log, from lines of an item and an event. */
function logOf(lines) {
  const events = Int32Array.from(lines, (line) => EVENTS.findIndex(({ name }) => line.endsWith(name)));
  const items = lines.map((line) => line.split(" ")[0]);
  const { space } = dataset([...new Set(items)].map((item) => ({ user: "ana", item })));
  return {
    space: { ...space, events: EVENTS },
    size: lines.length,
    codes: [new Int32Array(lines.length), Int32Array.from(items, (item) => space.dimensions[1].members.indexOf(item))],
    values: [null, null],
    ratings: Float64Array.from(events, (event) => EVENTS[event].weight),
    events,
    sessions: Int32Array.from(lines, (_, row) => 100 + row),
  };
}

function asked(training, tested, options) {
  const data = logOf([...training, ...tested]);
  const plan = planSplit(data, givenTest({ rows: tested.length }), { seed: 1, n: 5, lists: 9, ...options });
  const items = plan.queries.flatMap(({ relevant }) => [...relevant]);
  return { met: plan.listOptions.met, relevant: items.map((item) => data.space.dimensions[1].members[item]) };
}

const TESTED = ["tea view", "pot view", "pot purchase", "ad shown", "dud dislike", "bad view", "bad dislike"];

test("no item is relevant by a weight of 0 or less, nor if it was then rejected", () => {
  expect(asked(["mug view"], TESTED)).toEqual({ met: "anywhere", relevant: ["tea", "pot"] });
});

test("lists can aim at one type of event", () => {
  expect(asked(["mug view"], TESTED, { relevant: ["Purchase"] }).relevant).toEqual(["pot"]);
  expect(() => asked(["mug view"], TESTED, { relevant: ["purchse"] })).toThrow('Did you mean "purchase"');
  expect(() => asked(["mug view"], TESTED, { relevant: ["dislike"] })).toThrow("evidence against");
});

test("where most of what is aimed at was met before, lists may repeat it, unless the caller says otherwise", () => {
  const aim = { relevant: ["purchase"] };
  expect(asked(["pot view"], TESTED, aim)).toEqual({ met: "never", relevant: ["pot"] });
  expect(asked(["pot view"], TESTED, { ...aim, listOptions: { met: "anywhere" } }).relevant).toEqual([]);
});

test("a fold keeps its rows' events and sessions", () => {
  const { train } = foldData(logOf(TESTED), Int32Array.of(0, 2, 4), []);
  expect([[...train.events], [...train.sessions], train.space.events]).toEqual([[0, 1, 3], [100, 102, 104], EVENTS]);
});
