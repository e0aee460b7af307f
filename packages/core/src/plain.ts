import * as z from "zod";
import type { Plain } from "./model";

const ARRAYS = { u8: Uint8Array, i32: Int32Array, f32: Float32Array, f64: Float64Array };
type ArrayType = keyof typeof ARRAYS;
const ARRAY_TYPES = Object.keys(ARRAYS) as ArrayType[];

export type TypedArray = Extract<Plain, ArrayBufferView>;

const MAX_DEPTH = 256;

/** Rounds up to where an array may start: wide enough for any view, and for SIMD. */
export const aligned = (offset: number): number => Math.ceil(offset / 16) * 16;

const mapValues = <T>(object: object, change: (value: unknown) => T) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const isPlainObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** Splits a value into JSON and typed arrays, each with its offset. What JSON lacks is written as `{ $: tag }`. */
export function flatten(root: unknown): { json: string; arrays: Map<TypedArray, number>; byteLength: number } {
  const arrays = new Map<TypedArray, number>();
  let byteLength = 0;

  function place(array: TypedArray, type: ArrayType) {
    if (!arrays.has(array)) {
      arrays.set(array, byteLength);
      byteLength = aligned(byteLength + array.byteLength);
    }
    return { $: type, offset: arrays.get(array), length: array.length };
  }

  function write(value: unknown, depth: number): unknown {
    if (depth > MAX_DEPTH) throw new TypeError(`a model's state may nest ${MAX_DEPTH} deep`);
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (value === undefined) return { $: "undefined" };
    if (Object.is(value, -0)) return { $: "-0" };
    if (typeof value === "number") return Number.isFinite(value) ? value : { $: String(value) };
    if (Array.isArray(value)) return Array.from(value, (entry) => write(entry, depth + 1));
    if (isPlainObject(value)) {
      const fields = mapValues(value, (field) => write(field, depth + 1));
      return Object.hasOwn(value, "$") ? { $: "object", fields } : fields;
    }
    const type = ARRAY_TYPES.find((type) => value instanceof ARRAYS[type]);
    if (type) return place(value as TypedArray, type);
    throw new TypeError(`a model's state must be plain data, but it holds a ${Object(value).constructor?.name}`);
  }

  const json = JSON.stringify(write(root, 0));
  return { json, arrays, byteLength };
}

const tagSchema = z.discriminatedUnion("$", [
  z.object({ $: z.enum(ARRAY_TYPES), offset: z.int().nonnegative(), length: z.int().nonnegative() }),
  z.object({ $: z.enum(["undefined", "NaN", "Infinity", "-Infinity", "-0"]) }),
  z.object({ $: z.literal("object"), fields: z.custom<object>(isPlainObject) }),
]);

/** Undoes `flatten`. The typed arrays are views of `body`, so nothing is copied. */
export function inflate(json: string, body: Uint8Array<ArrayBuffer>): unknown {
  function read(value: unknown, depth: number): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (depth > MAX_DEPTH) throw new RangeError("it nests too deep");
    const inner = (entry: unknown) => read(entry, depth + 1);
    if (Array.isArray(value)) return value.map(inner);
    if (!Object.hasOwn(value, "$")) return mapValues(value, inner);
    const tag = tagSchema.parse(value);
    if (tag.$ === "object") return mapValues(tag.fields, inner);
    if (!("offset" in tag)) return tag.$ === "undefined" ? undefined : Number(tag.$);
    const View = ARRAYS[tag.$];
    if (tag.offset + tag.length * View.BYTES_PER_ELEMENT > body.length) throw new RangeError("an array passes its end");
    return new View(body.buffer, body.byteOffset + tag.offset, tag.length);
  }
  return read(JSON.parse(json), 0);
}
