import type { Summary } from "@ctxrec/core";
import type { Space } from "@ctxrec/data";
import type { Learned } from "./learning/learn-weights";
import type { Term } from "./terms";

export function describeWeights(space: Space, terms: readonly Term[], { newPair, knownPair }: Learned): Summary[] {
  const rows = terms.map(({ dimension, id }, term) => ({
    dimension: space.dimensions[dimension].name,
    distance: id,
    weight: newPair.terms[term],
    ...(knownPair && { "weight for a known pair": knownPair.terms[term] }),
  }));
  const shrinkage = {
    weight: newPair.shrinkage,
    ...(knownPair && { "weight for a known pair": knownPair.shrinkage }),
  };
  return [
    { id: "weights", title: "Dimension weights: the higher, the more a neighbour must agree on it", rows },
    { id: "shrinkage", title: "The weight of the baseline beside the neighbours", rows: [shrinkage] },
  ];
}
