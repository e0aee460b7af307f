// Version 1 of the state was a linear mix of five of today's signals, over each user's summed counts.
import type { Space } from "@ctxrec/core";
import { renameFields } from "@ctxrec/core/internal";
import type { Matrix } from "@ctxrec/stats";
import { byPopularity } from "../events/choices";
import { linearWeights } from "../scorer/scorer";
import { valuesNamed } from "../signals/attributes/affinity";
import type { Factors } from "../signals/collaborative/als";
import { headOf } from "../signals/collaborative/factors";
import type { Lift } from "../signals/count-lifts";

interface Version1 {
  counts: Matrix;
  popularity: Int32Array;
  loyalty: Float64Array;
  factors: (Omit<Factors, "precision" | "ceiling"> & { precisions: Float32Array[] })[];
  traits: { name: string; values: string[]; shares: Float64Array }[];
  ease: unknown;
  lifts: (Omit<Lift, "name"> & { level: { name: string } })[];
  mix: Float64Array;
}

const FACTORS = ["factors", "broad factors"];

export function fromLinearMix(saved: unknown, space: Space): unknown {
  const { counts, popularity, loyalty, factors, traits, ease, lifts, mix } = renameFields(saved, {
    seconds: "indices",
  }) as Version1;
  const ceiling = Number.MAX_VALUE;
  const names = [
    ...FACTORS,
    ...traits.map(({ name }) => `taste for item.${name}`),
    ...["items met", "popularity", "popularity, for newcomers", "repeat use"],
    ...lifts.map(({ level }) => `lift by ${level.name}`),
  ];
  const affinities = traits.map(({ name, values, shares }) => ({
    name,
    shares,
    places: Uint8Array.from(valuesNamed(space, name)?.values ?? [], (value) => values.indexOf(value) + 1),
  }));
  const events = {
    offsets: counts.offsets,
    items: counts.indices,
    weights: counts.values,
    times: null,
    sessions: null,
    contexts: [],
  };
  return {
    histories: { events, appended: new Int32Array(counts.offsets.length - 1) },
    verdicts: null,
    saturation: { typical: factors[0].typical, ceiling },
    end: Number.NaN,
    lastUsers: new Int32Array(),
    lastTimes: new Float64Array(),
    order: byPopularity(popularity),
    weights: linearWeights(names.map((name, k) => ({ name, prior: mix[k] }))),
    signals: [
      ...factors.map(({ precisions: [precision], ...rest }, k) => ({
        use: "factors",
        state: { ...rest, precision, ceiling, name: FACTORS[k], head: headOf(popularity) },
      })),
      { use: "affinity", state: affinities },
      { use: "ease", state: ease },
      { use: "popularity", state: { users: popularity, rejections: null, loyalty } },
      { use: "lifts", state: lifts.map(({ level: { name }, ...rest }) => ({ name, ...rest })) },
    ],
  };
}
