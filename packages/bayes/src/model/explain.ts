import type { Reason } from "@ctxrec/core";
import { ITEM, labelOf, USER } from "@ctxrec/data";
import { dotRows } from "@ctxrec/stats";
import { type Catalogue, keyOf } from "../design/catalogue";
import type { FactorPosterior, Fit, Posterior } from "../state/posterior";
import { ALL, ANY_CONTEXT, intercepts, SITUATION, type Term } from "../terms/term";
import type { Batch } from "./batch";
import { knownPairsFor } from "./blend";
import { contextRows, memberRows } from "./factor-scores";
import { addTermMeans, latentMeans } from "./latent";
import { predictive } from "./predictive";

type Contribution = readonly [text: string, effect: number];

const AVERAGE = "the average rating";
/** In standard deviations of the ratings. */
const SLIGHT = 0.005;

const plainName = (name: string) => name.replace(/(^| )item\./, "$1").replace(/^user\./, "your ");

function wordsForKey(catalogue: Catalogue, batch: Batch, name: string): string {
  if (name === SITUATION) return "this situation as a whole";
  if (name === ANY_CONTEXT) return "with any context given";
  if (name === "user") return "you";
  const { dimensions, values } = keyOf(catalogue, name);
  const [code] = batch.groupsOf([name]).codes;
  if (!values) return "at about that time";
  if (name === "item") return code < 0 ? "this item" : labelOf(catalogue.space.dimensions[dimensions[0]], code);
  return `${plainName(name)} is ${values[code]}`;
}

function wordsFor(catalogue: Catalogue, batch: Batch, { by, features }: Term): string {
  const keys = new Set(by.filter((name) => name !== ALL).map((name) => wordsForKey(catalogue, batch, name)));
  const variables = new Set(features.flat().map(plainName));
  if (variables.size > 0) return [...keys, `by ${[...variables].join(" and ")}`].join(", ");
  if (by.join() === "user") return "how you tend to rate";
  return by.join() === "item" ? `how ${[...keys]} tends to be rated` : [...keys].join(", ") || AVERAGE;
}

/** A context's vectors get the same words as its intercepts for the user or the item, and so are added to those. */
function factorContributions(
  factors: FactorPosterior,
  offset: number,
  catalogue: Catalogue,
  batch: Batch,
): Contribution[] {
  const [user, item] = [USER, ITEM].map((side) => memberRows(factors, side, batch.cells)[0]);
  const names = catalogue.space.dimensions.map(({ name }) => name);
  const dot = (left: number, right: number) =>
    dotRows(factors.sides[USER].rows, left, factors.sides[ITEM].rows, right, factors.rank);
  const inContexts = contextRows(factors, batch.groupsOf).flatMap(([row], k): Contribution[] => {
    const words = (side: number) => wordsFor(catalogue, batch, intercepts(names[side], factors.contexts[k].name));
    return row < 0
      ? []
      : [
          [words(USER), dot(user, row)],
          [words(ITEM), dot(row, item)],
        ];
  });
  return [
    [
      `how ${user > 0 ? "your" : "a typical"} taste meets ${wordsForKey(catalogue, batch, names[ITEM])}`,
      dot(user, item) - offset,
    ],
    ...inContexts,
  ];
}

/** Each is measured from its own average. The averages add up to zero, which gives that of the factors. */
function contributions({ terms, factors }: Posterior, catalogue: Catalogue, batch: Batch): Contribution[] {
  const ofTerms = terms.flatMap((posterior): Contribution[] => {
    const effect = new Float64Array(1);
    addTermMeans(posterior, batch, effect);
    return effect[0] === 0 ? [] : [[wordsFor(catalogue, batch, posterior.term), effect[0] - (posterior.offset ?? 0)]];
  });
  const offset = terms.reduce((rest, term) => rest - (term.offset ?? 0), 0);
  return [...ofTerms, ...(factors ? factorContributions(factors, offset, catalogue, batch) : [])];
}

/** The average, then each term's contribution from the largest down. They add up to the unclamped estimate. */
export function explain(fit: Fit, catalogue: Catalogue, batch: Batch): Reason[] {
  const effects = new Map<string, number>();
  let estimate = 0;
  for (const component of fit.components) {
    const { posterior } = component;
    const weight = component.weights[Number((knownPairsFor(component, catalogue, batch)?.[0] ?? 0) >= 0)];
    const parts = contributions(posterior, catalogue, batch);
    const [mean] = predictive(posterior, fit.steps, batch, false).means;
    // The probit bends the sum, so its parts are scaled by the slope of the chord from an average cell to this one.
    const [latent] = latentMeans(posterior, batch);
    const slope = posterior.cuts && Math.abs(latent) > 0.2 ? mean / latent : 1;
    for (const [text, effect] of parts) effects.set(text, (effects.get(text) ?? 0) + weight * slope * effect);
    estimate += weight * mean;
  }
  const shown = [...effects]
    .filter(([text, effect]) => text !== AVERAGE && Math.abs(effect) >= SLIGHT)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  const rest = shown.reduce((left, [, effect]) => left - effect, estimate);
  return [
    { text: AVERAGE, effect: fit.centre },
    ...shown.map(([text, effect]) => ({ text, effect: fit.sd * effect })),
    { text: "everything else", effect: fit.sd * rest },
  ];
}
