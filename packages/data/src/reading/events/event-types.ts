// The weight of each type of event. The figures are conventions, fitted to no data: each step from looking to wanting
// to buying doubles the weight, and rarity adds up to as much again, so it never lifts a type past the next step.

import { countCodes, UNKNOWN } from "../../arrays/groups";
import { type EventType, ITEM, type Space } from "../../cube/cube";
import { InputError, suggest, unknownName } from "../../errors";
import { namesOf } from "../../find-named";
import { valueKey, vocabulary } from "../../keys";
import { option, quote, say } from "../../messages";
import { question } from "../roles/choose-column";
import { wordsOf } from "../roles/names";
import type { Schema } from "../schema";
import { encodeNamed } from "../values/encode-column";
import { type Field, perRow } from "../values/field";

const anyOf = (words: string) => new RegExp(`(^| )(${words})(s|d|e[sd]|ing|p?ped)?( |$)`);

/** The first that fits decides, so `remove_from_cart` is not `cart`. */
const MEANINGS: readonly (readonly [weight: number, words: RegExp])[] = [
  [
    -1,
    anyOf(
      "dislike|return|refund|remove[a-z]*|delete|cancel(l|lation)?|skip|hide|block|reject|dismiss|report|fail|hate|negative|^down$|down ?vote|thumbs? ?down|un(like|follow|subscribe|save|favou?rite)|not|no ?click",
    ),
  ],
  [0, anyOf("impression|shown|exposure|view item list")],
  [
    4,
    anyOf(
      "purchase|buy|bought|order|transaction|sale|paid|delivered|shipped|fulfilled|book(ing|ed)|conversion|subscribe|rent|enroll?|apply|applied|redeem",
    ),
  ],
  [
    2,
    anyOf(
      "[a-z]*cart|basket|[a-z]*wish ?list|check ?out|(payment|shipping) info|like|love|fav|favou?rite|star|save|bookmark|share|follow|comment|review|rate|download|install|complete|finish|positive|^up$|product added|up ?vote|thumbs? ?up",
    ),
  ],
  [
    1,
    anyOf(
      "(page|product|item|detail)?view(item)?|pv|click(out)?|tap|select|open|visit|browse|search|detail|read|play|listen|watch|stream|check ?in",
    ),
  ],
];

const meaningOf = (type: string) => MEANINGS.find(([, words]) => words.test(wordsOf(type)))?.[0];

/** Whether this type of event has a weight without being given one. */
export const isEventWord = (type: string): boolean => meaningOf(type) !== undefined;

/** Reads a column of event types, and appends those that the space lacks. The known keep their weights. */
export function readEvents(field: Field, space: Space, weights: Schema["events"] = {}) {
  const { table, column } = field;
  const known = space.events ?? [];
  const names = vocabulary(column.name, namesOf(known), valueKey);
  const events = perRow(column, encodeNamed(field, ITEM + 1, names.add).members);
  const all = names.values();
  const given = new Map(
    Object.entries({ ...space.origin?.events, ...weights }).map(([name, weight]) => [valueKey(name), weight]),
  );

  for (const [name, weight] of Object.entries(weights)) {
    const old = known[names.find(name)];
    if (old && old.weight !== weight)
      throw new InputError(`the model weighs "${old.name}" by ${old.weight}. To weigh it by ${weight}, fit again.`);
    const unweighed = all.filter((type) => !given.has(valueKey(type)));
    if (names.find(name) === UNKNOWN && suggest(name, unweighed)) throw unknownName("event type", name, unweighed);
  }
  const added = all.slice(known.length);
  const unclear = added.filter((type) => !given.has(valueKey(type)) && !isEventWord(type));
  if (unclear.length > 0) {
    const example = { ...weights, ...Object.fromEntries(unclear.slice(0, 20).map((type) => [type, "N"])) };
    const problem = `the meaning of the event type ${unclear.slice(0, 20).map(quote).join(", ")} cannot be told`;
    throw question(
      table,
      problem,
      [column],
      [
        say`${option("events", example)}, where a view is about 1, a purchase 5 and a dislike -1`,
        say`${option("ignore", [column.name])}, to count all rows alike`,
        ...(known.length > 0 ? [] : [say`${option("context", [column.name])}, with any other contexts, if it is one`]),
      ],
    );
  }

  const counts = countCodes(events, all.length);
  const commonest = counts.reduce(
    (most, count, code) => ((meaningOf(all[code]) ?? 1) > 0 ? Math.max(most, count) : most),
    0,
  );
  const types = added.map((name, k): EventType => {
    const meaning = meaningOf(name) ?? 0;
    // A few new rows say nothing of how rare a type is.
    const rarity = known.length > 0 ? 1.5 : 2 - Math.sqrt(counts[k] / commonest);
    const weight = meaning > 1 ? Math.round(10 * meaning * rarity) / 10 : meaning;
    return { name, weight: given.get(valueKey(name)) ?? weight };
  });
  return { events, types: types.length > 0 ? [...known, ...types] : known };
}

/** Multiplies each row's amount by the weight of its type, in place. A negative amount or weight is always against. */
export function weighEvents(amounts: Float64Array, events: Int32Array, types: readonly EventType[]): void {
  // An export gives a quantity for purchases, and 0 for the types of event that have none.
  const hasAmounts = new Uint8Array(types.length);
  for (let row = 0; row < events.length; row++) if (amounts[row] !== 0) hasAmounts[events[row]] = 1;
  const some = hasAmounts.includes(1);
  for (let row = 0; row < events.length; row++) {
    if (events[row] === UNKNOWN) continue;
    const { weight } = types[events[row]];
    const amount = some && !hasAmounts[events[row]] ? 1 : amounts[row];
    amounts[row] = (weight < 0 ? weight * Math.abs(amount) : weight * amount) + 0;
  }
}
