import { countCodes } from "@ctxrec/data/internal";
import { Counts, ensure } from "@ctxrec/stats/internal";
import * as z from "zod";
import { type Choices, type Saturation, strengthsOf } from "../events/choices";
import { defineSignal, type Feature, type SignalModel } from "./signal";

type State = {
  /** For each item, the users who chose it. */
  readonly users: Int32Array;
  /** Those who rejected it. Null for ratings, where the chance of a like says that. */
  readonly rejections: Int32Array | null;
  readonly loyalty: Float64Array;
};

const PRIOR_USERS = 5;
const LOGS = new Float32Array(4096).map((_, count) => Math.log1p(count));

/** The log of how much each item's users use it, against how much items are used at large. */
function repeatUseOf({ indices, values }: Choices, users: Int32Array, saturation: Saturation): Float64Array {
  const uses = new Float64Array(users.length);
  const strengths = strengthsOf(values, saturation, new Float32Array(values.length));
  for (let k = 0; k < indices.length; k++) uses[indices[k]] += strengths[k];
  const usual = uses.reduce((sum, use) => sum + use, 0) / indices.length || 1;
  return uses.map((sum, item) => Math.log((sum / usual + PRIOR_USERS) / (users[item] + PRIOR_USERS)));
}

const FEATURES: readonly Feature[] = [
  { name: "popularity", prior: 0.2 },
  { name: "popularity, for newcomers", prior: 1 },
  { name: "repeat use", prior: 0.4 },
  // The log of the chance that someone who meets it does not reject it.
  { name: "not rejected by others", prior: 1, fixed: true },
];

function popularityModel(users: Counts, rejections: Counts | null, loyalty: Float64Array): SignalModel {
  return {
    features: FEATURES,
    ask: ({ strengths, space }) => ({
      fill(items, [popularity, forNewcomers, repeatUse, rejected]) {
        const newness = 1 / (1 + strengths.length);
        for (let row = 0; row < items.length; row++) {
          const item = items[row];
          const count = users.at(item);
          const log = count < LOGS.length ? LOGS[count] : Math.log1p(count);
          popularity[row] = log;
          forNewcomers[row] = log * newness;
          if (item >= 0 && item < loyalty.length) repeatUse[row] = loyalty[item];
        }
        for (let row = 0; rejections && row < items.length; row++) {
          const against = rejections.at(items[row]);
          if (against > 0) rejected[row] = -Math.log1p(against / (users.at(items[row]) + 0.5));
        }
      },
      reason(feature, item, raises) {
        if (feature === 3) return raises ? undefined : { kind: "rejected", by: "others" };
        if (feature === 2) return space.implicit ? { kind: "repeat use", ...(!raises && { less: true }) } : undefined;
        if (!raises) return { kind: "popular", users: users.at(item) };
        return { kind: "popular", users: users.at(item), ...(feature === 1 && { coldStart: true }) };
      },
    }),
    update({ revisions }) {
      const differences = revisions.flatMap((revision) => revision.differences);
      const chosen = (side: "from" | "to") => differences.flatMap((each) => (each[side] < 0 ? [] : each.item));
      const rejected = (side: "before" | "after") => revisions.flatMap((each) => [...each[side].rejected]);
      return popularityModel(
        users.plus(chosen("to"), chosen("from")),
        rejections?.plus(rejected("after"), rejected("before")) ?? null,
        loyalty,
      );
    },
    save: (): State => ({ users: users.toArray(), rejections: rejections?.toArray() ?? null, loyalty }),
  };
}

const modelOf = ({ users, rejections, loyalty }: State) =>
  popularityModel(new Counts(users), rejections && new Counts(rejections), loyalty);

export const popularity = defineSignal({
  id: "popularity",
  description: "How many people chose an item, came back to it, or rejected it",
  options: z.strictObject({}),
  create: () => ({
    fit: ({ choices, popularity: users, saturation, base }) =>
      modelOf({
        users,
        rejections: base?.rates ? null : countCodes(choices.rejected, users.length),
        loyalty: repeatUseOf(choices, users, saturation),
      }),
    restore(saved, { space }) {
      const state = saved as State;
      ensure(
        state.users.length <= space.dimensions[1].members.length && state.loyalty instanceof Float64Array,
        "its counts",
      );
      return modelOf(state);
    },
  }),
});
