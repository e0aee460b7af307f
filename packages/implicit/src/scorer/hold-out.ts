// The questions that the scorer learns from: some users' latest events or, where events have no order, some of their items.
import { topK } from "@ctxrec/core/internal";
import { type Dataset, ITEM, selectCells, USER } from "@ctxrec/data";
import { concatenate, runningTotals } from "@ctxrec/data/internal";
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

/** The places in `events` of one user's held-out events. `draws` has one for each of the user's, alike within a pair. */
function heldOf(events: Events, user: number, draws: Float64Array, share: number): number[] {
  const [from, to] = [events.offsets[user], events.offsets[user + 1]];
  const range = (first: number, end: number) => Array.from({ length: end - first }, (_, k) => first + k);
  const countOf = (size: number) => Math.max(1, Math.min(MOST_OF_A_USER, Math.round(share * size)));
  // A user with one event would be left with none, so few of those are taken.
  if (to - from === 1) return draws[0] < share ? [from] : [];
  if (isOrdered(events)) {
    const latest = to - countOf(to - from);
    // The last events are often the end of one story, as a purchase follows its view. So a third of the users are held
    // out from the start of a visit, and a third from an item that is new to them.
    const startsVisit = (k: number) => sameVisit(events, k - 1, k) < 0.5;
    const isNew = (k: number) => !events.items.subarray(from, k).includes(events.items[k]);
    const earlier = range(Math.max(from + 1, latest - MOST_OF_A_USER), latest + 1);
    return range(earlier.findLast([startsVisit, isNew, () => true][Math.floor(3 * draws[0])]) ?? latest, to);
  }
  // Without an order, the events of a pair stand together.
  const lowest: number[] = [];
  for (let k = 0; k < draws.length; k++) if (k === 0 || draws[k] !== draws[k - 1]) lowest.push(-draws[k]);
  const cut = -lowest[topK(lowest, countOf(lowest.length)).at(-1) as number];
  const places: number[] = [];
  for (let k = 0; k < draws.length; k++) if (draws[k] <= cut) places.push(from + k);
  return places;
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
      let key = "";
      for (let d = ITEM + 1; d < data.codes.length; d++) key += `${data.codes[d][rows[k]]},`;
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

/** All the places below `size` but some, which are ascending. */
function placesBut(held: Int32Array, size: number): Int32Array {
  const places = new Int32Array(size - held.length);
  for (let place = 0, skipped = 0; place < size; place++) {
    if (skipped < held.length && place === held[skipped]) skipped++;
    else places[place - skipped] = place;
  }
  return places;
}

/**
 * `rows` has each event's row in the data. Users are taken until their questions hold `mostChosen` items. Gives the places
 * of the events that stay, and each user's offset in those.
 */
export function holdOut(
  data: Dataset,
  events: Events,
  rows: Int32Array,
  { worthOf, mostChosen, seed }: { worthOf: Worth; mostChosen: number; seed: number },
): { places: Int32Array; offsets: Int32Array; questions: HeldQuestion[] } {
  const inContexts = !isOrdered(events) && data.codes.length > 2;
  const { offsets } = events;
  const counts = offsets.subarray(1).map((end, user) => end - offsets[user]);
  // Users are taken in an order that their ids decide.
  const keys = Float64Array.from(data.space.dimensions[USER].members, (id) => deriveSeed(seed, id));
  const drawsAt = (own: ArrayLike<number>, options: Parameters<typeof rowDraws>[1]) =>
    rowDraws({ ...selectCells(data, own), space: data.space }, options);
  const byPair = { seed: deriveSeed(seed, "ranker"), keepPairs: true };
  const held: number[][] = [];
  const questions: HeldQuestion[] = [];
  let choices = 0;
  for (const user of topK(keys, 10 * MOST_QUESTIONS, (user) => counts[user] > 0)) {
    if (questions.length >= MOST_QUESTIONS || choices >= mostChosen) break;
    const from = offsets[user];
    const own = rows.subarray(from, isOrdered(events) ? from + 1 : offsets[user + 1]);
    const places = heldOf(events, user, drawsAt(own, byPair), inContexts ? SHARE_WITH_CONTEXTS : SHARE);
    const turns = inContexts && drawsAt(own, { seed });
    if (turns) places.sort((a, b) => turns[a - from] - turns[b - from]);
    held.push(places);
    counts[user] -= places.length;
    for (const question of questionsOf(data, events, rows, places, worthOf)) {
      questions.push(question);
      choices += question.chosen.size;
    }
  }
  return {
    places: placesBut(concatenate(Int32Array, held).sort(), data.size),
    offsets: runningTotals(counts),
    questions,
  };
}
