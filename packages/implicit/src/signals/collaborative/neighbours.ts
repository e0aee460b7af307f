import { topK } from "@ctxrec/core/internal";
import { ITEM, type Space } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import { Overlay } from "@ctxrec/stats";
import { codesWithin, ensure, isCsr } from "@ctxrec/stats/internal";
import * as z from "zod";
import { isOrdered } from "../../events/events";
import { SPANS } from "../../events/profile";
import type { Revision } from "../../events/revision";
import { SparseSums } from "../../events/slots";
import { defineSignal, type Feature, itemCountOf, type Question, type SignalModel } from "../signal";
import { fitNeighbours, type Neighbours, powersOf, STEP_WEIGHTS, STEPS } from "./co-occurrence";

/** A count that an update has added to an item's row, with the one before it. */
interface Link {
  readonly other: number;
  readonly values: readonly number[];
  readonly older?: Link;
}

type State = Neighbours & {
  readonly popularity: Int32Array;
  /** The links, oldest first: each one's item and other item, and its values. */
  readonly links: { readonly items: Int32Array; readonly others: Int32Array; readonly values: Float64Array };
};

/** A question reads the rows of this many of its user's choices, and this many of the links of each. */
const MOST_ROWS = 50;
const MOST_LINKS = 64;
const COUNTS = ["chosen with", "chosen after", "chosen before"];

const [sequential, unordered, alike] = [COUNTS.length * SPANS.length, 1, 1].map((width) => new SparseSums(width));

function featuresOf(width: number): Feature[] {
  if (width === 1) return [{ name: `${COUNTS[0]}: ${SPANS[0]}`, prior: 0.1, floor: 0.02 }];
  return COUNTS.flatMap((count, k) =>
    SPANS.map((span) => ({ name: `${count}: ${span}`, prior: k < 2 ? 0.12 : 0.04, floor: 0.02 })),
  );
}

/** Adds the neighbours from `from` up to `to`, times each of the weights that their item has in the profile. */
function addNeighbours(
  into: SparseSums,
  others: ArrayLike<number>,
  values: ArrayLike<number>,
  from: number,
  to: number,
  recency: Float32Array,
  choice: number,
): void {
  const sums = into.reserve(to - from);
  if (into.width === 1) {
    for (let k = from, weight = recency[choice]; k < to; k++) sums[into.add(others[k])] += weight * values[k];
    return;
  }
  const [history, recent, last, visit] = [
    recency[4 * choice],
    recency[4 * choice + 1],
    recency[4 * choice + 2],
    recency[4 * choice + 3],
  ];
  for (let k = from; k < to; k++) {
    for (let count = 0, at = 12 * into.add(others[k]); count < 3; count++, at += 4) {
      const value = values[3 * k + count];
      sums[at] += history * value;
      sums[at + 1] += recent * value;
      sums[at + 2] += last * value;
      sums[at + 3] += visit * value;
    }
  }
}

/** The choices whose rows are read: the weightiest. */
function weightiest({ recency, spans, strengths }: Question): Iterable<number> {
  if (strengths.length <= MOST_ROWS) return strengths.keys();
  if (spans === 1) return topK(strengths, 2 * MOST_ROWS);
  return topK(
    strengths.map((_, k) => recency[k * spans]),
    MOST_ROWS,
  );
}

function newest(latest?: Link): Link[] {
  const links = [];
  for (let link = latest; link && links.length < MOST_LINKS; link = link.older) links.push(link);
  return links;
}

/** Links each new choice with the few before it, both ways. */
function linked(links: Overlay<Link>, { width, popularity }: State, revisions: readonly Revision[]): Overlay<Link> {
  const heads = new Map<number, Link>();
  function link(item: number, other: number, together: number, next: number, previous: number) {
    const [own, theirs] = [powersOf(1 + (popularity[item] ?? 0)), powersOf(1 + (popularity[other] ?? 0))];
    const steps = own.own * theirs.steps;
    const values = [together * own.own * theirs.together];
    if (width > 1) values.push(next * steps, previous * steps);
    heads.set(item, { other, values, older: heads.get(item) ?? links.get(item) });
  }
  for (const { after, differences } of revisions) {
    const together = 1 / Math.sqrt(after.indices.length + 1);
    for (const { item, from, to } of differences) {
      for (let steps = from < 0 ? Math.min(to, STEPS) : 0; steps > 0; steps--) {
        link(after.indices[to - steps], item, together, STEP_WEIGHTS[steps], 0);
        link(item, after.indices[to - steps], together, 0, STEP_WEIGHTS[steps]);
      }
    }
  }
  return [...heads].reduce((all, [item, head]) => all.with(item, head), links);
}

