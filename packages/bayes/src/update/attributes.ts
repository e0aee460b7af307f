import { ITEM, USER } from "@ctxrec/data";
import { blankCells } from "@ctxrec/data/internal";
import type { Catalogue } from "../design/catalogue";
import { batchOf } from "../model/batch";
import { latentMeans } from "../model/latent";
import { type Fit, mapPosteriors, PAIR } from "../state/posterior";
import { valueAt, withRows } from "../state/table";
import { isIntercept } from "../terms/term";

/**
 * A new attribute moves a member's estimates at once. Its ratings are what they were, so in a refit its own intercept
 * would take back as much of that move as they account for: nothing without ratings, and nearly all with many.
 */
export function withNewAttributes(
  fit: Fit,
  before: Catalogue,
  after: Catalogue,
  redescribed: readonly (readonly number[])[] = [],
): Fit {
  return [USER, ITEM].reduce((current, side) => {
    const members = redescribed[side] ?? [];
    if (members.length === 0) return current;
    const cells = blankCells(before.space, members.length);
    cells.codes[side].set(members);
    const batches = [before, after].map((catalogue) => batchOf(catalogue, current, cells));
    return mapPosteriors(current, (posterior) => {
      const [was, is] = batches.map((batch) => latentMeans(posterior, batch));
      const terms = posterior.terms.map((own) => {
        if (!isIntercept(own.term) || own.term.by.join() !== PAIR[side]) return own;
        const rows = members.map((member, row) => {
          const back = (1 - valueAt(own.varianceRatios, member)) * (was[row] - is[row]);
          return [member, [valueAt(own.means, member) + back]] as const;
        });
        return { ...own, means: withRows(own.means, rows) };
      });
      return { ...posterior, terms };
    });
  }, fit);
}
