import type { Model } from "@ctxrec/core";
import type { Cells, Space } from "@ctxrec/data";

import { catalogueOf } from "../design/catalogue";
import type { Fit } from "../state/posterior";
import { updateFit } from "../update/update";
import { batchOf } from "./batch";
import { blend, intervalOf } from "./blend";
import { describe } from "./describe";
import { explain } from "./explain";
import { similar } from "./similar";

export function bayesModel(fit: Fit, space: Space, catalogue = catalogueOf(space)): Model {
  const batch = (cells: Cells) => batchOf(catalogue, fit, cells);
  const { factors } = fit.components[0].posterior;
  return {
    score: (cells) => blend(fit, catalogue, batch(cells), false).means,
    interval: (cells, probability) => intervalOf(blend(fit, catalogue, batch(cells), true), probability),
    explain: (cell) => explain(fit, catalogue, batch(cell)),
    describe: () => describe(fit, catalogue),
    ...(factors && { similar: (dimension, member) => similar(factors, dimension, member) }),
    update(change) {
      const wider = catalogueOf(change.added.space);
      return bayesModel(updateFit(fit, wider, change), wider.space, wider);
    },
    save: () => fit,
  };
}
