// What a model file holds. The checksum catches accidents; this catches a file that was put together wrongly.
import { type Attribute, type Dimension, schemaOptions } from "@ctxrec/data";
import * as z from "zod";

const bytes = z.instanceof(Uint8Array);
const ints = z.instanceof(Int32Array);
const floats = z.instanceof(Float64Array);
// A plain test, since a schema for each of a million ids would double the time to load.
const texts = z.custom<string[]>((list) => Array.isArray(list) && list.every((text) => typeof text === "string"));
const name = z.string();
const cuts = z.array(z.number()).optional();

const attribute = z.discriminatedUnion("type", [
  z.object({ type: z.literal("category"), name, values: texts, codes: ints }),
  z.object({ type: z.enum(["number", "date"]), name, numbers: floats, cuts }),
  z.object({ type: z.literal("set"), name, values: texts, offsets: ints, codes: ints }),
  z.object({ type: z.literal("label"), name, texts }),
]);

const dimension = z.object({
  name,
  type: z.enum(["category", "number", "time"]),
  members: texts,
  attributes: z.array(attribute),
  cuts,
});

const origin = z.object({
  columns: z.object({ user: name, item: name, rating: name.optional() }),
  ignored: texts,
  conventions: schemaOptions,
});

const biases = z.object({
  mean: z.number(),
  noise: z.number(),
  dimensions: z.array(
    z.object({
      dimension: z.int(),
      effects: floats,
      counts: floats,
      variance: z.number(),
      rollUps: z.array(z.object({ level: name, effects: floats })),
    }),
  ),
});

const shape = z.strictObject({
  estimator: z.object({ use: name }),
  seed: z.number(),
  space: z.object({ dimensions: z.array(dimension).min(2), implicit: z.boolean(), origin: origin.optional() }),
  tallies: z.array(z.object({ counts: ints, sums: floats.optional() })),
  history: z.object({ offsets: ints, items: ints, contexts: z.array(z.union([bytes, ints])) }),
  fallback: z.discriminatedUnion("scores", [
    z.object({ scores: z.literal("rating"), biases, scale: z.tuple([z.number(), z.number()]) }),
    z.object({ scores: z.literal("rank"), popularity: ints, users: z.int().positive() }),
  ]),
  ranker: z.object({ spec: z.object({ use: name }), state: z.unknown().optional() }).optional(),
  state: z.unknown(),
});

function within(codes: Int32Array | Uint8Array, least: number, count: number): boolean {
  for (let k = 0; k < codes.length; k++) if (codes[k] < least || codes[k] >= count) return false;
  return true;
}

const parts = (offsets: Int32Array, count: number, total: number) =>
  offsets.length === count + 1 &&
  offsets[count] === total &&
  offsets.every((offset, k) => offset >= (k > 0 ? offsets[k - 1] : 0));

function attributeFits(attribute: Attribute, { members: { length } }: Dimension): boolean {
  if (attribute.type === "label") return attribute.texts.length === length;
  if (!("codes" in attribute)) return attribute.numbers.length === length;
  const { codes, values } = attribute;
  if (attribute.type === "category") return codes.length === length && within(codes, -1, values.length);
  return parts(attribute.offsets, length, codes.length) && within(codes, 0, values.length);
}

function consistent({ space: { dimensions }, tallies, history, fallback }: z.output<typeof shape>): boolean {
  const sizes = dimensions.map(({ members }) => members.length);
  const [users, items, ...contexts] = sizes;
  return (
    dimensions.every((dimension) => dimension.attributes.every((attribute) => attributeFits(attribute, dimension))) &&
    sizes.every((size, d) => tallies[d]?.counts.length === size) &&
    parts(history.offsets, users, history.items.length) &&
    within(history.items, 0, items) &&
    history.contexts.length === contexts.length &&
    history.contexts.every((codes, k) => codes.length === history.items.length && within(codes, 0, contexts[k] + 1)) &&
    (fallback.scores === "rank"
      ? fallback.popularity.length === items
      : fallback.biases.dimensions.every(({ dimension, effects }) => effects.length === sizes[dimension]))
  );
}

export function isContents(unpacked: unknown): unpacked is z.output<typeof shape> {
  // Compiling the schema would take longer than this one use of it.
  const { data } = shape.safeParse(unpacked, { jitless: true });
  return data !== undefined && consistent(data);
}

const EXTENTS = ["size", "width", "rank"];

/** The field, if any, that bounds a model's loops and claims more than a file of this length could hold. */
export function overreachIn(state: unknown, fileLength: number): string | undefined {
  if (typeof state !== "object" || state === null || ArrayBuffer.isView(state)) return undefined;
  for (const key in state) {
    const value = (state as Record<string, unknown>)[key];
    if (EXTENTS.includes(key) && typeof value !== "object" && Number(value) > fileLength) return key;
    if (key === "offsets" && value instanceof Int32Array && !within(value, -1, fileLength)) return key;
    const inner = overreachIn(value, fileLength);
    if (inner) return inner;
  }
  return undefined;
}
