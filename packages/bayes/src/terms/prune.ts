import { contextsOf } from "@ctxrec/data";
import type { Design } from "../design/design";
import { ANY_CONTEXT, isIntercept, type Term } from "./term";

/** For each rating, on average. */
export const MOST_SLOPES = 4;

/** Whether the rows give a term anything to learn from. */
export const hasRows = (design: Design, term: Term): boolean =>
  design.widthOf(term) > 0 && design.censusOf(term.by).rows > 0;

/**
 * Whether a crossed term would only repeat another: the noise, if its groups are single rows, or one of its own keys.
 */
export function isRedundant(design: Design, term: Term): boolean {
  if (term.by.length < 2 || !isIntercept(term)) return false;
  const { space, size } = design.data;
  if (term.by.includes(ANY_CONTEXT) && contextsOf(space).some((d) => design.censusOf([design.nameOf(d)]).rows === size))
    return true;
  const { rows, active } = design.censusOf(term.by);
  const parent = design.censusOf(term.by.slice(0, -1));
  return active > 0.99 * rows || (rows === parent.rows && active === parent.active);
}

/**
 * Whether a term's groups have so many slopes for each of their rows that they cost much, and learn next to nothing.
 */
export function isUnderIdentified(design: Design, term: Term): boolean {
  const { rows, active } = design.censusOf(term.by);
  return design.widthOf(term) * active > MOST_SLOPES * rows;
}
