// The checks on a write that need a model: a store knows neither the scale of its ratings nor its columns' types.
import type { Recommender } from "@ctxrec/core";
import { sharedSpaceOf } from "@ctxrec/core/internal";
import { type Fields, InputError, ITEM, USER, type Write } from "@ctxrec/data";
import { findByName, isNumber, parseTime } from "@ctxrec/data/internal";

interface Column {
  readonly name: string;
  readonly type: string;
}

export interface Shape {
  readonly count: number;
  readonly scale?: readonly [min: number, max: number];
  readonly columns: Readonly<Record<"events" | "user" | "item", readonly Column[]>>;
}

export function shapeOf(model: Recommender): Shape {
  const { dimensions } = sharedSpaceOf(model);
  const typed = (columns: readonly Column[]) => columns.map(({ name, type }) => ({ name, type }));
  const [user, item] = [USER, ITEM].map((d) => typed(dimensions[d].attributes));
  return { ...model.ratings, columns: { events: typed(dimensions.slice(ITEM + 1)), user, item } };
}

/** With fewer ratings, a model's scale and types are guesses, which the next fit may overturn. */
const ENOUGH = 20;

/** Wider than an update allows, since the ratings so far may all be fours and fives. What lies between takes a refit. */
function checkRating({ scale, count }: Shape, rating: number | undefined, place: () => string): void {
  if (!scale || rating === undefined) return;
  const [min, max] = scale;
  const slack = Math.max(1, -min, max, max - min) * (count < ENOUGH ? 100 : 1);
  if (rating < min - slack || rating > max + slack)
    throw new InputError(`${place()}: the rating ${rating} is far off the scale of ${min} to ${max}`);
}

function checkFields(columns: readonly Column[], fields: Fields, place: () => string): void {
  for (const [name, value] of Object.entries(fields)) {
    const type = value === null || value === "" || typeof value === "number" ? "" : findByName(columns, name)?.type;
    const text = String(value);
    // A number may be written as a time of day.
    if (type === "number" && !isNumber(text) && !/^\d+(:\d\d)+$/.test(text))
      throw new InputError(`${place()}: ${name} ${JSON.stringify(value)} is not a number. Give null for unknown`);
    if ((type === "time" || type === "date") && !parseTime(text, "dmy"))
      throw new InputError(`${place()}: ${name} ${JSON.stringify(value)} is not a time. Give null for unknown`);
  }
}

export function checkPlausible(shape: Shape, write: Write): void {
  const columns = shape.count < ENOUGH || "id" in write ? [] : shape.columns[write.kind];
  const placeOf = (list: string, k: number, id?: string) => () =>
    `${list}.${k}${id === undefined ? "" : ` (id ${JSON.stringify(id)})`}`;
  if ("rows" in write)
    for (const [k, { id, attributes }] of write.rows.entries())
      checkFields(columns, attributes, placeOf("rows", k, id));
  if (!("events" in write)) return;
  for (const [k, { id, rating, context = {} }] of write.events.entries()) {
    const place = placeOf("events", k, id);
    checkRating(shape, rating, place);
    checkFields(columns, context, place);
  }
}
