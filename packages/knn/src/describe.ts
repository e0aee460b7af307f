import type { Summary } from "@ctxrec/core";
import type { Space } from "@ctxrec/data";
import type { Learned } from "./learning/learn-weights";
import type { Term } from "./terms";

/** What a neighbour has that is near by one term. */
function meaningOf(distance: string, dimension: string): string {
  const many = dimension === "user" || dimension === "item" ? `${dimension}s` : `values of ${dimension}`;
  if (distance === "equality") return `the same ${dimension}`;
  if (["gower", "jaccard"].includes(distance)) return `${many} with like attributes`;
  if (["agreement", "pearson", "cosine", "msd"].includes(distance))
    return dimension === "user" ? "users who rate alike" : `${many} that are rated alike`;
  return distance === "hierarchy" ? `the same kind of ${dimension}` : `a nearby ${dimension}`;
}

export function describeWeights(space: Space, terms: readonly Term[], { newPair, knownPair }: Learned): Summary[] {
  const rows = terms.map(({ dimension, id }, term) => ({
    dimension: space.dimensions[dimension].name,
    distance: id,
    meaning: meaningOf(id, space.dimensions[dimension].name),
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
