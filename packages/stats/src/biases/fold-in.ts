// Updates the biases at the cost of the change. An effect b that rests on n ratings satisfies (n + λ)(b − prior) = Σ of
// what the other effects leave of them, with λ = noise / variance. So when rows come and go, it moves by
//   (Σ residuals of the added rows − Σ residuals of the removed rows + λ · the change in its prior) / (new n + λ).
import { type Dataset, type Dimension, type Space, selectRows, UNKNOWN, USER } from "@ctxrec/data";
import { Overlay } from "@ctxrec/data/internal";
import { lengthened } from "../algebra/factors";
import { sumByCode, sumOf } from "../algebra/moments";
import { type RowChange, renumbered } from "../updating/change";
import { attributeOfLevel, levelValueOf } from "../updating/saved-levels";
import {
  addEffects,
  type Biases,
  countOf,
  type DimensionBiases,
  effectOf,
  type MemberBias,
  residualsOf,
  type SavedBiases,
} from "./biases";

/** The dimensions take turns, since each rating moves several effects. Later turns change little. */
const SWEEPS = 3;

/** What the levels above a member say of it. */
const priorOf = ({ rollUps }: DimensionBiases, dimension: Dimension, member: number) =>
  rollUps.reduce((sum, { level, effects }) => {
    const attribute = attributeOfLevel(dimension, level);
    return sum + (effects[attribute ? levelValueOf(attribute, member) : UNKNOWN] ?? 0);
  }, 0);

/** Gives new members their priors, moves those whose attributes changed, and clears the forgotten. */
function withNewPriors(biases: Biases, { added, forget, redescribed }: RowChange, before: Space): Biases {
  const updated = biases.dimensions.map((own, k) => {
    const { dimension, variance } = own;
    const [old, now] = [before, added.space].map(({ dimensions }) => dimensions[dimension]);
    let overlay = biases.updated?.[k] ?? new Overlay<MemberBias>();
    for (let member = old.members.length; own.rollUps.length > 0 && member < now.members.length; member++)
      overlay = overlay.with(member, { effect: priorOf(own, now, member), count: 0 });
    for (const member of redescribed?.[dimension] ?? []) {
      const count = countOf(biases, k, member);
      const shift = priorOf(own, now, member) - priorOf(own, old, member);
      const effect = effectOf(biases, k, member) + (shift * biases.noise) / (count * variance + biases.noise);
      overlay = overlay.with(member, { effect, count });
    }
    for (const user of dimension === USER ? forget : []) overlay = overlay.with(user, { effect: 0, count: 0 });
    return overlay;
  });
  return { ...biases, updated };
}

/** The biases after a change to ratings whose space was `before`. The old ones stay as they were. */
export function foldIntoBiases(biases: Biases, change: RowChange, before: Space): Biases {
  const { added, removed, forget } = change;
  const forgotten = new Set(forget);
  const start = withNewPriors(biases, change, before);
  const residuals = residualsOf(start, added);
  // A rating that was not kept is taken to have been as expected.
  const leaving = residualsOf(biases, removed).map((residual) => residual || 0);
  const terms = biases.dimensions.map(({ dimension, variance: fitted }, k) => {
    const gone = removed.codes[dimension].map((code) => (dimension === USER && forgotten.has(code) ? UNKNOWN : code));
    const { members, columns } = renumbered([added.codes[dimension], gone]);
    const counts = members.map((member) => countOf(start, k, member));
    for (const [side, column] of columns.entries()) for (const at of column) if (at >= 0) counts[at] += side ? -1 : 1;
    const lost = sumByCode(leaving, columns[1], members.length);
    // A refit learns the variance too. Where few members had a say in it, one who stands out would raise it.
    const excess = sumByCode(residuals, columns[0], members.length).map((sum, at) =>
      counts[at] > 0 ? ((sum - lost[at]) / counts[at]) ** 2 - fitted - biases.noise / counts[at] : 0,
    );
    const variance = fitted + Math.max(0, sumOf(excess) / added.space.dimensions[dimension].members.length || 0);
    return { variance, members, codes: columns[0], counts, lost, steps: new Float64Array(members.length) };
  });
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { variance, codes, counts, lost, steps } of terms) {
      addEffects(residuals, codes, steps);
      for (const [at, sum] of sumByCode(residuals, codes, steps.length).entries())
        steps[at] = ((sum - lost[at]) * variance) / (Math.max(0, counts[at]) * variance + biases.noise);
      addEffects(residuals, codes, steps, -1);
    }
  }
  const updated = terms.map(({ members, counts, steps }, k) =>
    members.reduce(
      (overlay, member, at) =>
        overlay.with(member, { effect: effectOf(start, k, member) + steps[at], count: Math.max(0, counts[at]) }),
      (start.updated as Overlay<MemberBias>[])[k],
    ),
  );
  return { ...biases, updated };
}

/** Plain data, without the effects of values that only forgotten users had. */
export function saveBiases({ updated, ...biases }: Biases, space: Space): SavedBiases {
  if (!updated) return biases;
  const dimensions = biases.dimensions.map((own, k) => {
    const dimension = space.dimensions[own.dimension];
    const [effects, counts] = [own.effects, own.counts].map((column) => lengthened(column, dimension.members.length));
    updated[k].forEach(({ effect, count }, member) => {
      effects[member] = effect;
      counts[member] = count;
    });
    const rollUps = own.rollUps.map(({ level, effects }) => {
      const attribute = attributeOfLevel(dimension, level);
      const isErased = (value: number) => attribute?.type === "category" && attribute.values[value] === "";
      return { level, effects: effects.map((effect, value) => (isErased(value) ? 0 : effect)) };
    });
    return { ...own, effects, counts, rollUps };
  });
  return { ...biases, dimensions };
}

/** The same from plain data to plain data, for rows that replace none. It copies every table. */
export function updateBiases(biases: SavedBiases, added: Dataset, forget: readonly number[] = []): SavedBiases {
  const none = selectRows(added, []);
  const dimensions = added.space.dimensions.map((own, d) => {
    const known = biases.dimensions.find(({ dimension }) => dimension === d)?.effects.length;
    return { ...own, members: own.members.slice(0, known) };
  });
  const change = { added, removed: none, kept: none, forget };
  return saveBiases(foldIntoBiases(biases, change, { ...added.space, dimensions }), added.space);
}
