import fc from "fast-check";
import { expect, test } from "vitest";
import { rollUpOf } from "../cube/levels";
import { emptyAttribute, valueAt, withValues } from "../cube/members";
import { idKey, indexOf } from "../keys";
import { appended } from "./columns";
import { Overlay } from "./overlay";
import { appendTexts, plainTexts, withTexts } from "./texts";

const LONG = 1100;
const range = (length) => Array.from({ length }, (_, k) => k);

/** Each step makes a new version of any earlier one, so that versions branch. */
function eachVersion(first, step, apply, check) {
  const property = fc.property(fc.array(fc.tuple(fc.nat(), step), { maxLength: 8 }), (steps) => {
    const versions = [first()];
    for (const [from, change] of steps) versions.push(apply(versions.at(-1 - (from % 3)) ?? versions[0], change));
    versions.forEach(check);
  });
  fc.assert(property, { numRuns: 20 });
}

test("every version of a list of ids reads, and finds its ids, as a plain copy would", () => {
  const ids = range(LONG).map((k) => `id${k}`);
  eachVersion(
    () => {
      const list = [...ids];
      indexOf(list, idKey);
      return { list, plain: ids };
    },
    fc.nat(5),
    ({ list, plain }, k) => {
      const id = k < 2 ? `id${k}` : `new${k}`;
      const code = plain.indexOf(id);
      return code < 0
        ? { list: appendTexts(list, [id]), plain: [...plain, id] }
        : { list: withTexts(list, list.length, [code], () => ""), plain: plain.with(code, "") };
    },
    ({ list, plain }) => {
      expect([list.length, list[0], list[LONG], list[-1]]).toEqual([plain.length, plain[0], plain[LONG], undefined]);
      for (const id of ["", "id0", "id1", "id9", "new2", "new3", "new4", "new5"])
        expect(indexOf(list, idKey).get(id) ?? -1).toBe(id ? plain.indexOf(id) : -1);
      expect(JSON.stringify([list, [...list], structuredClone(plainTexts(list))])).toBe(
        JSON.stringify([plain, plain, plain]),
      );
    },
  );
});

const VALUES = {
  category: (k) => (k ? `value${k}` : undefined),
  label: (k) => (k ? `title ${k}` : ""),
  set: (k) => range(k).map((at) => `tag${at}`),
  number: (k) => k || Number.NaN,
  vector: (k) => Float32Array.of(k || Number.NaN, k || Number.NaN),
};

test.each(Object.keys(VALUES))("every version of a %s attribute holds its own values", (type) => {
  const start = range(LONG).map((member) => member % 4);
  eachVersion(
    () => {
      const given = new Map(start.map((k, member) => [member, VALUES[type](k)]));
      const attribute = withValues(emptyAttribute("a", type, 2), LONG, given);
      rollUpOf(attribute);
      return { attribute, plain: start };
    },
    fc.record({ more: fc.nat(2), back: fc.nat(3), k: fc.nat(5) }),
    ({ attribute, plain }, { more, back, k }) => {
      const [size, member] = [plain.length + more, plain.length + more - 1 - back];
      return {
        attribute: withValues(attribute, size, new Map([[member, VALUES[type](k)]])),
        plain: [...plain, ...Array(more).fill(0)].with(member, k),
      };
    },
    ({ attribute, plain }) => {
      const clone = structuredClone({ ...attribute, ...(type === "label" && { texts: plainTexts(attribute.texts) }) });
      for (const each of [attribute, clone]) {
        const last = range(plain.length).slice(LONG - 5);
        expect(last.map((member) => valueAt(each, member))).toEqual(last.map((member) => VALUES[type](plain[member])));
      }
      expect(rollUpOf(attribute)?.ofMember.join()).toBe(rollUpOf(clone)?.ofMember.join());
    },
  );
});

test("a column that grows by one entry at a time is seldom copied", () => {
  const buffers = new Set();
  let column = new Int32Array(1000);
  for (let k = 0; k < 1000; k++) {
    column = appended(column, Int32Array.of(k));
    buffers.add(column.buffer);
  }
  expect([column.at(-1), buffers.size]).toEqual([999, 6]);
});

test("two overlays differ in the codes that were set in either since they parted", () => {
  const codes = fc.uniqueArray(fc.oneof(fc.nat(40), fc.nat(1e6)));
  const withAll = (overlay, all) => all.reduce((older, code) => older.with(code, {}), overlay);
  const ascending = (...lists) => [...new Set(lists.flat())].sort((a, b) => a - b);
  fc.assert(
    fc.property(codes, codes, codes, (shared, ours, theirs) => {
      const first = withAll(new Overlay(), shared);
      expect(withAll(first, ours).differences(withAll(first, theirs))).toEqual(ascending(ours, theirs));
      const lastThree = [];
      first.everyFromLast((_, code) => lastThree.unshift(code) < 3);
      expect(lastThree).toEqual(ascending(shared).slice(-3));
    }),
  );
});
