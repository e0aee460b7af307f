import { type Space, USER } from "@ctxrec/data";
import { lengthened } from "@ctxrec/stats";
import type { Batch } from "../model/batch";
import type { FactorSide, Posterior } from "../state/posterior";

const withOnes = (array: Float32Array, length: number) => lengthened(array, length).fill(1, array.length);

function widenSide(side: FactorSide, rank: number, members: number): FactorSide {
  const extra = members - side.varianceRatios.length;
  if (extra === 0) return side;
  const rows = lengthened(side.rows, side.rows.length + extra * rank);
  for (let start = side.rows.length; start < rows.length; start += rank) rows.copyWithin(start, 0, rank);
  return { ...side, rows, varianceRatios: withOnes(side.varianceRatios, members) };
}

/** Makes room for a space's new members and a batch's new groups, which start as strangers. The terms are copies. */
export function widen(posterior: Posterior, { dimensions }: Space, batch: Batch): Posterior {
  const { terms, factors, userNoise } = posterior;
  return {
    ...posterior,
    terms: terms.map((own) => {
      const { count } = batch.groupsOf(own.term.by);
      return {
        ...own,
        means: lengthened(own.means, count * own.width),
        varianceRatios: withOnes(own.varianceRatios, count),
      };
    }),
    factors: factors && {
      ...factors,
      sides: factors.sides.map((side, k) => widenSide(side, factors.rank, dimensions[k].members.length)),
    },
    userNoise: userNoise && withOnes(userNoise, dimensions[USER].members.length),
  };
}
