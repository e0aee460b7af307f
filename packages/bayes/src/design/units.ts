import { ITEM, selectCells } from "@ctxrec/data";
import { type Coding, combineCodes, countTo, crossCodes, scatter } from "@ctxrec/data/internal";
import type { Term } from "../terms/term";
import { dimensionsOf, readsExactValues } from "./catalogue";
import type { Design } from "./design";
import { featureColumns } from "./features";
import type { Margin } from "./margin";

/** How a term with several features meets a margin. Cells that share a group and their features make one unit. */
interface Layout {
  readonly units: {
    /** Group g has the units from `offsets[g]` to `offsets[g + 1]`. */
    readonly offsets: Int32Array;
    /** Each unit's row of `columns`. */
    readonly indices: Int32Array;
    /** Each cell's unit. Absent where the cells are in the order of their groups, and are taken as they stand. */
    readonly codes?: Int32Array;
  };
  /** The distinct rows of features. */
  readonly columns: readonly Float32Array[];
  /** The share of the ratings that has each of those. */
  readonly shares: Float32Array;
}

/** For each member, on average. */
const FEWEST_CELLS = 8;

export function unitsOf({ catalogue, encodings, data }: Design, margin: Margin, term: Term): Layout {
  const dimensions = dimensionsOf(catalogue, { ...term, by: [] });
  const cells = margin.cellsOf(dimensions);
  const members = dimensions.map((d) => ({ codes: cells.codes[d], count: data.space.dimensions[d].members.length }));
  // A member's own code spares a column, unless so few have ratings that the others' features would cost more.
  const byMember = members.length === 1 && dimensions[0] <= ITEM && FEWEST_CELLS * members[0].count <= cells.size;
  let distinct: Coding;
  if (readsExactValues(catalogue, { ...term, by: [] })) distinct = { codes: countTo(cells.size), count: cells.size };
  else distinct = byMember ? members[0] : combineCodes(cells.size, members);
  const examples = scatter(margin.shape.examples, distinct.codes, new Int32Array(distinct.count));
  return {
    units: margin.standsInGroups(term.by)
      ? { offsets: margin.shape.offsets, indices: distinct.codes }
      : crossCodes(margin.codingOf(term.by), distinct),
    columns: featureColumns(catalogue, encodings, term, selectCells(data, examples)),
    shares: new Float32Array(margin.countRows(distinct)).map((count) => count / data.size),
  };
}
