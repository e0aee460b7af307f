import fc from "fast-check";
import { expect, test } from "vitest";
import { dataset, extendDataset, selectRows } from "../index";
import { buildDataset } from "../reading/dataset";
import { concatDatasets } from "./rows";
import { cellKey, matchCells } from "./same-cell";
import { keepDimensions, project } from "./segments";

const row = fc.record({
  user: fc.constantFrom("a", "b"),
  item: fc.constant("x"),
  rating: fc.constant(2),
  event: fc.constantFrom("view", "buy"),
  session: fc.constantFrom("s1", "s2"),
  heat: fc.constantFrom(20.5, 21, null),
  at: fc.constantFrom("2024-06-01T20:00", "2024-06-01T21:00", "2024-06-08T20:00", null),
});

test("reading, updating and the store's keys agree on what is the same cell", () => {
  fc.assert(
    fc.property(row, row, fc.boolean(), (a, b, implicit) => {
      const columns = { session: "session", ...(implicit && { event: "event" }) };
      const options = { columns, implicit, context: ["at", "heat"], types: { at: "time", heat: "number" } };
      const parts = ({ user, event, session, heat, at }) =>
        String(implicit ? [user, heat, event, at ?? session] : [user, heat, at?.slice(0, 10)]);
      const same = parts(a) === parts(b);
      const [first, second] = [dataset([a], options), dataset([b], options)];
      expect(dataset([a, b], options).size).toBe(same ? 1 : 2);
      expect(matchCells(first, extendDataset(first.space, [b]).data)[0]).toBe(same ? 0 : -1);
      expect(cellKey(first, 0) === cellKey(second, 0)).toBe(same);
    }),
    { numRuns: 150 },
  );
});

test("a Dataset that is made from others keeps their event types and sessions", () => {
  const data = dataset([
    { user: 1, item: 1, event: "view", session: "s1" },
    { user: 1, item: 2, event: "buy", session: "s2" },
  ]);
  const { events, sessions } = data;
  const joined = concatDatasets([selectRows(data, [0]), selectRows(data, [1])]);
  for (const made of [joined, keepDimensions(data, [0, 1]), project(data, [0, 1])])
    expect(made).toMatchObject({ events, sessions });
});

test("a log's row says how many it stands for, whatever they weigh", () => {
  const { data, repeats } = buildDataset([1, 2, 1, 1].map((item) => ({ user: 1, item, weight: 5 })));
  expect([[...data.ratings], [...repeats]]).toEqual([
    [5, 15],
    [1, 3],
  ]);
});
