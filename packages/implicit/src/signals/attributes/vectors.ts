import { topK } from "@ctxrec/core/internal";
import { ITEM, type Space } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import { arrayOf } from "@ctxrec/stats";
import { codesWithin } from "@ctxrec/stats/internal";
import * as z from "zod";
import { defineSignal, itemCountOf, type SignalModel } from "../signal";
import { centreOf, UnitVectors } from "./unit-vectors";

const vectorsIn = (space: Space) =>
  space.dimensions[ITEM].attributes.filter((attribute) => attribute.type === "vector");

function vectorsModel(space: Space, all: readonly UnitVectors[]): SignalModel {
  const attributes = vectorsIn(space);
  return {
    features: attributes.map(({ name }) => ({ name: `closeness in item.${name}`, prior: 2 })),
    ask({ choices: { indices }, recency, spans }) {
      // The whole history, with more weight on the last few events where there is an order.
      const weightOf = (k: number) => recency[k * spans] + (spans > 1 ? 2 * recency[k * spans + 1] : 0);
      const cosines = all.map((vectors) => vectors.cosinesTo(indices, weightOf));
      return {
        fill(items, columns) {
          for (const [k, column] of columns.entries()) column.set(cosines[k](items));
        },
        propose(pool) {
          for (const [k, { newest }] of all.entries()) pool.propose(newest, cosines[k](newest), 0.5);
        },
        reason(k, item, raises) {
          const closeness = all[k]
            .cosinesTo(
              [item],
              () => 1,
            )(indices)
            .map((cosine, at) => (indices[at] === item ? 0 : cosine));
          const [best] = topK(closeness, 1);
          return raises && closeness[best] > 0
            ? { kind: "resembles", items: [labelOf(space.dimensions[ITEM], indices[best])] }
            : undefined;
        },
      };
    },
    similarity(item, others, column) {
      const described = all.filter((vectors) => vectors.has(item));
      if (described.length === 0) return undefined;
      for (const vectors of described) {
        const cosines = vectors.cosinesTo([item], () => 1)(others);
        for (let k = 0; k < others.length; k++) column[k] += Math.max(0, cosines[k]) / described.length;
      }
      return 0.05;
    },
    update({ space: next, redescribed }) {
      const [items, size] = [[...redescribed], itemCountOf(next)];
      for (let item = itemCountOf(space); item < size; item++) items.push(item);
      return vectorsModel(
        next,
        vectorsIn(next).map((attribute, k) => all[k].with(attribute, size, items)),
      );
    },
    // The kernel rounds otherwise than the loop for changed items does, so a loaded model must know which those are.
    save: () => all.map(({ centre, changedItems }) => ({ centre, changed: changedItems })),
  };
}

function fit(space: Space): SignalModel | undefined {
  const size = itemCountOf(space);
  const all = vectorsIn(space).map((attribute) => new UnitVectors(centreOf(attribute), size, { attribute }));
  return all.length > 0 ? vectorsModel(space, all) : undefined;
}

function restore(saved: unknown, space: Space): SignalModel {
  const size = itemCountOf(space);
  const all = vectorsIn(space).map((attribute, k) => {
    const { centre, changed } = z
      .object({
        centre: arrayOf(Float64Array, attribute.width).refine((numbers) => numbers.every(Number.isFinite)),
        changed: arrayOf(Int32Array).refine((items) => codesWithin(items, 0, size)),
      })
      .parse((saved as unknown[])[k]);
    return new UnitVectors(centre, size, { attribute }).with(attribute, size, changed);
  });
  return vectorsModel(space, all);
}

export const vectors = defineSignal({
  id: "vectors",
  description: "How close an item is to the user's items, in vectors that the caller gave as an attribute",
  options: z.strictObject({}),
  create: () => ({
    fit: ({ data: { space } }) => fit(space),
    restore: (saved, { space }) => restore(saved, space),
  }),
});
