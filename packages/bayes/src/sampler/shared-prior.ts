import { type ScalarTerm, USUAL_SPREAD } from "./scalar-term";
import type { Block, Sweep } from "./sweep";

/**
 * The terms of attributes and contexts learn their prior's mean together. Where most of them explain nothing, it falls,
 * and each then needs more evidence to count.
 */
export class SharedPrior implements Block {
  readonly parts = [];
  private readonly terms: readonly ScalarTerm[];

  constructor(terms: readonly ScalarTerm[]) {
    this.terms = terms.filter(
      ({ term }) => term.by.some((key) => key !== "user" && key !== "item") || term.features.flat().length > 0,
    );
  }

  draw(sweep: Sweep): void {
    const spreads = this.terms.reduce((sum, { parts }) => sum + parts[0].spread, 0);
    const rate = sweep.gamma(2 + this.terms.length, USUAL_SPREAD + spreads);
    for (const term of this.terms) term.priorSpread = 1 / rate;
  }
}
