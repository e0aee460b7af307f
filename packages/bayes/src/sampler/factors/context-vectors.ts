import { groupRows } from "@ctxrec/data";
import { gather } from "@ctxrec/data/internal";
import { ownersOf } from "@ctxrec/stats/internal";
import { keyOf } from "../../design/catalogue";
import type { Design } from "../../design/design";
import { identity, inner, trace } from "../../small-matrix";
import { intercepts } from "../../terms/term";
import { GroupSums, type Layer } from "../group-sums";
import type { Residuals } from "../residuals";
import { type Block, type Sweep, sourceOf } from "../sweep";
import { Vectors } from "../vectors";

/**
 * Where the vectors' standard deviation starts, and its exponential prior's mean. Set on the sets of docs/results.md.
 */
const PRIOR_SD = 0.06;

/** A vector for each value of one context, which meets the factors of the users, or those of the items. */
export class ContextVectors implements Block {
  readonly vectors: Vectors;
  readonly sources;
  readonly layer: Layer;
  private readonly groupSums: GroupSums;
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
    const margin = design.margins.of(intercepts(...by));
    this.layer = residuals.layerOf(margin);
    this.groupSums = new GroupSums(residuals, this.layer, margin.groupsOf(by), margin.isLedBy(by[0]));
    const { offsets, rows, owners } = margin.remember(`units of ${JSON.stringify(by)}`, () => {
      const pairing = design.pairings[JSON.stringify(by)];
      const { offsets, rows } = groupRows(pairing.indices, design.countsOf([name]).length);
      return { offsets, rows, owners: gather(ownersOf(pairing.offsets), rows, new Int32Array(rows.length)) };
    });
    this.units = { featureRows: workspace.column(owners), targetRows: workspace.column(rows) };
    this.vectors = new Vectors(residuals, side.vectors.size, workspace.ints(offsets));
    this.sources = [sourceOf(`factors of ${by[0]} | ${name}`, [partner, ...keyOf(design.catalogue, name).dimensions])];
    this.sources[0].sd = PRIOR_SD;
    this.coverage = design.censusOf([name]).rows / design.data.size;
  }

  draw(sweep: Sweep): void {
    const { groupSums, vectors, side } = this;
    const [source] = this.sources;
    const { size, active } = vectors;
    groupSums.collect();
    const units = {
      ...this.units,
      features: side.vectors.draws.data,
      weights: groupSums.totals,
      targets: groupSums.sums,
      changes: groupSums.sums,
    };
    vectors.draw(sweep, { precision: identity(size, source.sd ** -2) }, units);
    groupSums.subtractChanges();

    // The likelihood proposes a standard deviation, and the prior decides.
    const scatter = vectors.scatter();
    const proposed = Math.max(1e-4, sweep.gamma(Math.max(1, active * size - 1) / 2, trace(scatter, size) / 2) ** -0.5);
    if (sweep.accepts((source.sd - proposed) / PRIOR_SD)) source.sd = proposed;
    source.variance = (this.coverage * inner(scatter, side.moments)) / active;
  }
}
