// An estimate, split as in an analysis of variance. Any term may hold some of an item's own effect, and the factors often
// hold most of it. So each term t is also worked out with all but the user unknown, all but the item, and all:
//
//   the user's:  t(u) - t()      the item's:  t(i) - t()      the term's own:  t(u, i, c) - t(u) - t(i) + t()
import type { Coordinate, Reason } from "@ctxrec/core";
import { type Cells, ITEM, USER } from "@ctxrec/data";
import { blankCells, labelOf } from "@ctxrec/data/internal";
import { sumOf } from "@ctxrec/stats/internal";
import { type Catalogue, dimensionsOf, keyOf, variableOf } from "../design/catalogue";
import { encodingOf, valueNames } from "../design/features";
import { type FactorPosterior, type Fit, PAIR, type Posterior, type TermPosterior } from "../state/posterior";
import { valueAt } from "../state/table";
import { ANY_CONTEXT, formulaOf, intercepts, SITUATION, type Term } from "../terms/term";
import { type Batch, batchOf } from "./batch";
import { weightsOf } from "./blend";
import { addFactorScores } from "./factor-scores";
import { latentMeans } from "./latent";
import { predictive } from "./predictive";
import { addTermMeans } from "./term-scores";

type Contribution = readonly [cause: Reason, effect: number];

/** Parts below this, in standard deviations of the ratings, are not listed. */
const SLIGHT = 0.005;

/** The cell, its user alone, its item alone, and nothing. */
function marginsOf(catalogue: Catalogue, cell: Cells): Cells {
  const margins = blankCells(catalogue.space, 4);
  cell.codes.forEach(([code], dimension) => {
    margins.codes[dimension][0] = code;
    margins.values[dimension]?.set([cell.values[dimension]?.[0] ?? Number.NaN]);
    if (dimension <= ITEM) margins.codes[dimension][1 + dimension] = code;
  });
  return margins;
}

/** `item.genres` is the attribute `genres` of the dimension `item`. */
function coordinateOf({ space }: Catalogue, name: string, dimension: number): Coordinate {
  const own = space.dimensions[dimension].name;
  return name === own ? { dimension: own } : { dimension: own, attribute: name.replace(`${own}.`, "") };
}

/** A key's value in the cell. Those that are no coordinate give none. */
function coordinatesOf(batch: Batch, name: string): Coordinate[] {
  const { catalogue } = batch;
  const { dimensions, values } = keyOf(catalogue, name);
  if (!values) return [];
  const coordinate = coordinateOf(catalogue, name, dimensions[0]);
  const [code] = batch.groupsOf([name]).codes;
  if (code < 0 || name === PAIR[USER]) return [coordinate];
  return [
    { ...coordinate, value: name === PAIR[ITEM] ? labelOf(catalogue.space.dimensions[ITEM], code) : values[code] },
  ];
}

/** For slopes on one category or set, the value that the cell has whose slope goes furthest the way of their sum. */
function leadingValue(fit: Fit, batch: Batch, { term, means }: TermPosterior): string | undefined {
  const [name, ...others] = term.features.flat();
  if (name === undefined || others.length > 0 || term.features.length > 1) return undefined;
  const features = (batch.featuresOf(term) ?? []).map(([feature]) => feature);
  const effects = features.map((feature, k) => feature * valueAt(means, batch.groupsOf(term.by).codes[0], k));
  const sign = Math.sign(sumOf(effects));
  const held = [...effects.keys()].filter((k) => features[k] > 0 && sign * effects[k] > 0);
  const [column] = held.sort((a, b) => sign * (effects[b] - effects[a]));
  return valueNames(batch.catalogue, encodingOf(fit.encodings, name))[column];
}

function causeOf(fit: Fit, batch: Batch, term: Term): Reason {
  const { catalogue } = batch;
  const { by, features } = term;
  // A number's slope and its bands tell one story, so the slope takes the band's name.
  const variables = [...new Set(features.flat())];
  const isBanded = (name: string) =>
    variableOf(catalogue, name).type === "number" && catalogue.levels.some((level) => level.name === name);
  const of = [...by, ...variables.filter(isBanded)].flatMap((name) => coordinatesOf(batch, name));
  const isBurst = by.some((name) => keyOf(catalogue, name).clock);
  const when = isBurst ? "burst" : by.includes(SITUATION) ? "situation" : by.includes(ANY_CONTEXT) && "any context";
  // All components take the first one's value, so that their parts add up under one name.
  const first = fit.components[0].posterior.terms.find((own) => formulaOf(own.term) === formulaOf(term));
  const value = first && leadingValue(fit, batch, first);
  const slopes = variables
    .filter((name) => !isBanded(name))
    .map((name) => ({
      ...coordinateOf(catalogue, name, variableOf(catalogue, name).dimensions[0]),
      ...(value && { value }),
    }));
  if (of.length + slopes.length === 0 && !when) return { kind: "rest" };
  return { kind: "effect", of, ...(slopes.length > 0 && { slopes }), ...(when && { when }) } as Reason;
}

