import type { Change } from "@ctxrec/core";
import { type Dataset, groupRows, ITEM, project, USER } from "@ctxrec/data";
import { dotRows, dropFirsts, LeastSquares, lengthened, residualsOf, updateBiases } from "@ctxrec/stats";
import { PRIOR_RATINGS } from "./factorise";
import type { PairEffects, State } from "./state";

/** Moves each member's factors toward its new ratings. Its earlier ratings hold it back, as a ridge. */
function refit({ biases, tables, width, penalty }: State, pairs: Dataset, dimension: number): void {
  const other = dimension === USER ? ITEM : USER;
  const { counts } = biases.dimensions[dimension];
  const { offsets, rows } = groupRows(pairs.codes[dimension], counts.length);
  const residuals = residualsOf(biases, pairs);
  const [own, features] = [tables[dimension], tables[other]];
  for (const member of new Set(pairs.codes[dimension])) {
    const fresh = rows.subarray(offsets[member], offsets[member + 1]);
    const equations = new LeastSquares(width, penalty * (counts[member] + PRIOR_RATINGS));
    for (const row of fresh) {
      const partner = pairs.codes[other][row];
      const misfit = residuals[row] / Math.sqrt(biases.noise) - dotRows(own, member, features, partner, width);
      equations.add(features, partner * width, 1, misfit);
    }
    equations.solve().forEach((step, k) => {
      own[member * width + k] += step;
    });
  }
}

function without(known: PairEffects, users: readonly number[]): PairEffects {
  const { kept, ...pairs } = dropFirsts(known, users);
  return { ...pairs, values: known.values.filter((_, pair) => kept[pair]) };
}

export function foldIn(state: State, { added, forget }: Change): State {
  const { width, known } = state;
  const pairs = project(added, [USER, ITEM]);
  const updated = {
    ...state,
    biases: updateBiases(state.biases, pairs, forget),
    tables: state.tables.map((table, k) => lengthened(table, added.space.dimensions[k].members.length * width)),
    known: known && forget.length > 0 ? without(known, forget) : known,
  };
  for (const user of forget) updated.tables[USER].fill(0, user * width, (user + 1) * width);
  refit(updated, pairs, USER);
  refit(updated, pairs, ITEM);
  return updated;
}
