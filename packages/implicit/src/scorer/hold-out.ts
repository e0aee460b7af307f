// The questions that the scorer learns from: some users' latest events or, where events have no order, some of their items.
import { topK } from "@ctxrec/core/internal";
import { type Dataset, ITEM, USER } from "@ctxrec/data";
import { deriveSeed, rowDraws } from "@ctxrec/stats";
import { type Events, isOrdered } from "../events/events";
import { sameVisit } from "../events/profile";

/** What an event of some weight counts for. */
type Worth = (weight: number) => number;

export interface HeldQuestion {
  /** A row of the data, whose user, contexts and time it asks about. */
  readonly row: number;
  /** The items that the user then chose, and what each counts for. */
  readonly chosen: Map<number, number>;
}

const MOST_QUESTIONS = 4000;
/** Of a user's events, this share is held out, and at most this many. */
const SHARE = 0.12;
const MOST_OF_A_USER = 12;
/** Where pairs recur in many contexts, the rows are few pairs, and the scorer needs more of them. */
const SHARE_WITH_CONTEXTS = 0.2;
/** A pair that was asked about in all its contexts would be learned by heart. These few stand for up to ten times as many. */
const [MOST_OF_A_PAIR, MOST_STOOD_FOR] = [3, 10];

/** The places in `events` of one user's held-out events. `draws` is alike for all the rows of a pair. */
function heldOf(events: Events, rows: Int32Array, draws: Float64Array, user: number, share: number): number[] {
  const [from, to] = [events.offsets[user], events.offsets[user + 1]];
  const places = Array.from({ length: to - from }, (_, k) => from + k);
  const countOf = (size: number) => Math.max(1, Math.min(MOST_OF_A_USER, Math.round(share * size)));
  // A user with one event would be left with none, so few of those are taken.
  if (places.length === 1) return draws[rows[from]] < share ? places : [];
  if (isOrdered(events)) {
    const latest = places.length - countOf(places.length);
    // The last events are often the end of one story, as a purchase follows its view. So a third of the users are held
    // out from the start of a visit, and a third from an item that is new to them.
    const startsVisit = (k: number) => sameVisit(events, k - 1, k) < 0.5;
    const isNew = (k: number) => !events.items.subarray(from, k).includes(events.items[k]);
    const earlier = places.slice(Math.max(1, latest - MOST_OF_A_USER), latest + 1);
    const start = earlier.findLast([startsVisit, isNew, () => true][Math.floor(3 * draws[rows[from]])]);
    return places.slice(start === undefined ? latest : start - from);
  }
  const pairs = Float64Array.from(new Set(places.map((k) => draws[rows[k]]))).sort();
  const cut = pairs[countOf(pairs.length) - 1];
  return places.filter((k) => draws[rows[k]] <= cut);
}

/** One question for each combination of contexts among some of a user's events. */
function questionsOf(
  data: Dataset,
  events: Events,
  rows: Int32Array,
  places: readonly number[],
  worthOf: Worth,
): HeldQuestion[] {
  const byItem = new Map<number, number[]>();
  for (const k of places)
    if (events.weights[k] > 0) byItem.get(events.items[k])?.push(k) ?? byItem.set(events.items[k], [k]);
  const byContext = new Map<string, { place: number; chosen: Map<number, number> }>();
  for (const [item, own] of byItem) {
    const stands = Math.min(MOST_STOOD_FOR, Math.max(1, own.length / MOST_OF_A_PAIR));
    for (const k of own.slice(0, MOST_OF_A_PAIR)) {
      const key = data.codes.map((codes, d) => d > ITEM && codes[rows[k]]).join();
      const { place, chosen } = byContext.get(key) ?? { place: k, chosen: new Map() };
      byContext.set(key, { place: Math.min(place, k), chosen });
      chosen.set(item, Math.max(chosen.get(item) ?? 0, stands * worthOf(events.weights[k])));
    }
  }
  // One user's choices are far from independent, so together they count as the root of their number.
  const share = [...byContext.values()].reduce((sum, { chosen }) => sum + chosen.size, 0) ** -0.5;
  return Array.from(byContext.values(), ({ place, chosen }) => ({
    row: rows[place],
    chosen: new Map(Array.from(chosen, ([item, worth]) => [item, share * worth])),
  }));
}

/** `rows` has each event's row in the data, and `held` gets a 1 for each row that is held out. */
export function holdOut(
  data: Dataset,
  events: Events,
  rows: Int32Array,
  worthOf: Worth,
  seed: number,
): { held: Uint8Array; questions: HeldQuestion[] } {
  const draws = rowDraws(data, { seed: deriveSeed(seed, "ranker"), keepPairs: true });
  const turns = isOrdered(events) || data.codes.length === 2 ? undefined : rowDraws(data, { seed });
  const { offsets } = events;
  // Users are taken in an order that their ids decide.
  const keys = Float64Array.from(data.space.dimensions[USER].members, (id) => deriveSeed(seed, id));
  const held = new Uint8Array(data.size);
  const questions: HeldQuestion[] = [];
  for (const user of topK(keys, 10 * MOST_QUESTIONS, (user) => offsets[user] < offsets[user + 1])) {
    if (questions.length >= MOST_QUESTIONS) break;
    const places = heldOf(events, rows, draws, user, turns ? SHARE_WITH_CONTEXTS : SHARE);
    if (turns) places.sort((a, b) => turns[rows[a]] - turns[rows[b]]);
    for (const k of places) held[rows[k]] = 1;
    questions.push(...questionsOf(data, events, rows, places, worthOf));
  }
  return { held, questions };
}
