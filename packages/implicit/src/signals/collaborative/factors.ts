import { topK } from "@ctxrec/core/internal";
import { ITEM, USER } from "@ctxrec/data";
import { rowTableOf } from "@ctxrec/kernels";
import { createRowSums, paddedWidth } from "@ctxrec/kernels/internal";
import { codesWithin, cosinesTo, dotRows, ensure, lengthened } from "@ctxrec/stats/internal";
import * as z from "zod";
import type { Profile } from "../../events/profile";
import { defineSignal, type Everyone, itemCountOf, type SignalModel } from "../signal";
import { type Factors, fitFactors, foldIn } from "./als";

type State = Factors & {
  /** A state of version 1 has a second, smaller set, named "broad factors". */
  readonly name: string;
  /** The popular items, among which the factors look for candidates. Rare items have short factors, and never lead. */
  readonly head: Int32Array;
};

const HEAD = 1024;

/** The head's factors, one row for each factor, so that a user's scores are a sum of rows. */
function transposed({ head, width, tables }: State) {
  const stride = 32 * Math.ceil(head.length / 32);
  const rows = new Float32Array(width * stride);
  for (let place = 0; place < head.length; place++)
    for (let k = 0; k < width; k++) rows[k * stride + place] = tables[ITEM][head[place] * width + k];
  const sums = createRowSums(rows, stride);
  for (let k = 0; k < width; k++) sums.rows[k] = k;
  return sums;
}

function factorsModel(state: State): SignalModel & { readonly state: State } {
  const { name, width, tables, head } = state;
  const items = tables[ITEM];
  const broad = name !== "factors";
  let byFactor: ReturnType<typeof transposed> | undefined;
  let lengths: Float32Array | undefined;
  const solve = ({ choices, strengths }: Profile) => foldIn(state, choices.indices, strengths);

  function usersOf({ changed, profileOf }: Everyone): Float32Array {
    if (changed.length === 0) return tables[USER];
    const users = lengthened(tables[USER], Math.max(tables[USER].length, width * (changed[changed.length - 1] + 1)));
    for (const user of changed) users.set(solve(profileOf(user)), user * width);
    return users;
  }

  return {
    state,
    features: [{ name, prior: 3 }],
    ask(question) {
      const user = question.cell.codes[USER][0];
      const isFitted = !question.changed && question.strengths.length > 0;
      const vector = isFitted ? tables[USER].subarray(user * width, (user + 1) * width) : solve(question);
      return {
        fill(asked, [column]) {
          const table = rowTableOf(items, width);
          table.vector.set(vector);
          table.addDots(asked, column, 0, asked.length);
        },
        propose(pool) {
          if (broad) return;
          byFactor ??= transposed(state);
          byFactor.weights.set(vector);
          pool.propose(head, byFactor.sum(width), 1.5);
        },
        reason: () => (question.strengths.length > 0 ? { kind: broad ? "peers" : "taste" } : undefined),
      };
    },
    ...(!broad && {
      similarity(item, others, column) {
        lengths ??= new Float32Array(items.length / width).map((_, k) => Math.sqrt(dotRows(items, k, items, k, width)));
        if (!(lengths[item] > 0)) return undefined;
        const table = rowTableOf(items, width);
        table.vector.set(items.subarray(item * width, (item + 1) * width));
        table.addDots(others, column, 0, others.length);
        for (let k = 0; k < others.length; k++)
          column[k] = column[k] > 0 ? column[k] / (lengths[item] * lengths[others[k]]) : 0;
        return 0.2;
      },
      similarUsers: (user, everyone) => cosinesTo(usersOf(everyone), width, user),
    }),
    save: (everyone) => ({ ...state, tables: [usersOf(everyone), items] }),
  };
}

export const headOf = (popularity: Int32Array): Int32Array => new Int32Array(topK(popularity, HEAD));

export const factorOptions = z.strictObject({
  factors: z
    .int()
    .min(1)
    .max(256)
    .optional()
    .describe("Latent factors. Default: 8 to 64, by the events for each member")
    .meta({ tune: [8, 128] }),
  confidence: z
    .number()
    .min(0.1)
    .max(1e3)
    .default(6)
    .describe("What a pair that met weighs beyond one that did not")
    .meta({ tune: [1, 40] }),
  penalty: z
    .number()
    .min(1e-3)
    .max(100)
    .default(0.22)
    .describe("The ridge on the factors, relative to the noise in the log")
    .meta({ tune: [0.05, 2] }),
  sweeps: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe("Sweeps of alternating least squares. Default: 3, or up to 14 beside an estimator"),
});

export const factors = defineSignal({
  id: "factors",
  description: "Latent factors, by implicit alternating least squares",
  options: factorOptions,
  create: (options) => ({
    async fit({ choices, audiences, popularity, saturation, base, workspace }, run, trial) {
      const pairs = choices.indices.length;
      const wanted =
        options.factors ?? Math.min(64, paddedWidth(1 + pairs / (choices.offsets.length + popularity.length)));
      const warm = (trial?.model as ReturnType<typeof factorsModel> | undefined)?.state;
      // Eleven more sweeps add about 0.5% of NDCG. They cost little beside an estimator's own fit, until the data is large.
      const sweeps = options.sweeps ?? 3 + (base ? Math.round(11 * Math.min(1, 2e6 / pairs)) : 0);
      const settings = {
        ...options,
        ...saturation,
        factors: warm?.width ?? wanted,
        sweeps: warm ? Math.ceil(sweeps / 4) : sweeps,
      };
      const fitted = await fitFactors(workspace, { audiences, choices }, popularity.length, settings, run, warm);
      return factorsModel({ ...fitted, name: "factors", head: headOf(popularity) });
    },
    restore(saved, { space }) {
      const state = saved as State;
      const { width, tables, precision, head } = state;
      const items = tables[ITEM].length / width;
      const whole =
        width > 0 && width % 8 === 0 && precision.length === width ** 2 && tables[USER].length % width === 0;
      ensure(
        whole && Number.isInteger(items) && items <= itemCountOf(space) && codesWithin(head, 0, items),
        "its factors",
      );
      return factorsModel(state);
    },
  }),
});
