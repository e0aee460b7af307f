import { topK } from "@ctxrec/core/internal";
import { ITEM, type Space } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import * as z from "zod";
import { spansOf, weightiest } from "../../events/profile";
import { SparseSums } from "../../events/slots";
import { defineSignal, type SignalModel } from "../signal";
import { type TermIndex, termIndexOf } from "./tf-idf";

/** Candidates come from the items of the profile's weightiest terms, the newest items first. */
const PROPOSING_TERMS = 12;
const MOST_CHOICES = 100;

const profiles = [new SparseSums(1), new SparseSums(4)];
const [matches, single] = [new SparseSums(1), new SparseSums(1)];

/** The one weight of a plain vector. */
const ONE = Float32Array.of(1);

function addItem(into: SparseSums, index: TermIndex, item: number, weights: Float32Array, start: number) {
  const { width } = into;
  const { indices, values, from, to } = index.vectorOf(item);
  const sums = into.reserve(to - from);
  for (let k = from; k < to; k++) {
    const value = values[k];
    if (value === 0) continue;
    const at = width * into.add(indices[k]);
    for (let span = 0; span < width; span++) sums[at + span] += value * weights[start + span];
  }
}

/** Each item's cosine with each of a profile's one or four vectors. */
function fillCosines(profile: SparseSums, index: TermIndex, items: Int32Array, columns: readonly Float32Array[]) {
  const { width, sums } = profile;
  const [first, second, third, fourth] = columns;
  for (let row = 0; row < items.length; row++) {
    if (items[row] < 0) continue;
    const { indices, values, from, to } = index.vectorOf(items[row]);
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let k = from; k < to; k++) {
      const at = profile.find(indices[k]) * width;
      if (at < 0) continue;
      const value = values[k];
      a += value * sums[at];
      if (width === 1) continue;
      b += value * sums[at + 1];
      c += value * sums[at + 2];
      d += value * sums[at + 3];
    }
    first[row] = a;
    if (width === 1) continue;
    second[row] = b;
    third[row] = c;
    fourth[row] = d;
  }
}

function normalise({ sums, size, width }: SparseSums): void {
  for (let span = 0; span < width; span++) {
    let squares = 0;
    for (let at = span; at < size * width; at += width) squares += sums[at] ** 2;
    for (let at = span, length = Math.sqrt(squares) || 1; at < size * width; at += width) sums[at] /= length;
  }
}

function cosinesTo(index: TermIndex, item: number, others: Int32Array, column: Float32Array): Float32Array {
  single.clear();
  addItem(single, index, item, ONE, 0);
  fillCosines(single, index, others, [column]);
  return column;
}

function contentModel(space: Space, spans: readonly string[]): SignalModel {
  const items = space.dimensions[ITEM];
  const profile = profiles[Number(spans.length > 1)];
  return {
    features: spans.map((span) => ({ name: `attributes and words: ${span}`, prior: 2 / spans.length })),
    ask(question) {
      const {
        choices: { indices },
        recency,
      } = question;
      const index = termIndexOf(items);
      profile.clear();
      for (const k of weightiest(question, MOST_CHOICES))
        addItem(profile, index, indices[k], recency, k * spans.length);
      normalise(profile);
      return {
        fill: (asked, columns) => fillCosines(profile, index, asked, columns),
        propose(pool) {
          const span = Math.min(1, spans.length - 1);
          const terms: number[] = [];
          for (let slot = 0; slot < profile.size; slot++) terms.push(profile.sums[slot * profile.width + span]);
          matches.clear();
          for (const slot of topK(terms, PROPOSING_TERMS)) {
            const { items: holders, values } = index.newestWith(profile.codes[slot]);
            const [sums, weight] = [matches.reserve(holders.length), terms[slot]];
            for (let k = 0; k < holders.length; k++) sums[matches.add(holders[k])] += weight * values[k];
          }
          pool.propose(matches.codes.subarray(0, matches.size), matches.sums.subarray(0, matches.size), 0.5);
        },
        reason(span, item, raises) {
          const pulls = cosinesTo(index, item, indices, new Float32Array(indices.length)).map((cosine, k) =>
            indices[k] === item ? 0 : cosine * recency[k * spans.length + span],
          );
          const [best] = topK(pulls, 1);
          return raises && pulls[best] > 0 ? { kind: "resembles", items: [labelOf(items, indices[best])] } : undefined;
        },
      };
    },
    similarity(item, others, column) {
      const index = termIndexOf(items);
      const { values, from, to } = index.vectorOf(item);
      if (!values.subarray(from, to).some((value) => value > 0)) return undefined;
      cosinesTo(index, item, others, column);
      return 0.02;
    },
    update: (change) => contentModel(change.space, spans),
    save: () => null,
  };
}

export const content = defineSignal({
  id: "content",
  description: "How like the user's items an item is in its words and attributes, by TF-IDF",
  options: z.strictObject({}),
  create: () => ({
    fit: ({ data: { space }, events }) =>
      space.dimensions[ITEM].attributes.length > 0 ? contentModel(space, spansOf(events)) : undefined,
    restore: (_, { space, events }) => contentModel(space, spansOf(events)),
  }),
});
