import type { Change, Model, Plain, Reason, Row, Summary } from "@ctxrec/core";
import { type Cells, countCodes, type Dataset, USER } from "@ctxrec/data";
import { codingOf, likedLabels, likedThresholds, type Thresholds, thresholdOf } from "@ctxrec/stats";
import { estimateAt, statisticsOf, type UserStatistics } from "../user-statistics";
import type { Cut } from "./choose-cut";

/** The estimate that each user's items must reach to be liked, and what it came from. */
export type Bars = Thresholds & {
  readonly counts: Int32Array;
  readonly likedShare: number;
  readonly stranger: UserStatistics;
  /** Absent under the paper's rule, where the bar is the user's least liked rating. */
  readonly cut?: Cut;
};

export type LikedState = { readonly bars: Bars; readonly base: Plain };

export function barsOf(data: Dataset, likedShare: number, cut?: Cut, prior?: UserStatistics): Bars {
  const { codes, count } = codingOf(data, USER);
  const thresholds = likedThresholds(data, likedShare);
  const { coldStart: stranger, of } = statisticsOf(data, likedLabels(thresholds, data, data.ratings), prior);
  const bars = cut
    ? {
        byUser: thresholds.byUser.map((_, user) => estimateAt(of(user), cut.odds)),
        overall: estimateAt(stranger, cut.odds),
      }
    : thresholds;
  return { ...bars, counts: countCodes(codes, count), likedShare, stranger, cut };
}

/** The old ratings are not kept, so a user's bar moves only when a change brings more ratings than it rests on. */
function updateBars(old: Bars, { added, forget }: Change): Bars {
  const fresh = barsOf(added, old.likedShare, old.cut, old.stranger);
  const counts = new Int32Array(fresh.counts.length);
  const byUser = new Float64Array(counts.length).fill(old.overall);
  counts.set(old.counts);
  byUser.set(old.byUser);
  for (const user of forget) [counts[user], byUser[user]] = [0, old.overall];
  for (const user of added.codes[USER])
    if (fresh.counts[user] > counts[user]) [counts[user], byUser[user]] = [fresh.counts[user], fresh.byUser[user]];
  return { ...old, counts, byUser };
}

const rounded = (number: number) => Number(number.toPrecision(3));

function summaryOf({ cut, overall }: Bars): Summary {
  const row: Row = cut ? { cut: "recall", precision: cut.precision, recall: cut.recall } : { cut: "threshold" };
  return {
    id: "liked",
    title: "Where liked begins, and how that fared on held-out ratings",
    rows: [{ ...row, "bar for a new user": overall }],
  };
}

/** The base's model, with a verdict. It has the optional methods that the base has. */
export function likedModel(base: Model, bars: Bars): Model {
  const liked = (cells: Cells) => likedLabels(bars, cells, base.score(cells));
  const verdictOf = (cell: Cells): Reason => {
    const bar = rounded(thresholdOf(bars, cell.codes[USER][0]));
    return {
      text: liked(cell)[0]
        ? `liked: the estimate reaches your bar of ${bar}`
        : `not liked: the estimate is under your bar of ${bar}`,
    };
  };
  const [explain, update, save] = [base.explain?.bind(base), base.update?.bind(base), base.save?.bind(base)];
  return {
    score: (cells) => base.score(cells),
    liked,
    describe: () => [summaryOf(bars), ...(base.describe?.() ?? [])],
    ...(base.interval && { interval: base.interval.bind(base) }),
    ...(base.source && { source: base.source.bind(base) }),
    ...(base.similar && { similar: base.similar.bind(base) }),
    ...(explain && { explain: (cell) => [...explain(cell), verdictOf(cell)] }),
    ...(update && { update: (change) => likedModel(update(change), updateBars(bars, change)) }),
    ...(save && { save: (): LikedState => ({ bars, base: save() }) }),
  };
}
