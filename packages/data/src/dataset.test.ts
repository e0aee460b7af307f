import { expect, test } from "vitest";
import { createEncoder, dataset, extendDataset } from "./index";

test("objects become a cube that takes queries and new ratings", () => {
  const data = dataset(
    [
      { userId: 7, movie: "Up", stars: 4, day: "Weekend", temp: 21.5, at: new Date("2024-06-01T20:00Z") },
      { userId: "7", movie: "Alien", stars: 0, day: " weekend ", temp: 3, at: 1717272000 },
    ],
    {
      items: [
        { id: "Up", genres: ["Kids", "Comedy"] },
        { id: "Heat", genres: ["Crime"] },
      ],
    },
  );
  expect(data.space.dimensions.map(({ type }) => type).slice(2)).toEqual(["category", "number", "time"]);
  expect(data.space.dimensions[1].members).toEqual(["Up", "Alien", "Heat"]);
  const { cells, unknown } = createEncoder(data.space).one({
    user: 7,
    item: "Heat",
    context: { Day: "weeknd", temp: 30 },
  });
  expect(cells.codes.map(([code]) => code)).toEqual([0, 2, -1, 1, -1]);
  expect(unknown).toEqual([{ dimension: "day", value: "weeknd", suggestion: "Weekend" }]);
  const added = extendDataset(data.space, [{ user: "bo", item: "Up", rating: 2, context: { day: "Monday" } }]).data;
  expect(added.codes.map(([code]) => code)).toEqual([1, 0, 1, -1, -1]);
});
