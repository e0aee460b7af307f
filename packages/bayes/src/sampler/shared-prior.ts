import { type ScalarTerm, USUAL_SD } from "./scalar-term";
import type { Block, Sweep } from "./sweep";

/**
 * The terms of attributes and contexts learn their prior's mean together. Where most of them explain nothing, it falls,
 * and each then needs more evidence to count.
 */
export class SharedPrior implements Block {
  readonly sources = [];
  private readonly terms: readonly ScalarTerm[];

  constructor(terms: readonly ScalarTerm[]) {
    this.terms = terms.filter(
      ({ term }) => term.by.some((key) => key !== "user" && key !== "item") || term.features.flat().length > 0,
    );
  }

  draw(sweep: Sweep): void {
    const sds = this.terms.reduce((sum, { sources }) => sum + sources[0].sd, 0);
    const rate = sweep.gamma(2 + this.terms.length, USUAL_SD + sds);
    for (const term of this.terms) term.priorSd = 1 / rate;
  }
}
