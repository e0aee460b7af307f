import { countCodes } from "@ctxrec/data";
import type { Design } from "../design/design";
import type { TermPosterior } from "../posterior";
import { inner } from "../square";

/**
 * A group's doubt is measured with all other coefficients given. Between crossed vector terms that is too sure: what
 * stays unknown of the others acts on each as more noise, so its doubts are raised to those that such noise would leave.
 */
export function widenCrossedDoubts(design: Design, terms: readonly TermPosterior[], noise: number): TermPosterior[] {
  const unknowns = terms.map(({ term, width, doubts, variance }) => {
    if (width === 1) return 0;
    const { codes, count } = design.groupsOf(term.by);
    return (variance * inner(countCodes(codes, count), doubts)) / codes.length;
  });
  const total = unknowns.reduce((sum, unknown) => sum + unknown);
  return terms.map((term, k) => {
    const excess = (total - unknowns[k]) / noise;
    return term.width === 1
      ? term
      : { ...term, doubts: term.doubts.map((doubt) => (doubt * (1 + excess)) / (1 + doubt * excess)) };
  });
}
