import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutAttributes } from "../../cube/members";
import { keepMembers } from "../../cube/renumber";
import { dataset, extendDataset } from "../../index";

const itemsOf = (items, options) => dataset([{ user: 1, item: "a" }], { items, ...options }).space.dimensions[1];

/** A member's value, whatever its code. */
function shown(attribute, member) {
  const { type, values, codes, offsets, numbers, width, texts } = attribute;
  if (type === "set") return [...codes.slice(offsets[member], offsets[member + 1])].map((code) => values[code]).sort();
  if (type === "vector") return [...numbers.slice(member * width, (member + 1) * width)];
  return type === "label" ? texts[member] : type === "category" ? values[codes[member]] : numbers[member];
}
const sheet = ({ members, attributes }) =>
  Object.fromEntries(members.map((id, member) => [id, attributes.map((attribute) => shown(attribute, member))]));

test("prose is a label after the title, even where it repeats and has commas", () => {
  const about = "Soft, warm and light, it goes with any coat in the house.";
  const items = ["a", "b", "c"].map((item) => ({ item, about, title: `Scarf ${item}` }));
  expect(sheet(itemsOf(items)).a).toEqual(["Scarf a", about]);
});

test("several rows of tags are a set, without those who gave them", () => {
  const items = [
    ["a", "dark, witty"],
    ["b", "slow"],
    ["a", "Slow"],
  ].map(([item, tag], userId) => ({ userId, item, tag }));
  expect(sheet(itemsOf(items))).toEqual({ a: [["Slow", "dark, witty"]], b: [["Slow"]] });
  expect(
    sheet(
      itemsOf([
        { item: "a", kind: "tea" },
        { item: "a", kind: "yarn" },
      ]),
    ),
  ).toEqual({ a: ["yarn"] });
});

test.each([
  [
    [0.5, 1],
    [2, 3],
  ],
  [Float32Array.of(0.5, 1), Float32Array.of(2, 3)],
  ["[0.5, 1]", "[2 3]"],
])("%j is a vector", (first, second) => {
  const items = itemsOf([
    { item: "a", v: first },
    { item: "b", v: null },
    { item: "c", v: second },
  ]);
  const numbers = Float32Array.of(0.5, 1, Number.NaN, Number.NaN, 2, 3);
  expect(items.attributes).toEqual([{ type: "vector", name: "v", width: 2, numbers }]);
  expect(sheet(keepMembers(items, [2]))).toEqual({ c: [[2, 3]] });
  expect(sheet(withoutAttributes(items, [0])).a).toEqual([[Number.NaN, Number.NaN]]);
});

test("a list of ids is a set, and a vector of another length is refused", () => {
  expect(itemsOf([{ item: "a", genre_ids: [28, 12] }]).attributes[0].type).toBe("set");
  const items = [
    { item: "a", embedding: [0.5, 1] },
    { item: "b", embedding: [0.5] },
  ];
  expect(() => itemsOf(items)).toThrow(/row 2: embedding .* is not a list of 2 numbers/);
});

test("an update's table replaces what it gives, and keeps what it leaves out", () => {
  const types = { kind: "category", price: "number", tags: "set", title: "label", v: "vector" };
  const fields = {
    kind: fc.option(fc.constantFrom("x", "y", "z")),
    price: fc.option(fc.nat(3)),
    tags: fc.subarray(["p", "q", "r"]),
    title: fc.option(fc.constantFrom("Up", "Big")),
    v: fc.option(fc.constantFrom([0.5, 1], [2, 0.25])),
  };
  const start = ["a", "b", "c"].map((item, k) => ({
    item,
    kind: "x",
    price: k,
    tags: ["p"],
    title: "Up",
    v: [0.5, 1],
  }));
  const { space } = dataset([{ user: 1, item: "a" }], { items: start, types });
  const change = fc.record({ item: fc.constantFrom(..."abcde"), ...fields }, { requiredKeys: ["item"] });
  fc.assert(
    fc.property(fc.uniqueArray(change, { selector: ({ item }) => item }), (items) => {
      const merged = new Map(start.map((row) => [row.item, row]));
      for (const row of items) merged.set(row.item, { ...merged.get(row.item), ...row });
      // One more row keeps the vectors' width known.
      const { z, ...expected } = sheet(itemsOf([...merged.values(), { ...start[0], item: "z" }], { types }));
      const { data, changed } = extendDataset(space, [], { items });
      const [before, after] = [space.dimensions[1], data.space.dimensions[1]];
      expect(sheet(after)).toEqual(expected);
      const differs = (id) => JSON.stringify(sheet(before)[id]) !== JSON.stringify(expected[id]);
      expect(changed[1].map((member) => after.members[member])).toEqual(before.members.filter(differs));
      expect(after === before).toBe(changed[1].length === 0 && after.members.length === 3);
    }),
    { numRuns: 60 },
  );
});

test("an attribute that the space lacks is noted", () => {
  const { space } = dataset([{ user: 1, item: "a" }]);
  const { notes } = extendDataset(space, [], { items: [{ item: "a", stock: 0 }] });
  expect(notes).toEqual(['Left out of items, as only a refit adds an attribute: "stock".']);
});

test("two spaces that grew from one keep their own new members", () => {
  const { space } = dataset([{ user: "a", item: 1 }]);
  const codesIn = (from, ...users) =>
    extendDataset(
      from,
      users.map((user) => ({ user, item: 1 })),
    ).data;
  const [left, right] = [codesIn(space, "b"), codesIn(space, "c")];
  expect([...codesIn(left.space, "a", "b", "c").codes[0]]).toEqual([0, 1, 2]);
  expect([...codesIn(right.space, "a", "b", "c").codes[0]]).toEqual([0, 2, 1]);
});
