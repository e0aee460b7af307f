import { expect, test } from "vitest";
import { folderWith, RATINGS } from "./run";

const { ok, run } = folderWith({ "ratings.csv": RATINGS });

test.each([
  ["fit ratings.csv --out a -o b", "--out is given twice"],
  ["fit ratings.csv --out a --seed 1 --seed=2", "--seed is given twice"],
  ["inspect ratings.csv --date-order dmy --date-order mdy", "--date-order is given twice"],
  ["fit ratings.csv --out a --set factors=2 --set factors=4", '"factors" twice'],
  ["inspect ratings.csv --columns user=user --columns item=item,user=companion", '"user" twice'],
])("%s is refused", (command, message) => {
  expect(run(command)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("a flag that collects uses every value, and one value may be said again", () => {
  const printed = ok("inspect ratings.csv --json --json --ignore companion --ignore rating");
  expect(printed).toBe(ok("inspect ratings.csv --json --ignore companion,rating"));
  expect(printed).not.toBe(ok("inspect ratings.csv --json --ignore rating"));
});
