import { expect, test } from "vitest";
import { chartFor, largestRows } from "./charts";

test("a chart of many rows draws the largest first, whatever their sign, and says that it is cut", () => {
  const rows = Array.from({ length: 20 }, (_, k) => ({
    dimension: `d${k}`,
    distance: "equality",
    weight: k % 2 ? -k : k,
  }));
  expect(largestRows(rows, "weight").rows).toEqual(rows.slice(6).reverse());
  expect(chartFor({ rows }).note).toBe("The 14 largest of 20.");
  expect(chartFor({ rows: rows.slice(6) }).note).toBeUndefined();
});