function neighboursModel(state: State, links: Overlay<Link>, space: Space): SignalModel {
  const { offsets, indices, values, width, popularity } = state;

  function eachNeighbour(item: number, visit: (other: number, values: ArrayLike<number>, from: number) => void) {
    if (item < popularity.length)
      for (let k = offsets[item]; k < offsets[item + 1]; k++) visit(indices[k], values, k * width);
    for (const link of newest(links.get(item))) visit(link.other, link.values, 0);
  }

  return {
    features: featuresOf(width),
    ask(question) {
      const { choices, recency, spans } = question;
      const into = width === 1 ? unordered : sequential;
      into.clear();
      for (const choice of weightiest(question)) {
        const item = choices.indices[choice];
        if (item < popularity.length)
          addNeighbours(into, indices, values, offsets[item], offsets[item + 1], recency, choice);
        for (const link of newest(links.get(item)))
          addNeighbours(into, [link.other], link.values, 0, 1, recency, choice);
      }
      return {
        fill: (items, columns) => into.fill(items, columns),
        propose(pool) {
          const items = into.codes.subarray(0, into.size);
          // Together over the history and of late, and next of late.
          for (const column of width === 1 ? [0] : [0, 1, 5])
            pool.propose(items, into.sums.subarray(column), 1.5, into.width);
        },
        reason(feature, item, raises) {
          const [count, span] = [Math.floor(feature / spans), feature % spans];
          const pulls = new Float64Array(choices.indices.length);
          for (const k of weightiest(question))
            eachNeighbour(choices.indices[k], (other, values, from) => {
              if (other === item) pulls[k] += values[from + count] * recency[k * spans + span];
            });
          const [best] = topK(pulls, 1);
          if (!raises || !(pulls[best] > 0)) return undefined;
          const items = [labelOf(space.dimensions[ITEM], choices.indices[best])];
          return { kind: "together", items, ...(count === 1 && { next: true }) };
        },
      };
    },
    similarity(item, others) {
      alike.clear();
      let best = 0;
      eachNeighbour(item, (other, values, from) => {
        const at = alike.at(other);
        alike.sums[at] += values[from] * powersOf(popularity[other] ?? 1).toCosine;
        best = Math.max(best, alike.sums[at]);
      });
      if (best === 0) return undefined;
      const shares = new Float64Array(others.length);
      for (let k = 0; k < others.length; k++) {
        const slot = alike.find(others[k]);
        if (slot >= 0) shares[k] = alike.sums[slot] / best;
      }
      return { values: shares, floor: 0.5 };
    },
    update: ({ revisions, space }) => neighboursModel(state, linked(links, state, revisions), space),
    save() {
      const all: [number, Link][] = [];
      links.forEach((latest, item) => {
        for (const link of newest(latest)) all.push([item, link]);
      });
      all.reverse();
      const items = Int32Array.from(all, ([item]) => item);
      const others = Int32Array.from(all, ([, { other }]) => other);
      return { ...state, links: { items, others, values: new Float64Array(all.flatMap(([, { values }]) => values)) } };
    },
  };
}

export const neighbours = defineSignal({
  id: "neighbours",
  description: "What is chosen with, after and before the user's items, over the whole catalogue",
  options: z.strictObject({}),
  create: () => ({
    async fit({ data, events, choices, popularity }, run) {
      const fitted = await fitNeighbours(choices, popularity, isOrdered(events), run);
      const links = { items: new Int32Array(), others: new Int32Array(), values: new Float64Array() };
      return neighboursModel({ ...fitted, popularity, links }, new Overlay(), data.space);
    },
    restore(saved, { space, events }) {
      const state = saved as State;
      const { offsets, indices, values, width, popularity, links } = state;
      const count = itemCountOf(space);
      const rows = isCsr(offsets, indices, count) && offsets.length === popularity.length + 1;
      const inSpace = codesWithin(links.items, 0, count) && codesWithin(links.others, 0, count);
      ensure(
        rows && inSpace && width === (isOrdered(events) ? 3 : 1) && values.length === width * indices.length,
        "its neighbours",
      );
      const restored = links.items.reduce((all, item, k) => {
        const own = Array.from(links.values.subarray(k * width, (k + 1) * width));
        return all.with(item, { other: links.others[k], values: own, older: all.get(item) });
      }, new Overlay<Link>());
      return neighboursModel(state, restored, space);
    },
  }),
});
