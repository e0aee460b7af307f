import type { Cells } from "@ctxrec/data";
import type { Catalogue } from "../design/catalogue";
import { featureColumns } from "../design/features";
import { createGrouper, type Grouper } from "../design/groupings";
import type { Fit } from "../state/posterior";
import { isIntercept, type Term } from "../terms/term";
import { averaging, type Grouping } from "./averaging";

/** Cells with their groups and features, each worked out once for all of a fit's components. */
export interface Batch {
  readonly catalogue: Catalogue;
  readonly cells: Cells;
  readonly groupsOf: Grouper<Grouping>;
  /** Null for intercepts. */
  featuresOf(term: Term): Float32Array[] | null;
}

export function batchOf(
  catalogue: Catalogue,
  fit: Pick<Fit, "encodings" | "pairings" | "frequencies">,
  cells: Cells,
): Batch {
  const features = new Map<string, Float32Array[]>();
  return {
    catalogue,
    cells,
    groupsOf: createGrouper(catalogue, cells, averaging(fit)),
    featuresOf(term) {
      if (isIntercept(term)) return null;
      const name = JSON.stringify(term.features);
      const columns = features.get(name) ?? featureColumns(catalogue, fit.encodings, term, cells);
      features.set(name, columns);
      return columns;
    },
  };
}
