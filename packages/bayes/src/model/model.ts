import type { Model } from "@ctxrec/core";
import type { Cells } from "@ctxrec/data";
import { concatenate } from "@ctxrec/data/internal";
import { type Catalogue, catalogueOf } from "../design/catalogue";
import { compacted } from "../state/compact";
import { format } from "../state/format";
import type { Fit } from "../state/posterior";
import { updateFit } from "../update/update";
import { batchOf } from "./batch";
import { blend, intervalOf } from "./blend";
import { describe } from "./describe";
import { explain } from "./explain";
import type { Moments } from "./predictive";
import { similar } from "./similar";

/** A batch holds columns for every term, so many cells are taken this many at a time. */
const BATCH = 16_384;

function momentsOf(fit: Fit, catalogue: Catalogue, cells: Cells, withVariances: boolean): Moments {
  const parts = Array.from({ length: Math.ceil(cells.size / BATCH) }, (_, k) => {
    const [from, to] = [k * BATCH, Math.min(cells.size, (k + 1) * BATCH)];
    const codes = cells.codes.map((column) => column.subarray(from, to));
    const values = cells.values.map((column) => column?.subarray(from, to) ?? null);
    return blend(fit, batchOf(catalogue, fit, { size: to - from, codes, values }), withVariances);
  });
  if (parts.length === 1) return parts[0];
  const joined = (name: keyof Moments) =>
    concatenate(
      Float64Array,
      parts.flatMap((part) => part[name] ?? []),
    );
  return { means: joined("means"), variances: joined("variances") };
}

export function bayesModel(fit: Fit, catalogue: Catalogue): Model {
  const { factors } = fit.components[0].posterior;
  const { space } = catalogue;
  return {
    score: (cells) => momentsOf(fit, catalogue, cells, false).means,
    interval: (cells, probability) => intervalOf(momentsOf(fit, catalogue, cells, true), probability),
    explain: (cell) => explain(fit, catalogue, cell),
    describe: () => describe(fit, catalogue),
    ...(factors && {
      similar: (side, member) => similar(factors, side, member, space.dimensions[side].members.length),
    }),
    update(change) {
      const next = catalogueOf(change.added.space);
      return bayesModel(updateFit(fit, catalogue, next, change), next);
    },
    save: () => format.write(compacted(fit, catalogue)),
  };
}
