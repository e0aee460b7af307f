import type { Design } from "../design/design";
import { inner } from "../small-matrix";
import { type TermPosterior, widthOf } from "../state/posterior";
import { tableOf } from "../state/table";

/**
 * A group's variance is measured with all other coefficients given. Between crossed vector terms that is too sure: what
 * stays unknown of the others acts on each as more noise, so its variances are raised to what such noise would leave.
 */
export function widenCrossedVariances(design: Design, terms: readonly TermPosterior[], noise: number): TermPosterior[] {
  const unknowns = terms.map((own) => {
    const { term, varianceRatios, variance } = own;
    if (widthOf(own) === 1) return 0;
    return (variance * inner(design.countsOf(term.by), varianceRatios.values)) / design.data.size;
  });
  const total = unknowns.reduce((sum, unknown) => sum + unknown);
  return terms.map((term, k) => {
    const excess = (total - unknowns[k]) / noise;
    if (widthOf(term) === 1) return term;
    const ratios = term.varianceRatios.values.map((ratio) => (ratio * (1 + excess)) / (1 + ratio * excess));
    return { ...term, varianceRatios: tableOf(ratios, 1) };
  });
}
