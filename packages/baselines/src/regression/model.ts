import { type Change, defineState, type Model, type Reason } from "@ctxrec/core";
import { renameFields } from "@ctxrec/core/internal";
import { type Cells, ITEM, type Space, USER } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import {
  type Biases,
  checkBy,
  foldIntoBiases,
  matrixSchema,
  residualsOf,
  SparseRows,
  saveBiases,
  scoreBiases,
} from "@ctxrec/stats";
import { biasesSchema, effectOf, explainBiases, isUsual, projectChange, rowsByCode } from "@ctxrec/stats/internal";
import * as z from "zod";
import { regressorOf, type Settings } from "./regress";

export interface State {
  readonly biases: Biases;
  /** A row of residuals for each user. */
  readonly residuals: SparseRows;
  /** A row of coefficients for each user, whose columns are users. */
  readonly weights: SparseRows;
  /** Multiplies what the neighbours add. */
  readonly trust: number;
}

const format = defineState({
  migrations: [(state) => renameFields(state, { seconds: "indices" })],
  check: checkBy((space: Space) => {
    const [users, items] = space.dimensions.map(({ members }) => members.length);
    const [residuals, weights] = [matrixSchema(users, items), matrixSchema(users, users)];
    return z.object({ biases: biasesSchema(space), residuals, weights, trust: z.number() });
  }),
});

export function restoreState(saved: unknown, space: Space): State {
  const { residuals, weights, ...rest } = format.read(saved, space);
  return { ...rest, residuals: new SparseRows(residuals), weights: new SparseRows(weights) };
}

/** What the neighbours add to each cell. One who has not rated the item is taken to be at the baseline. */
export function neighbourEffects({ residuals, weights, trust }: State, { size, codes }: Cells): Float64Array {
  return new Float64Array(size).map((_, row) => {
    const { indices, values } = weights.row(codes[USER][row]);
    let sum = 0;
    for (let k = 0; k < indices.length; k++) sum += values[k] * (residuals.at(indices[k], codes[ITEM][row]) ?? 0);
    return trust * sum;
  });
}

/** Without these users' ratings, their coefficients, and anyone's coefficients for them. */
function without(state: State, users: readonly number[], count: number): State {
  const gone = new Set(users);
  let { residuals, weights } = state;
  for (let user = 0; user < count; user++) {
    const { indices, values } = weights.row(user);
    const stays = (_: number, k: number) => !gone.has(user) && !gone.has(indices[k]);
    if (gone.has(user)) residuals = residuals.with(user);
    if (!indices.every(stays))
      weights = weights.with(user, { indices: indices.filter(stays), values: values.filter(stays) });
  }
  return { ...state, residuals: new SparseRows(residuals.save(count)), weights };
}

export function regressionModel(
  state: State,
  space: Space,
  settings: Settings,
  regressor = regressorOf(state.residuals, space.dimensions[ITEM].members.length, state.biases.noise, settings),
): Model {
  const { biases, residuals, weights, trust } = state;
  const users = space.dimensions[USER].members;

  /** Each user who rates is regressed afresh. Others keep their coefficients, and see the new ratings through them. */
  function update(change: Change): Model {
    const pairs = projectChange(change, [USER, ITEM]);
    const { added, forget } = pairs;
    const moved = foldIntoBiases(biases, pairs, space);
    const start = forget.length > 0 ? without(state, forget, users.length) : state;
    const regress =
      start === state
        ? regressor
        : regressorOf(start.residuals, space.dimensions[ITEM].members.length, biases.noise, settings);
    const fresh = residualsOf(moved, added);
    const raters = rowsByCode(added.codes[USER]);
    let { residuals, weights } = start;
    for (const [user, rows] of raters) {
      const { indices, values } = residuals.row(user);
      const shift = effectOf(moved, USER, user) - effectOf(biases, USER, user);
      residuals = residuals.with(user, { indices, values: values.map((residual) => residual - shift) }).withEntries(
        user,
        rows.map((row) => [added.codes[ITEM][row], fresh[row]] as const),
      );
    }
    for (const user of raters.keys()) weights = weights.with(user, regress(user, residuals));
    return regressionModel({ biases: moved, residuals, weights, trust }, change.added.space, settings, regress);
  }

  return {
    score(cells) {
      const effects = neighbourEffects(state, cells);
      return scoreBiases(biases, cells).map((baseline, row) => baseline + effects[row]);
    },
    explain(cell) {
      const [[user], [item]] = cell.codes;
      const { indices, values } = weights.row(user);
      const evidence = Array.from(indices).flatMap((neighbour, k) => {
        const residual = residuals.at(neighbour, item);
        return residual ? { user: users[neighbour], weight: trust * values[k], residual } : [];
      });
      const [effect] = neighbourEffects(state, cell);
      const [place, items] = [
        isUsual(space) ? "same item" : "nearby",
        [labelOf(space.dimensions[ITEM], item)],
      ] as const;
      const reason: Reason = { kind: "neighbours", place, count: evidence.length, items, effect, evidence };
      return [...explainBiases(biases, space, cell), ...(effect === 0 ? [] : [reason])];
    },
    update,
    save: () =>
      format.write({
        biases: saveBiases(biases, space),
        residuals: residuals.save(users.length),
        weights: weights.save(users.length),
        trust,
      }),
  };
}
