import { type Dataset, type Dimension, InputError, ITEM, type Space, selectRows } from "@ctxrec/data";
import { unknownName } from "@ctxrec/data/internal";
import { COMPARABLE, gower, hierarchy } from "./distances/attributes";
import type { Distance, UnknownDistances } from "./distances/distance";
import { agreement } from "./distances/ratings";
import { elapsed, equality, numeric } from "./distances/values";
import type { Options } from "./options";

/** One distance on one dimension: a summand of the metric, with a weight of its own. */
export interface Term {
  readonly dimension: number;
  readonly id: string;
  readonly distance: Distance;
  /** The weight that the options fix. */
  readonly fixed?: number;
}

/** The weight of each term, and the weight of the baseline. */
export type Weights = { readonly terms: Float64Array; readonly shrinkage: number };

/** How cells are compared, but for the weights. */
export interface Metric {
  readonly terms: readonly Term[];
  readonly options: Options;
  /** For each dimension. The fit sets them, since the weights are learned with them. */
  readonly unknown: readonly UnknownDistances[];
}

export const isDescribed = ({ attributes }: Dimension): boolean =>
  attributes.some(({ type }) => COMPARABLE.includes(type));

function suitedTo(dimension: Dimension, position: number): Distance[] {
  const described = isDescribed(dimension) ? [gower()] : [];
  if (position <= ITEM) return [equality(), agreement(), ...described];
  if (dimension.type === "time") return [elapsed(), hierarchy()];
  return dimension.type === "number" ? [numeric()] : [equality(), ...described];
}

function checkNames(what: string, given: object, known: readonly string[]): void {
  const stray = Object.keys(given).find((name) => !known.includes(name));
  if (stray !== undefined) throw unknownName(what, stray, known);
}

/** The terms of the metric, by dimension. Under eq. 6 the contexts have none, since they must be equal. */
export function termsOf({ dimensions }: Space, options: Options): Term[] {
  const names = dimensions.map(({ name }) => name);
  const chosen = new Map(Object.entries(options.distances));
  const weights = new Map(Object.entries(options.weights));
  checkNames("dimension in distances", options.distances, names);
  const measured = options.metric === "reduction" ? dimensions.slice(0, ITEM + 1) : dimensions;
  const terms = measured.flatMap((each, dimension) =>
    [chosen.get(each.name) ?? suitedTo(each, dimension)].flat().map((distance) => {
      const id = distance.toJSON().use;
      if (distance.reads === "values" && (each.type === "category" || dimension <= ITEM))
        throw new InputError(
          `the distance "${id}" measures a context of numbers or times, which ${each.name} is not. Choose another`,
        );
      return { dimension, id, distance, fixed: weights.get(`${each.name}:${id}`) ?? weights.get(each.name) };
    }),
  );
  checkNames("name in weights", options.weights, [
    ...names,
    ...terms.map(({ dimension, id }) => `${names[dimension]}:${id}`),
  ]);
  return terms;
}

/** The positions of a dimension's terms that measure its members, or those that measure its values. */
export const termsReading = (reads: Distance["reads"], terms: readonly Term[], dimension: number): number[] =>
  [...terms.keys()].filter((k) => terms[k].dimension === dimension && (terms[k].distance.reads ?? "members") === reads);

/** Tries each distance on one row, so that one that does not suit the data fails the fit and not the first question. */
export function checkTerms(data: Dataset, terms: readonly Term[]): void {
  const row = selectRows(data, [0]);
  for (const { dimension, distance } of terms)
    distance.prepare({ data: row, dimension, residuals: row.ratings, cap: 1 });
}
