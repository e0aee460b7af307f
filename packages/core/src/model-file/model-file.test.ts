import { biases, mean } from "@ctxrec/baselines";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import xxhash from "xxhash-wasm";
import { points, shop, trained } from "../../test/shop";
import { createRegistry, definePlugin, isInputError, load, train } from "..";
import { pack, unpack } from "./container";

const { h64Raw } = await xxhash();
const model = await trained({ up: 4.5 });
const saved = await model.save();
const answersOf = (recommender) => [
  [...recommender.recommendAll({ context: { day: "Sat" } }, { met: "context" })],
  recommender.recommend({ user: "zed" }, { target: "genres" }),
  recommender.explain({ user: "dee", item: "up" }),
  recommender.similar({ item: "alien" }),
];

/** A file written from docs/model-file.md alone. */
function written(json, body = Buffer.alloc(0)) {
  const text = Buffer.from(json);
  const file = Buffer.concat([Buffer.alloc(40), text, Buffer.alloc(-(40 + text.length) & 15), body]);
  file.write("\x89ctxrec\n", "latin1");
  file.writeBigUInt64LE(2n, 8);
  file.writeBigUInt64LE(BigInt(file.length), 24);
  file.writeBigUInt64LE(BigInt(text.length), 32);
  file.writeBigUInt64LE(h64Raw(file.subarray(24)), 16);
  return file;
}
const jsonLength = Number(Buffer.from(saved).readBigUInt64LE(32));
const json = Buffer.from(saved).toString("utf8", 40, 40 + jsonLength);
const body = saved.subarray(Math.ceil((40 + jsonLength) / 16) * 16);

describe("saving and loading", () => {
  test("keeps the answers, the options and the seed", async () => {
    const loaded = await load(saved, [points]);
    expect(answersOf(loaded)).toEqual(answersOf(model));
    expect([loaded.spec, loaded.seed]).toEqual([{ use: "points", changes: { up: 4.5 } }, 1]);
    expect(await loaded.save()).toEqual(saved);
  });

  test("takes factories, plugins or a registry, and bytes wherever they lie", async () => {
    const plugin = definePlugin("shop", [points]);
    const shifted = Uint8Array.of(0, ...saved).subarray(1);
    expect(answersOf(await load(shifted, [mean, plugin]))).toEqual(answersOf(model));
    expect(answersOf(await load(saved.buffer, createRegistry([plugin])))).toEqual(answersOf(model));
  });

  test("follows the documented layout, and copies no array", async () => {
    expect(new Uint8Array(written(json, body))).toEqual(saved);
    expect((await unpack(saved)).contents.history.items.buffer).toBe(saved.buffer);
  });

  test("any plain state comes back the same", async () => {
    const key = fc.oneof(fc.constantFrom("$", "__proto__", "fields"), fc.string({ unit: "binary" }));
    const { plain } = fc.letrec((tie) => ({
      plain: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, undefined, true, -0, Number.NaN, -Infinity, "NaN", "\ud800"),
        ...[fc.double(), fc.string(), fc.uint8Array(), fc.int32Array(), fc.float32Array()],
        fc.float64Array().map((array) => array.subarray(1)),
        fc.array(tie("plain"), { maxLength: 4 }),
        fc.dictionary(key, tie("plain"), { maxKeys: 4, noNullPrototype: true }),
      ),
    }));
    await fc.assert(
      fc.asyncProperty(plain, async (state) => {
        expect((await unpack(await pack(state))).contents).toEqual(state);
      }),
      { numRuns: 300 },
    );
  });

  test("an array that is used twice is stored once", async () => {
    const array = new Float64Array(1000);
    const file = await pack([array, array]);
    expect(file.length).toBeLessThan(9000);
    expect(await pack((await unpack(file)).contents)).toEqual(file);
  });

  test("refuses a state that is not data, and an estimator that cannot come back", async () => {
    await expect(pack({ state: new Map() })).rejects.toThrow("holds a Map");
    await expect((await train({ ...biases(), restore: undefined }, shop())).save()).rejects.toThrow("cannot be saved");
  });
});

describe("a bad file is named for what it is", () => {
  const withByte = (at, byte) => saved.with(at, byte);

  test.each([
    ["empty", new Uint8Array()],
    ["not a ctxrec model", Buffer.from("user,item,rating\n")],
    ["truncated: it has 20 bytes", saved.subarray(0, 20)],
    [`truncated: it has 500 bytes of ${saved.length}`, saved.subarray(0, 500)],
    ["altered, and is longer", Uint8Array.of(...saved, 10)],
    ["altered, and no longer matches", withByte(saved.length - 1, 1)],
    ["newer than this ctxrec: it has format 3", withByte(8, 3)],
    ["cannot be read", written(`${"[".repeat(100_000)}${"]".repeat(100_000)}`)],
    ["cannot be read", written('{"$":"f64","offset":0,"length":4000000000}')],
    ["do not fit together", written("{}")],
    ["cannot use its state", written(json.replace(/"state":.*/, '"state":null}'), body)],
  ])("%s", async (message, bytes) => {
    await expect(load(bytes, [points])).rejects.toThrow(message);
  });

  test("a missing plugin", async () => {
    await expect(load(saved, [mean])).rejects.toThrow(/plugin that is missing.*"points"/);
  });

  test("every cut, and every change of one byte, is refused", async () => {
    const at = fc.oneof(fc.nat(39), fc.nat(saved.length - 1));
    const cut = at.map((end) => saved.subarray(0, end));
    const changed = fc.tuple(at, fc.integer({ min: 1, max: 255 })).map(([k, bits]) => withByte(k, saved[k] ^ bits));
    const refused = (bytes) => load(bytes, [points]).then(() => false, isInputError);
    await fc.assert(fc.asyncProperty(fc.oneof(cut, changed, fc.uint8Array()), refused), { numRuns: 500 });
  });

  test("wrong contents under a right checksum are refused, or still answer", async () => {
    const tokens = json.match(/"[^"]*"|[-\d.e]+|./g);
    const values = [...tokens.keys()].filter((k) => tokens[k - 1] === ":" && !"{[".includes(tokens[k]));
    const wild = fc.constantFrom("0", "1", "-1", "16", "1e9", "1e300", "null", '"i32"', '"u8"', '"set"', "[]", "{}");
    const inJson = fc
      .tuple(fc.constantFrom(...values), wild)
      .map(([k, token]) => written(tokens.with(k, token).join(""), body));
    const inArrays = fc
      .tuple(fc.nat(body.length - 1), fc.nat(255))
      .map(([k, byte]) => written(json, body.with(k, byte)));
    const copes = async (bytes) => {
      try {
        return answersOf(await load(bytes, [points])).length > 0;
      } catch (error) {
        if (!isInputError(error)) throw error;
      }
    };
    await fc.assert(fc.asyncProperty(fc.oneof(inJson, inArrays), copes), { numRuns: 600 });
  });
});
