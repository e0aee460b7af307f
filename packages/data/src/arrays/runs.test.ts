import fc from "fast-check";
import { expect, test } from "vitest";
import { endOfRun } from "./runs";

test("a run ends at the first row that differs in any column", () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), fc.nat(1))), (rows) => {
      const columns = [0, 1].map((k) => Int32Array.from(rows, (row) => row[k]));
      const ends = rows.map((row, from) =>
        [...rows, []].findIndex((other, at) => at > from && `${other}` !== `${row}`),
      );
      expect(rows.map((_, from) => endOfRun(columns, from))).toEqual(ends);
    }),
  ));

test("one user's rows are not read past a change of context", () => {
  const read = new Set();
  const users = new Proxy(new Int32Array(1000), { get: (column, key) => read.add(key) && column[key] });
  expect(endOfRun([users, new Int32Array(1000).fill(1, 2)], 0)).toBe(2);
  expect(read).not.toContain("3");
});
