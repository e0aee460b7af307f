import { ITEM } from "@ctxrec/data";
import type { Catalogue } from "../design/catalogue";
import type { Term } from "./term";

const pairsOf = <T>(list: readonly T[]): [T, T][] =>
  list.flatMap((a, k) => list.slice(k + 1).map((b): [T, T] => [a, b]));

/** Each dimension's attributes; a context that has none stands for itself. */
function observed({ space, variables }: Catalogue, dimension: number): string[] {
  const own = variables.filter(
    ({ dimensions, wide }) => !wide && dimensions.length === 1 && dimensions[0] === dimension,
  );
  const attributes = own.filter(({ name }) => name !== space.dimensions[dimension].name);
  return (attributes.length > 0 || dimension <= ITEM ? attributes : own).map(({ name }) => name);
}

/**
 * Adomavicius and Tuzhilin's eq. 7 over two dimensions, and eq. 8 over any more. Fixed effects are the attributes and
 * their interactions. Each dimension has random slopes on the others' attributes and interactions, and each pair of
 * dimensions on the attributes of the rest.
 */
export function equationTerms(catalogue: Catalogue, count: number): Term[] {
  const dimensions = catalogue.space.dimensions
    .slice(0, count)
    .map(({ name }, k) => ({ name, variables: observed(catalogue, k) }));
  type Some = typeof dimensions;
  const attributes = (some: Some) => some.flatMap(({ variables }) => variables.map((variable) => [variable]));
  const interactions = (some: Some) =>
    pairsOf(some).flatMap(([a, b]) => a.variables.flatMap((x) => b.variables.map((y) => [x, y])));
  const random = (group: Some, features: (others: Some) => string[][]): Term => ({
    by: group.map(({ name }) => name),
    features: [[], ...features(dimensions.filter((dimension) => !group.includes(dimension)))],
  });
  return [
    ...[...attributes(dimensions), ...interactions(dimensions)].map((feature) => ({ by: [], features: [feature] })),
    ...dimensions.map((dimension) => random([dimension], (others) => [...attributes(others), ...interactions(others)])),
    ...(count > 2 ? pairsOf(dimensions).map((pair) => random(pair, attributes)) : []),
  ];
}
