import { groupRows, ITEM, USER } from "@ctxrec/data";
import { countCodes, countTo } from "@ctxrec/data/internal";
import { ownersOf } from "@ctxrec/stats/internal";
import type { Design } from "../../design/design";

/** Sparse features of the users or the items, as a list of entries, in families that each share a penalty. */
interface Family {
  readonly count: number;
  readonly features: Int32Array;
  readonly members: Int32Array;
}

/** Those entries by feature, as `sweepSparseRidge` takes them. */
export interface SideFeatures {
  /** Family k has the features from `starts[k]` to `starts[k + 1]`. */
  readonly starts: readonly number[];
  readonly arrays: {
    offsets: Int32Array;
    learnedEnds: Int32Array;
    members: Int32Array;
    families: Int32Array;
    scales: Float32Array;
    squares: Float32Array;
  };
}

/** Who rated what, then a constant, then each attribute. */
function familiesOf(design: Design, dimension: number): Family[] {
  const { dimensions } = design.data.space;
  const { members, attributes } = dimensions[dimension];
  const { offsets, indices } = design.ratedPairs;
  const pairs = [ownersOf(offsets), indices];
  const other = dimension === USER ? ITEM : USER;
  const everyone = countTo(members.length);
  return [
    { count: dimensions[other].members.length, features: pairs[other], members: pairs[dimension] },
    { count: 1, features: new Int32Array(members.length), members: everyone },
    ...design.catalogue.levels.flatMap(({ dimension: own, ofMember, values }) =>
      own === dimension && ofMember ? [{ count: values.length, features: ofMember, members: everyone }] : [],
    ),
    ...attributes.flatMap((set) =>
      set.type === "set" ? [{ count: set.values.length, features: set.codes, members: ownersOf(set.offsets) }] : [],
    ),
  ];
}

/** Each member's entries in a family are scaled by 1/√count. A feature that only one member has teaches nothing. */
export function sideFeatures(design: Design, dimension: number): SideFeatures {
  const { workspace, data } = design;
  const height = data.space.dimensions[dimension].members.length;
  const ratings = countCodes(data.codes[dimension], height);
  const families = familiesOf(design, dimension);
  const entries = families.reduce((sum, { features }) => sum + features.length, 0);
  const most = families.reduce((sum, { count }) => sum + count, 0);
  const arrays = {
    offsets: workspace.ints(most + 1),
    learnedEnds: workspace.ints(most),
    members: new Int32Array(entries),
    families: workspace.ints(most),
    scales: new Float32Array(families.length * height),
    squares: workspace.floats(most),
  };
  const starts = [0];
  let feature = 0;
  let entry = 0;
  for (const [place, family] of families.entries()) {
    const scales = new Float32Array(countCodes(family.members, height)).map((count) => count ** -0.5);
    arrays.scales.set(scales, place * height);
    const { offsets, rows } = groupRows(family.features, family.count);
    const append = (own: number, rated: boolean) => {
      let squares = 0;
      for (let k = offsets[own]; k < offsets[own + 1]; k++) {
        const member = family.members[rows[k]];
        if (ratings[member] > 0 !== rated) continue;
        arrays.members[entry++] = member;
        squares += scales[member] ** 2;
      }
      return squares;
    };
    for (let own = 0; own < family.count; own++) {
      const size = offsets[own + 1] - offsets[own];
      if (size < 2) continue;
      arrays.families[feature] = place;
      arrays.squares[feature] = append(own, true);
      arrays.learnedEnds[feature] = entry;
      if (entry - arrays.offsets[feature] < size) append(own, false);
      arrays.offsets[++feature] = entry;
    }
    starts.push(feature);
  }
  return {
    starts,
    arrays: { ...arrays, members: workspace.column(arrays.members), scales: workspace.column(arrays.scales) },
  };
}
