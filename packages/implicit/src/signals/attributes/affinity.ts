// How much more often than others a user chooses the values that an item has, for each attribute of the items:
//
//   the mean, over the item's values, of log((the user's choices with it + 3) / (its share × all their choices + 3))
import { topK } from "@ctxrec/core/internal";
import { ITEM, type Space } from "@ctxrec/data";
import { type MemberValues, memberValuesOf } from "@ctxrec/data/internal";
import { ensure } from "@ctxrec/stats/internal";
import * as z from "zod";
import { defineSignal, type SignalModel } from "../signal";

export type Affinity = {
  readonly name: string;
  /** For each value of the attribute, its place among the commonest, plus one. */
  readonly places: Uint8Array;
  /** For each of those, the share of all choices whose item has it. */
  readonly shares: Float64Array;
};

const MOST_VALUES = 32;
const SMOOTHING = 3;

function commonest(name: string, { values, offsets, codes }: MemberValues, popularity: Int32Array): Affinity {
  const totals = new Float64Array(values.length);
  popularity.forEach((users, item) => {
    for (let k = offsets[item]; k < offsets[item + 1]; k++) if (codes[k] >= 0) totals[codes[k]] += users;
  });
  const top = topK(totals, MOST_VALUES);
  const places = new Uint8Array(values.length);
  for (const [place, value] of top.entries()) places[value] = place + 1;
  const choices = popularity.reduce((sum, users) => sum + users, 0) || 1;
  return { name, places, shares: Float64Array.from(top, (value) => totals[value] / choices) };
}

export function valuesNamed(space: Space, name: string): MemberValues | undefined {
  const attribute = space.dimensions[ITEM].attributes.find((each) => each.name === name);
  return attribute && memberValuesOf(attribute);
}

const placeOf = ({ places }: Affinity, code: number) => (code >= 0 && code < places.length ? places[code] : 0);

/** The log of each common value's lift in a history, by its place plus one. */
function liftsIn(affinity: Affinity, { offsets, codes }: MemberValues, history: Int32Array): number[] {
  const lifts: number[] = Array(affinity.shares.length + 1).fill(0);
  for (let own = 0; own < history.length; own++)
    for (let k = offsets[history[own]], end = offsets[history[own] + 1]; k < end; k++)
      lifts[placeOf(affinity, codes[k])]++;
  lifts[0] = 0;
  for (let place = 1; place < lifts.length; place++)
    lifts[place] = Math.log((lifts[place] + SMOOTHING) / (affinity.shares[place - 1] * history.length + SMOOTHING));
  return lifts;
}

function fillMeans(
  affinity: Affinity,
  { offsets, codes }: MemberValues,
  lifts: readonly number[],
  items: Int32Array,
  column: Float32Array,
) {
  for (let row = 0; row < items.length; row++) {
    const item = items[row];
    if (item < 0) continue;
    let sum = 0;
    let count = 0;
    for (let k = offsets[item], end = offsets[item + 1]; k < end; k++) {
      const place = placeOf(affinity, codes[k]);
      sum += lifts[place];
      count += +(place > 0);
    }
    if (count > 0) column[row] = sum / count;
  }
}

function affinityModel(all: readonly Affinity[], space: Space): SignalModel {
  return {
    features: all.map(({ name }) => ({ name: `taste for item.${name}`, prior: 0.2 })),
    ask({ choices }) {
      const tables = all.map(({ name }) => valuesNamed(space, name) as MemberValues);
      const lifts = all.map((affinity, k) => liftsIn(affinity, tables[k], choices.indices));
      return {
        fill(items, columns) {
          for (const [k, affinity] of all.entries()) fillMeans(affinity, tables[k], lifts[k], items, columns[k]);
        },
        reason(k, item, raises) {
          const { values, offsets, codes } = tables[k];
          const own = Array.from(codes.subarray(offsets[item], offsets[item + 1]));
          const named = own
            .filter((code) => lifts[k][placeOf(all[k], code)] * (raises ? 1 : -1) > 0)
            .map((code) => values[code]);
          return named.length > 0
            ? { kind: "affinity", attribute: all[k].name, values: named, ...(!raises && { less: true }) }
            : undefined;
        },
      };
    },
    update: (change) => affinityModel(all, change.space),
    save: () => all,
  };
}

export const affinity = defineSignal({
  id: "affinity",
  description: "How much more often than others the user chooses the item's genre, brand or the like",
  options: z.strictObject({}),
  create: () => ({
    fit({ data: { space }, popularity }) {
      const all = space.dimensions[ITEM].attributes.flatMap(({ name }) => {
        const values = valuesNamed(space, name);
        return values ? [commonest(name, values, popularity)] : [];
      });
      return all.length > 0 ? affinityModel(all, space) : undefined;
    },
    restore(saved, { space }) {
      const all = saved as Affinity[];
      for (const { name, places, shares } of all)
        ensure(
          valuesNamed(space, name) !== undefined && places.every((place) => place <= shares.length),
          "its attributes",
        );
      return affinityModel(all, space);
    },
  }),
});
