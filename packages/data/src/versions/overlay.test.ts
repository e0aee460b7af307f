import fc from "fast-check";
import { expect, test } from "vitest";
import { Overlay } from "./overlay";

test("every version of an overlay holds what a Map held at that step", () => {
  const code = fc.oneof(fc.nat(40), fc.nat(2 ** 31 - 1));
  fc.assert(
    fc.property(fc.array(fc.tuple(code, fc.integer())), (writes) => {
      const versions = [new Overlay()];
      for (const [key, value] of writes) versions.push(versions.at(-1).with(key, value));
      versions.forEach((overlay, steps) => {
        const expected = new Map(writes.slice(0, steps));
        const entries = [];
        overlay.forEach((value, key) => void entries.push([key, value]));
        expect(entries).toEqual([...expected].sort(([a], [b]) => a - b));
        expect(overlay.size).toBe(expected.size);
        for (const key of [-1, ...writes.map(([key]) => key)]) expect(overlay.get(key)).toBe(expected.get(key));
      });
    }),
  );
});
