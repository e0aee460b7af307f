// What a question's user has done, as every signal reads it.
import { topK } from "@ctxrec/core/internal";
import { type Choices, choicesOf, type Saturation, strengthsOf } from "./choices";
import { isOrdered, type Sequence } from "./events";
import { Slots } from "./slots";

/** The ways to weigh a history: from all of it, nearly alike, to the last item alone. Without an order there is one. */
export const SPANS = ["whole history", "recent items", "last item", "this visit"] as const;

/** What each event since takes from an item's weight. From a search on four public logs. */
const DECAYS = { history: 0.95, recent: 0.6 };
/** Events this far apart are of one visit by half. */
const VISIT_MS = 30 * 60_000;

export interface Profile {
  /** Oldest first. */
  readonly events: Sequence;
  /** True where the events are not just those that the signals were fitted on. */
  readonly changed: boolean;
  /** The items that the user showed interest in, each once, with the sum of their weights. */
  readonly choices: Choices;
  /** 1 for a typical choice, and slowly more for more. Without an order, more too for what came after the fit. */
  readonly strengths: Float32Array;
  /** For each choice, its weight in each of `spans` ways. */
  readonly recency: Float32Array;
  readonly spans: number;
  /** The place in `events` of the latest one that is not after the question, or -1. */
  readonly latest: number;
  /** The summed weight of a typical choice. */
  readonly typical: number;
}

export const spansOf = (events: Sequence): readonly string[] => SPANS.slice(0, isOrdered(events) ? undefined : 1);

export const choicesIn = (events: Sequence): Choices => choicesOf(events, Int32Array.of(0, events.items.length));

/** The places of up to `most` choices: those that weigh most over the whole history, times any `worthOf` their item. */
export function weightiest(
  { choices, recency, spans, strengths }: Profile,
  most: number,
  worthOf?: (item: number) => number,
): number[] {
  const numbers: number[] = [];
  if (strengths.length <= most) {
    for (let k = 0; k < strengths.length; k++) numbers.push(k);
    return numbers;
  }
  for (let k = 0; k < strengths.length; k++)
    numbers.push(recency[k * spans] * (worthOf ? worthOf(choices.indices[k]) : 1));
  return topK(numbers, most);
}

const slots = new Slots();

/** How far event k belongs to the same visit as the latest. */
export function sameVisit({ times, sessions }: Sequence, k: number, latest: number): number {
  if (sessions && sessions[k] >= 0 && sessions[latest] >= 0) return Number(sessions[k] === sessions[latest]);
  return (times && 1 / (1 + ((times[latest] - times[k]) / VISIT_MS) ** 2)) || Number(k === latest);
}

/**
 * The last `appended` events came after the fit, and so are the newest even where the data has no order. For a question
 * about an earlier `time`, later events are history, and no part of what is recent.
 */
export function profileOf(events: Sequence, appended: number, saturation: Saturation, time = Number.NaN): Profile {
  const choices = choicesIn(events);
  const { items, weights, times } = events;
  const spans = spansOf(events).length;
  const strengths = strengthsOf(choices.values, saturation, new Float32Array(choices.values.length));
  const recency = spans > 1 ? new Float32Array(spans * strengths.length) : strengths;
  let latest = items.length - 1;
  while (times && latest >= 0 && times[latest] > time) latest--;
  const profile = {
    events,
    changed: appended > 0,
    choices,
    strengths,
    recency,
    spans,
    latest,
    typical: saturation.typical,
  };
  if (spans === 1 && appended === 0) return profile;

  slots.clear();
  for (const item of choices.indices) slots.add(item);
  const seen = new Uint8Array(slots.size);
  /** An item counts once, at the first of its events that is reached. */
  function claim(k: number): number {
    const slot = slots.find(items[k]);
    if (slot < 0 || weights[k] <= 0 || seen[slot]) return -1;
    seen[slot] = 1;
    return slot;
  }
  const oldest = spans > 1 ? 0 : Math.max(0, items.length - appended);
  for (let k = latest, history = 1, recent = 1; k >= oldest; k--) {
    const slot = claim(k);
    if (slot < 0) continue;
    const strength = strengths[slot];
    if (spans === 1) strengths[slot] *= 1 + recent;
    else {
      recency[slot * spans] = strength * history;
      recency[slot * spans + 1] = strength * recent;
      recency[slot * spans + 2] = recent === 1 ? 1 : 0;
      recency[slot * spans + 3] = strength * sameVisit(events, k, latest);
    }
    history *= DECAYS.history;
    recent *= DECAYS.recent;
  }
  for (let k = latest + 1, history = 1; k < items.length; k++) {
    const slot = claim(k);
    if (slot < 0) continue;
    history *= DECAYS.history;
    recency[slot * spans] = strengths[slot] * history;
  }
  return profile;
}
