import { gather, groupRows, USER } from "@ctxrec/data";
import { keyOf } from "../design/catalogue";
import type { Design } from "../design/design";
import { identity, inner, trace } from "../square";
import { type Residuals, Tally } from "./residuals";
import { ownersOf } from "./side-features";
import { type Block, partOf, type Sweep } from "./sweep";
import { Vectors } from "./vectors";

/** The mean of the exponential prior on the vectors' standard deviation. */
const PRIOR_SPREAD = 0.05;

/** A vector for each value of one context, which meets the factors of the users, or those of the items. */
export class ContextVectors implements Block {
  readonly vectors: Vectors;
  readonly parts;
  private readonly tally: Tally;
  private readonly units: { featureRows: Int32Array; targetRows: Int32Array };
  private readonly coverage: number;

  constructor(
    design: Design,
    residuals: Residuals,
    readonly name: string,
    private readonly side: { readonly dimension: number; readonly vectors: Vectors; readonly moments: Float64Array },
  ) {
    const partner = side.dimension;
    const { workspace } = design;
    const by = [design.nameOf(partner), name];
    const values = design.groupsOf([name]);
    this.tally = new Tally(residuals, design.groupsOf(by), partner === USER);
    const pairing = design.pairings[JSON.stringify(by)];
    const { offsets, rows } = groupRows(pairing.indices, values.count);
    const owners = ownersOf(pairing.offsets);
    this.units = { featureRows: gather(owners, rows, workspace.ints(rows.length)), targetRows: workspace.ints(rows) };
    this.vectors = new Vectors(residuals, side.vectors.size, workspace.ints(offsets));
    this.parts = [partOf(`factors of ${by[0]} | ${name}`, [partner, ...keyOf(design.catalogue, name).dimensions])];
    this.parts[0].spread = 0.03;
    this.coverage = design.censusOf([name]).rows / design.data.size;
  }

  draw(sweep: Sweep): void {
    const { tally, vectors, side } = this;
    const [part] = this.parts;
    const { size, active } = vectors;
    tally.collect();
    const units = {
      ...this.units,
      features: side.vectors.draws.data,
      weights: tally.totals,
      targets: tally.sums,
      changes: tally.changes,
    };
    vectors.draw(sweep, { precision: identity(size, part.spread ** -2) }, units);
    tally.clear();
    tally.spread();

    // The likelihood proposes a standard deviation, and the prior decides.
    const scatter = vectors.scatter();
    const proposed = Math.max(1e-4, sweep.gamma(Math.max(1, active * size - 1) / 2, trace(scatter, size) / 2) ** -0.5);
    if (sweep.accepts((part.spread - proposed) / PRIOR_SPREAD)) part.spread = proposed;
    part.variance = (this.coverage * inner(scatter, side.moments)) / active;
  }
}
