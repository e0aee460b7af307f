// What a model file holds. The checksum catches accidents; this catches a file that was put together wrongly.
import { type Attribute, type Dimension, ITEM } from "@ctxrec/data";
import { schemaOptions } from "@ctxrec/data/internal";
import type { SavedBiases } from "@ctxrec/stats";
import { biasesSchema, codesWithin, isCsr } from "@ctxrec/stats/internal";
import * as z from "zod";
import { packedLength, unknownNumbers } from "../update/packed-numbers";
import { LARGEST_RATING } from "../update/scale";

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
  z.object({ type: z.literal("vector"), name, width: z.int().min(0), numbers: z.instanceof(Float32Array) }),
]);

const dimension = z.object({
  name,
  type: z.enum(["category", "number", "time"]),
  members: texts,
  attributes: z.array(attribute),
  cuts,
});

const origin = z.object({
  columns: z.object({
    user: name,
    item: name,
    rating: name.optional(),
    event: name.optional(),
    session: name.optional(),
  }),
  attributes: texts.optional(),
  events: z.record(name, z.number()).optional(),
  anonymous: texts.optional(),
  against: texts.optional(),
  ignored: texts,
  conventions: schemaOptions,
});

const codes = z.union([bytes, ints]);
const numbers = z.union([floats, z.object({ start: z.number(), step: z.number(), steps: codes })]);
const range = z.tuple([z.number(), z.number()]);
const events = z.array(z.object({ name, weight: z.number() }));
const met = z.object({ offsets: ints, items: ints, contexts: z.array(codes) });

const format1 = z.strictObject({
  estimator: z.object({ use: name }),
  seed: z.number(),
  space: z.object({
    dimensions: z.array(dimension).min(2),
    implicit: z.boolean(),
    events: events.optional(),
    origin: origin.optional(),
  }),
  tallies: z.array(z.object({ counts: ints, sums: floats.optional() })),
  history: met,
  fallback: z.discriminatedUnion("scores", [
    z.object({ scores: z.literal("rating"), biases: z.custom<SavedBiases>(), scale: range }),
    z.object({ scores: z.literal("rank"), popularity: ints, users: z.int().positive() }),
  ]),
  ranker: z.object({ spec: z.object({ use: name }), state: z.unknown().optional() }).optional(),
  state: z.unknown(),
});

const history = met.extend({
  values: z.array(numbers.nullable()),
  ratings: numbers,
  events: codes.optional(),
  sessions: ints.optional(),
  range,
});

const format2 = format1.extend({ history, unrated: history.optional(), withdrawn: ints });

export type Contents = z.output<typeof format2>;

/** Format 1 kept what each user had met, without the ratings and the exact numbers and times. */
function fromFormat1(contents: z.output<typeof format1>): Contents {
  const { space, history, fallback } = contents;
  const unknown = unknownNumbers(history.items.length) as Contents["history"]["ratings"];
  const values = space.dimensions.slice(ITEM + 1).map(({ type }) => (type === "category" ? null : unknown));
  const range: [number, number] = "scale" in fallback ? fallback.scale : [-LARGEST_RATING, LARGEST_RATING];
  return { ...contents, history: { ...history, values, ratings: unknown, range }, withdrawn: new Int32Array() };
}

function attributeFits(attribute: Attribute, { members: { length } }: Dimension): boolean {
  if (attribute.type === "label") return attribute.texts.length === length;
  if (attribute.type === "vector") return attribute.numbers.length === length * attribute.width;
  if (!("codes" in attribute)) return attribute.numbers.length === length;
  const { codes, values } = attribute;
  if (attribute.type === "category") return codes.length === length && codesWithin(codes, -1, values.length);
  return attribute.offsets.length === length + 1 && isCsr(attribute.offsets, codes, values.length);
}

function historyFits({ space }: Contents, history: Contents["history"]): boolean {
  const [users, items, ...contexts] = space.dimensions;
  const { length } = history.items;
  const codesFit = (codes: Uint8Array | Int32Array, count: number) =>
    codes.length === length && codesWithin(codes, 0, count + 1);
  return (
    history.offsets.length === users.members.length + 1 &&
    isCsr(history.offsets, history.items, items.members.length) &&
    [history.contexts, history.values].every((columns) => columns.length === contexts.length) &&
    contexts.every(({ members }, k) => codesFit(history.contexts[k], members.length)) &&
    [history.ratings, ...history.values].every((column) => !column || packedLength(column) === length) &&
    (!history.events || codesFit(history.events, space.events?.length ?? 0)) &&
    (history.sessions?.length ?? length) === length
  );
}

function consistent(contents: Contents): boolean {
  const { tallies, fallback, withdrawn } = contents;
  const { dimensions } = contents.space;
  const sizes = dimensions.map(({ members }) => members.length);
  return (
    dimensions.every((dimension) => dimension.attributes.every((attribute) => attributeFits(attribute, dimension))) &&
    sizes.every((size, d) => tallies[d]?.counts.length === size) &&
    [contents.history, contents.unrated].every((history) => !history || historyFits(contents, history)) &&
    codesWithin(withdrawn, 0, sizes[ITEM]) &&
    (fallback.scores === "rank"
      ? fallback.popularity.length === sizes[ITEM]
      : fits(biasesSchema(contents.space), fallback.biases) &&
        fallback.biases.dimensions.every(({ dimension, effects }) => effects.length === sizes[dimension]))
  );
}

/** Passes the value on as it is, with any fields that the schema does not name. Compiling would cost more than it saves. */
const fits = <T>(schema: z.ZodType<T>, value: unknown): value is T =>
  schema.safeParse(value, { jitless: true }).success;

/** A file's contents in the current format, unless they do not fit together. */
export function contentsOf(format: number, unpacked: unknown): Contents | undefined {
  const contents = format === 1 && fits(format1, unpacked) ? fromFormat1(unpacked) : unpacked;
  return fits(format2, contents) && consistent(contents) ? contents : undefined;
}
