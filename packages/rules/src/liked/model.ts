import {
  type Change,
  defineState,
  type Model,
  type Plain,
  type Reason,
  type Row,
  type Summary,
  wrapModel,
} from "@ctxrec/core";
import { type Cells, type Dataset, type Space, USER } from "@ctxrec/data";
import { concatDatasets, countCodes } from "@ctxrec/data/internal";
import { arrayOf, checkBy, likedLabels, likedThresholds, Overlay, type Thresholds } from "@ctxrec/stats";
import { compacted, thresholdOf, withRatings } from "@ctxrec/stats/internal";
import * as z from "zod";
import { estimateAt, statisticsOf, type UserStatistics } from "../user-statistics";
import type { Cut } from "./choose-cut";

/** The estimate that each user's items must reach to be liked, and what it came from. */
export type Verdict = Thresholds & {
  readonly likedShare: number;
  readonly coldStart: UserStatistics;
  /** Absent under the paper's rule, where the threshold is the user's least liked rating. */
  readonly cut?: Cut;
};

const share = z.number().min(0).max(1);

export const likedState = defineState<{ verdict: Verdict; base?: Plain }, Space>({
  migrations: [({ bars: { stranger, ...verdict }, base }) => ({ verdict: { ...verdict, coldStart: stranger }, base })],
  check: checkBy(({ dimensions }) =>
    z.object({
      verdict: z.object({
        byUser: arrayOf(Float64Array, dimensions[USER].members.length),
        overall: z.number(),
        likedShare: share,
        coldStart: z.object({ mean: z.number(), variance: z.number().positive(), share }),
        cut: z.object({ odds: z.number(), precision: share, recall: share }).optional(),
      }),
      base: z.custom<Plain>().optional(),
    }),
  ),
});

export function verdictOf(data: Dataset, likedShare: number, cut?: Cut, prior?: UserStatistics): Verdict {
  const least = likedThresholds(data, likedShare);
  const { coldStart, of } = statisticsOf(data, likedLabels(least, data, data.ratings), prior);
  const thresholds = cut
    ? {
        byUser: least.byUser.map((_, user) => estimateAt(of(user), cut.odds)),
        overall: estimateAt(coldStart, cut.odds),
      }
    : least;
  return { ...thresholds, likedShare, coldStart, cut };
}

/** A user who rates gets a threshold from all their ratings, unless most are ones that a file of format 1 did not keep. */
function updateThresholds(
  verdict: Verdict,
  updated: Overlay<number>,
  { added, kept, forget }: Change,
): Overlay<number> {
  const { data: all, members } = compacted(concatDatasets([kept, added]));
  const rated = withRatings(all);
  const { byUser } = verdictOf(rated, verdict.likedShare, verdict.cut, verdict.coldStart);
  const [known, total] = [rated, all].map(({ codes }) => countCodes(codes[USER], byUser.length));
  return members[USER].reduce(
    (thresholds, user, k) => (2 * known[k] > total[k] ? thresholds.with(user, byUser[k]) : thresholds),
    forget.reduce((thresholds, user) => thresholds.with(user, verdict.overall), updated),
  );
}

function summaryOf({ cut, overall }: Verdict): Summary {
  const row: Row = cut ? { cut: "recall", precision: cut.precision, recall: cut.recall } : { cut: "threshold" };
  return {
    id: "liked",
    title: "Where liked begins, and how that fared on held-out ratings",
    rows: [{ ...row, "threshold for a new user": overall }],
  };
}

/** The base's model, with a verdict. `updated` has the thresholds that updates have changed. */
export function likedModel(base: Model, verdict: Verdict, space: Space, updated = new Overlay<number>()): Model {
  const thresholdFor = (user: number) => (user < 0 ? undefined : updated.get(user)) ?? thresholdOf(verdict, user);
  function liked(cells: Cells): Uint8Array {
    const estimates = base.score(cells);
    return new Uint8Array(cells.size).map((_, row) => +(estimates[row] >= thresholdFor(cells.codes[USER][row])));
  }
  const explain = (cell: Cells): Reason[] => [
    ...(base.explain?.(cell) ?? []),
    { kind: "threshold", liked: liked(cell)[0] === 1, threshold: thresholdFor(cell.codes[USER][0]) },
  ];
  return wrapModel(base, {
    liked,
    describe: () => [summaryOf(verdict), ...(base.describe?.() ?? [])],
    ...(base.explain && { explain }),
    rewrap: (next, change) => likedModel(next, verdict, change.added.space, updateThresholds(verdict, updated, change)),
    state(saved) {
      const byUser = Float64Array.from(space.dimensions[USER].members.keys(), thresholdFor);
      return likedState.write({ verdict: { ...verdict, byUser }, base: saved });
    },
  });
}