/** The factors without contexts, then what each context's vectors add for the user and for the item. */
function factorParts(fit: Fit, factors: FactorPosterior, batch: Batch): [Reason, Float64Array][] {
  const scoresWith = (context?: number, side?: number) => {
    const sides = factors.sides.map((own, k) => ({
      ...own,
      contexts: own.contexts
        .filter((_, place) => place === context)
        .map((table) => (k === side ? { ...table, values: table.values.map(() => 0) } : table)),
    }));
    const scores = new Float64Array(batch.cells.size);
    addFactorScores({ contexts: factors.contexts.filter((_, place) => place === context), sides }, batch, scores);
    return scores;
  };
  const taste = scoresWith();
  const inContexts = factors.contexts.flatMap((name, context) =>
    [USER, ITEM].map((side): [Reason, Float64Array] => [
      causeOf(fit, batch, intercepts(PAIR[side], name)),
      scoresWith(context, side).map((score, row) => score - taste[row]),
    ]),
  );
  return [[{ kind: "taste" }, taste], ...inContexts];
}

/** They add up to the latent estimate. */
function contributions(fit: Fit, { terms, factors }: Posterior, batch: Batch): Contribution[] {
  const [user, item] = PAIR.map((name) => causeOf(fit, batch, intercepts(name)));
  // The t() add up to about 0. What they leave is mostly that popular items get the most ratings, so it is the item's.
  const split = (cause: Reason, [cell, ofUser, ofItem, none]: Float64Array): Contribution[] => [
    [user, ofUser - none],
    [item, ofItem],
    [cause, cell - ofUser - ofItem + none],
  ];
  const ofTerms = terms.flatMap((posterior): Contribution[] => {
    const { term, offset } = posterior;
    const values = new Float64Array(batch.cells.size);
    addTermMeans(posterior, batch, values);
    const cause = causeOf(fit, batch, term);
    const dimensions = dimensionsOf(batch.catalogue, term);
    if (dimensions.length > 1) return split(cause, values);
    const average = dimensions.length === 0 ? values[0] : PAIR.includes(term.by.join()) ? offset : values[3];
    return [
      [cause, values[0] - average],
      [item, average],
    ];
  });
  return [
    ...ofTerms,
    ...(factors ? factorParts(fit, factors, batch).flatMap(([cause, values]) => split(cause, values)) : []),
  ];
}

/** The average, then each part from the largest down. They add up to the unclamped estimate. */
export function explain(fit: Fit, catalogue: Catalogue, cell: Cells): Reason[] {
  const batch = batchOf(catalogue, fit, marginsOf(catalogue, cell));
  const parts = new Map<string, Reason & { effect: number }>();
  let estimate = 0;
  for (const component of fit.components) {
    const { posterior } = component;
    const [weight] = weightsOf(component, batch);
    const [mean] = predictive(posterior, fit.steps, batch, false).means;
    // The probit bends the sum, so its parts are scaled by the slope of the chord from an average cell to this one.
    const [latent] = latentMeans(posterior, batch);
    const slope = posterior.cuts && Math.abs(latent) > 0.2 ? mean / latent : 1;
    for (const [cause, effect] of contributions(fit, posterior, batch)) {
      const name = JSON.stringify(cause);
      parts.set(name, { ...cause, effect: (parts.get(name)?.effect ?? 0) + fit.sd * weight * slope * effect });
    }
    estimate += fit.sd * weight * mean;
  }
  const shown = [...parts.values()]
    .filter(({ kind, effect }) => kind !== "rest" && Math.abs(effect) >= SLIGHT * fit.sd)
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  const rest = shown.reduce((left, { effect }) => left - effect, estimate);
  return [{ kind: "average", effect: fit.centre }, ...shown, { kind: "rest", effect: rest }];
}
