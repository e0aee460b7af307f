// With a ranker, a question scores a shortlist, and nothing here costs in proportion to the catalogue.
import { type Cells, ITEM, selectCells } from "@ctxrec/data";
import type { Ranking } from "../../plugin/ranking";
import { clampToScale } from "../../recommender/answers";
import type { Fitted } from "../../recommender/fitted";
import type { Question } from "../../recommender/questions";
import type { Test } from "../filters/conditions";
import { metItems } from "../filters/met";
import { entriesOf, type Scorer } from "../results";
import { rankingOf } from "../source";
import type { Selection } from "../targets";
import type { Tier } from "./pool";
import { aggregate, scoreCells, strikeBelow } from "./score";

/** Up to this many shortlists' worth of eligible items are all scored, which costs less than searching for them. */
const FEW = 2;

function cellsFor({ cells, row }: Question, items: Int32Array): Cells {
  const copies = selectCells(cells, new Int32Array(items.length).fill(row));
  copies.codes[ITEM].set(items);
  return copies;
}

function logSumExp(numbers: Float64Array): number {
  const most = numbers.reduce((a, b) => Math.max(a, b));
  return most + Math.log(numbers.reduce((sum, number) => sum + Math.exp(number - most), 0));
}

export function shortlistScorer(fitted: Fitted, { targets, axes: [eligible] }: Selection): Scorer {
  const hasEstimates = fitted.ranking !== undefined && !fitted.space.implicit;

  return (askers, settings) => {
    const rankings = askers.map((question) => rankingOf(question.fitted) as Ranking);
    const questions = askers.map(({ cells, row }) => selectCells(cells, [row]));
    const gone = metItems(askers, settings.met);
    const isLeft = (item: number) => eligible.has(item) && !gone.has(item);
    /** Relevance is known only up to a constant, so each member's becomes the log of a share of the first tier. */
    const constants: number[] = [];

    const isFiltered = settings.liked || settings.minEstimate !== undefined;

    const estimatesOf = (items: Int32Array) =>
      aggregate(askers, settings.aggregate, (asker) => scoreCells(asker.fitted, cellsFor(asker, items), settings));

    function tierOf(ids: Int32Array, wanted?: number): Tier {
      if (ids.length === 0) return { ids, keys: new Float64Array() };
      const { keys } = aggregate(rankings, settings.aggregate, (ranking, k) => {
        const relevance = ranking.relevance(questions[k], ids, askers.length > 1 || isFiltered ? undefined : wanted);
        if (askers.length > 1) {
          constants[k] ??= logSumExp(relevance);
          for (let at = 0; at < ids.length; at++) relevance[at] -= constants[k];
        }
        return { keys: relevance, scores: relevance };
      });
      if (isFiltered) {
        const estimates = estimatesOf(ids);
        for (let at = 0; at < ids.length; at++) if (Number.isNaN(estimates.keys[at])) keys[at] = Number.NaN;
        strikeBelow(fitted, { keys, scores: hasEstimates ? estimates.scores : keys }, settings.minEstimate);
      }
      return { ids, keys };
    }

    /** The last tier's items. Most lists need no other, so they join `gone` only when one is asked for. */
    let offered: Int32Array = new Int32Array();

    function settle(): void {
      for (const item of offered) gone.add(item);
      offered = new Int32Array();
    }

    function claim(items: Iterable<number>, passes: Test, into: number[] = []): number[] {
      settle();
      for (const item of items) {
        if (!passes(item)) continue;
        gone.add(item);
        into.push(item);
      }
      return into;
    }

    function best(count: number, among?: Test, wanted?: number): Tier {
      const passes: Test = among ? (item) => among(item) && isLeft(item) : isLeft;
      if (eligible.members.length <= FEW * settings.shortlist)
        return tierOf(new Int32Array(claim(eligible.members, passes)), wanted);
      settle();
      if (askers.length === 1) {
        offered = rankings[0].candidates(questions[0], Math.min(count, eligible.members.length), passes);
        return tierOf(offered, wanted);
      }
      const items: number[] = [];
      // Each member of a group brings a share, and at least a quarter of what they would alone.
      const share = Math.min(Math.ceil(count / Math.min(askers.length, 4)), eligible.members.length);
      for (const [k, ranking] of rankings.entries())
        claim(ranking.candidates(questions[k], share, passes), passes, items);
      return tierOf(new Int32Array(items).sort());
    }

    return {
      pool: { exact: false, best, take: (items) => tierOf(new Int32Array(claim(items, isLeft))) },
      describe({ ids, keys }) {
        const items = Int32Array.from(ids);
        const ofGroup = () =>
          askers.length > 1 ? clampToScale(fitted.fallback, estimatesOf(items).scores) : undefined;
        const numbers = hasEstimates ? { scores: ofGroup(), relevance: keys } : { scores: keys };
        return entriesOf(askers, targets, cellsFor(askers[0], items), numbers, settings);
      },
    };
  };
}
