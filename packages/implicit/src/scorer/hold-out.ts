// The questions that the scorer learns from: some users' latest events or, where events have no order, some of their items.
import { topK } from "@ctxrec/core";
import { type Cells, type Dataset, selectCells, USER } from "@ctxrec/data";
import { deriveSeed, rowDraws } from "@ctxrec/stats";
import { type Events, isOrdered } from "../events/events";
import { sameVisit } from "../events/profile";

export interface HeldQuestion {
  /** A row of the data, whose user, contexts and time it asks about. */
  readonly row: number;
  /** The items that the user then chose, with the interest that they showed. */
  readonly chosen: Map<number, number>;
  /** What each choice counts for. One user's are far from independent, so together they count as the root of their number. */
  readonly weight: number;
}

export const MOST_QUESTIONS = 4000;
/** Of a user's events, this share is held out, and at most this many. */
const SHARE = 0.12;
const MOST_OF_A_USER = 12;
/** A pair that is asked about in many contexts would be learned by heart. */
const MOST_OF_A_PAIR = 3;

/** The places in `events` of one user's held-out events. `draws` is alike for all the rows of a pair. */
function heldOf(events: Events, rows: Int32Array, draws: Float64Array, user: number): number[] {
  const [from, to] = [events.offsets[user], events.offsets[user + 1]];
  const places = Array.from({ length: to - from }, (_, k) => from + k);
  const countOf = (size: number) => Math.max(1, Math.min(MOST_OF_A_USER, Math.round(SHARE * size)));
  // A user with one event would be left with none, so few of those are taken.
  if (places.length === 1) return draws[rows[from]] < SHARE ? places : [];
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

export function holdOut(
  data: Dataset,
  events: Events,
  rows: Int32Array,
  seed: number,
): { held: Uint8Array; questions: HeldQuestion[] } {
  const draws = rowDraws(data, { seed: deriveSeed(seed, "ranker"), keepPairs: true });
  const turns = rowDraws(data, { seed: deriveSeed(seed, "turns") });
  const { offsets } = events;
  // Users are taken in an order that their ids decide.
  const keys = Float64Array.from(data.space.dimensions[USER].members, (id) => deriveSeed(seed, id));
  const users = topK(keys, 4 * MOST_QUESTIONS, (user) => offsets[user] < offsets[user + 1]);
  const held = new Uint8Array(data.size);
  const questions: HeldQuestion[] = [];
  for (const user of users) {
    if (questions.length >= MOST_QUESTIONS) break;
    const byContext = new Map<string, Omit<HeldQuestion, "weight">>();
    const asked = new Map<number, number>();
    for (const k of heldOf(events, rows, draws, user).sort((a, b) =>
      isOrdered(events) ? a - b : turns[rows[a]] - turns[rows[b]],
    )) {
      const row = rows[k];
      const times = asked.get(events.items[k]) ?? 0;
      held[row] = 1;
      if (!(events.weights[k] > 0) || times >= MOST_OF_A_PAIR) continue;
      asked.set(events.items[k], times + 1);
      const key = data.codes
        .slice(2)
        .map((codes) => codes[row])
        .join();
      const question = byContext.get(key) ?? { row, chosen: new Map() };
      byContext.set(key, question);
      question.chosen.set(events.items[k], (question.chosen.get(events.items[k]) ?? 0) + events.weights[k]);
    }
    const choices = [...byContext.values()].reduce((sum, { chosen }) => sum + chosen.size, 0);
    for (const question of byContext.values()) questions.push({ ...question, weight: choices ** -0.5 });
  }
  return { held, questions };
}

export const cellAt = (data: Cells, row: number): Cells => selectCells(data, [row]);
