import { combine, createMatrix, crossProduct, type Matrix } from "@ctxrec/kernels";
import { dimensionsOf } from "../design/catalogue";
import type { Design } from "../design/design";
import { unitsOf } from "../design/units";
import { addScaled, identity, inner, resize } from "../small-matrix";
import type { TermPosterior } from "../state/posterior";
import { tableOf } from "../state/table";
import { formulaOf, type Term } from "../terms/term";
import { Covariance } from "./covariance";
import { GroupSums, type Layer } from "./group-sums";
import type { Residuals } from "./residuals";
import { FIXED_VARIANCE } from "./scalar-term";
import { type Block, type Sweep, sourceOf } from "./sweep";
import { measuresVariances, Vectors } from "./vectors";

/** A term with several observed features. */
export class VectorTerm implements Block {
  readonly sources;
  readonly layer: Layer;
  /** Absent where each cell is a unit. */
  private readonly groupSums?: GroupSums;
  private readonly vectors: Vectors;
  private readonly covariance: Covariance;
  private readonly featureRows: Int32Array;
  private readonly features: Matrix;
  /** The features' second moments over the rows. */
  private readonly moments: Float64Array;
  private readonly meanSums: Float32Array;
  private readonly covarianceSum: Float64Array;
  private readonly coverage: number;
  private kept = 0;

  constructor(
    design: Design,
    private readonly residuals: Residuals,
    private readonly term: Term,
  ) {
    const { workspace, catalogue, data } = design;
    const size = design.widthOf(term);
    const margin = design.margins.of(term);
    const { units, columns, shares } = margin.remember(formulaOf(term), () => unitsOf(design, margin, term));
    this.sources = [sourceOf(formulaOf(term), dimensionsOf(catalogue, term))];
    this.layer = residuals.layerOf(margin);
    if (units.codes) {
      const coding = { codes: margin.place(units.codes), count: units.indices.length };
      this.groupSums = new GroupSums(residuals, this.layer, coding, margin.isLedBy(term.by[0]));
    }
    this.vectors = new Vectors(residuals, size, workspace.ints(units.offsets));
    this.covariance = new Covariance(size, term.by.length > 0 ? 0.01 : FIXED_VARIANCE);
    this.featureRows = units.codes ? workspace.column(units.indices) : margin.place(units.indices);
    this.meanSums = workspace.floats(this.vectors.means.data.length);
    this.covarianceSum = identity(size, 0);
    this.coverage = design.censusOf(term.by).rows / data.size;

    const { width } = this.vectors;
    this.features = createMatrix(workspace, shares.length, width);
    const free = workspace.mark();
    const weighted = createMatrix(workspace, shares.length, width);
    columns.forEach((column, k) => {
      for (let row = 0; row < column.length; row++) {
        this.features.data[row * width + k] = column[row];
        weighted.data[row * width + k] = column[row] * shares[row];
      }
    });
    this.moments = resize(crossProduct(workspace, this.features, weighted), width, size);
    free();
  }

  draw(sweep: Sweep): void {
    const { groupSums, layer, vectors, covariance, featureRows, meanSums } = this;
    groupSums?.collect();
    // Single precision cannot subtract what the rows tell from a fixed effect's vast prior variance.
    const prior = this.term.by.length > 0 ? covariance : { precision: covariance.precision };
    vectors.draw(sweep, prior, {
      featureRows,
      features: this.features.data,
      weights: groupSums?.totals ?? layer.weights,
      targets: groupSums?.sums ?? layer.values,
      changes: groupSums?.sums,
    });
    groupSums?.subtractChanges();

    const scatter = vectors.scatter();
    if (this.term.by.length > 0) covariance.draw(scatter, vectors.active, sweep);
    this.sources[0].variance = (this.coverage * inner(scatter, this.moments)) / vectors.active;
    this.sources[0].sd = covariance.sd;
    if (!sweep.kept) return;
    if (this.kept++ === 0 || measuresVariances(sweep)) vectors.measureVariances(this.moments);
    combine(this.residuals.workspace, meanSums, 1, meanSums, 1, vectors.means.data);
    addScaled(this.covarianceSum, 1, covariance.matrix);
  }

  summarise(): TermPosterior {
    const { term, coverage, kept, vectors } = this;
    const { size, width } = vectors;
    const means = new Float32Array(vectors.draws.height * size).map(
      (_, k) => this.meanSums[Math.floor(k / size) * width + (k % size)] / kept,
    );
    const covariance = this.covarianceSum.map((sum) => sum / kept);
    const variance = inner(covariance, this.moments);
    return {
      term,
      means: tableOf(means, 0, size),
      offset: 0,
      varianceRatios: vectors.summariseVariances(variance),
      covariance,
      variance,
      coverage,
    };
  }
}
