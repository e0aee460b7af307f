// One Newton step on the factors x of each member whose ratings change, with its partners' factors f held still:
//   (Σ f f' + ridge) · step = Σ added f · misfit − Σ removed f · misfit − (the growth of the ridge) · x.
import type { Change } from "@ctxrec/core";
import { type Dataset, ITEM, type Space, USER } from "@ctxrec/data";
import type { Projection } from "@ctxrec/data/internal";
import { foldIntoBiases, LeastSquares, Overlay, residualsOf } from "@ctxrec/stats";
import { countOf, dotRows, leftBy, projectChange, rowsByCode } from "@ctxrec/stats/internal";
import { PRIOR_RATINGS } from "./factorise";
import { factorEffects, factorsOf, type State } from "./state";

/** The pairs with what the factors leave of their ratings, on which the biases were fitted. */
const lessFactors = (state: State, pairs: Dataset) => ({
  ...pairs,
  ratings: leftBy(factorEffects(state, pairs), pairs),
});

/** The state with one side's factors moved. A user's kept pairs hold them back; an item has only its ridge for that. */
function step(state: State, before: State, { added, removed, kept, forget }: Change, side: number): State {
  const { biases, width, penalty, updated = [] } = state;
  const other = side === USER ? ITEM : USER;
  const forgotten = new Set(side === USER ? forget : []);
  const [gained, lost, held] = [added, removed, kept].map(({ codes }) => rowsByCode(codes[side]));
  const [fresh, stale] = [residualsOf(biases, added), residualsOf(before.biases, removed)];
  let rows = updated[side];
  for (const member of new Set([...gained.keys(), ...lost.keys()])) {
    const own = factorsOf(state, side, member);
    const ridge = penalty * (countOf(biases, side, member) + PRIOR_RATINGS);
    const equations = new LeastSquares(width, ridge);
    const pull = (from: State, pairs: Dataset, row: number, weight: number, residual: number) => {
      const partner = factorsOf(from, other, pairs.codes[other][row]);
      const misfit = residual / Math.sqrt(biases.noise) - dotRows(own, 0, partner, 0, width) || 0;
      equations.add(partner, 0, Math.max(0, weight), weight * misfit);
    };
    const [comes, goes] = [gained.get(member) ?? [], (!forgotten.has(member) && lost.get(member)) || []];
    for (const row of comes) pull(state, added, row, 1, fresh[row]);
    for (const row of goes) pull(before, removed, row, -1, stale[row]);
    for (const row of (side === USER && held.get(member)) || []) pull(state, kept, row, 1, Number.NaN);
    equations.add(own, 0, 0, -penalty * (comes.length - goes.length));
    const move = equations.solve();
    rows = rows.with(
      member,
      own.map((factor, k) => factor + move[k]),
    );
  }
  return { ...state, updated: updated.with(side, rows) };
}

function withPairEffects(state: State, added: Projection, forget: readonly number[]): State {
  if (!state.known) return state;
  const { shrinkage } = state.known;
  const misfits = residualsOf(state.biases, lessFactors(state, added));
  const entryOf = (row: number) =>
    [added.codes[ITEM][row], misfits[row] / (1 + shrinkage / added.counts[row])] as const;
  let effects = forget.reduce((rows, user) => rows.with(user), state.known.effects);
  for (const [user, rows] of rowsByCode(added.codes[USER])) effects = effects.withEntries(user, rows.map(entryOf));
  return { ...state, known: { effects, shrinkage } };
}

export function foldIn(before: State, change: Change, space: Space): State {
  const pairs = projectChange(change, [USER, ITEM]);
  const [users, items] = before.updated ?? [new Overlay<Float32Array>(), new Overlay<Float32Array>()];
  const cleared = change.forget.reduce((rows, user) => rows.with(user, new Float32Array(before.width)), users);
  const start = { ...before, updated: [cleared, items] };
  const rest = { ...pairs, added: lessFactors(start, pairs.added), removed: lessFactors(before, pairs.removed) };
  const biased: State = { ...start, biases: foldIntoBiases(before.biases, rest, space) };
  const moved = [USER, ITEM].reduce((state, side) => step(state, before, pairs, side), biased);
  return withPairEffects(moved, pairs.added, change.forget);
}
