import type { Plain } from "../plugin/plain";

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

const SPECIAL: Readonly<Record<string, number | undefined>> = {
  undefined,
  NaN: Number.NaN,
  Infinity: Infinity,
  "-Infinity": -Infinity,
  "-0": -0,
};

type Fields = Record<string, unknown>;

/** Undoes `flatten`. The typed arrays are views of `body`, so nothing is copied. */
export function inflate(json: string, body: Uint8Array<ArrayBuffer>): unknown {
  // An array that stood twice comes back as one, so that saving again does not store it twice.
  const views = new Map<string, TypedArray>();

  function view(type: ArrayType, offset: number, length: number): TypedArray {
    const View = ARRAYS[type];
    const whole = Number.isInteger(offset) && Number.isInteger(length) && offset >= 0;
    if (!whole || offset + length * View.BYTES_PER_ELEMENT > body.length) throw new RangeError("an array is misplaced");
    const key = [type, offset, length].join();
    if (!views.has(key)) views.set(key, new View(body.buffer, body.byteOffset + offset, length));
    return views.get(key) as TypedArray;
  }

  /** In place. */
  function readFields(fields: Fields, depth: number): Fields {
    if (depth > MAX_DEPTH) throw new RangeError("it nests too deep");
    for (const key of Array.isArray(fields) ? fields.keys() : Object.keys(fields))
      if (typeof fields[key] === "object" && fields[key] !== null) fields[key] = read(fields[key] as Fields, depth + 1);
    return fields;
  }

  function read(value: Fields, depth: number): unknown {
    if (!Object.hasOwn(value, "$")) return readFields(value, depth);
    const { $: tag, fields, offset, length } = value as { $: unknown; fields: unknown; offset: number; length: number };
    if (typeof tag !== "string") throw new TypeError("a tag is not text");
    if (Object.hasOwn(ARRAYS, tag)) return view(tag as ArrayType, offset, length);
    if (Object.hasOwn(SPECIAL, tag)) return SPECIAL[tag];
    if (tag === "object" && isPlainObject(fields)) return readFields(fields as Fields, depth);
    throw new TypeError("it has an unknown tag");
  }
  return readFields({ root: JSON.parse(json) }, -1).root;
}
