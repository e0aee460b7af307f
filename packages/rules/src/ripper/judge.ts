import { type Cells, type Dataset, ITEM, type NumberAttribute, selectCells, UNKNOWN, USER } from "@ctxrec/data";
import { rowsWhere, scatter } from "@ctxrec/data/internal";
import { likedThresholds, type RatingStore } from "@ctxrec/stats";
import { rowsByCode } from "@ctxrec/stats/internal";
import { asUserZero, countsOf, type Evidence, evidenceOf, evidenceOfUser, withRecent } from "../features/evidence";
import type { Feature } from "../features/feature";
import { PAIR_FEATURES } from "../features/pairs";
import { type Column, firstRules } from "../learner/table";
import type { RuleSets } from "./fit";
import { averageLeftOut } from "./left-out";
import { allRules, type RuleSet } from "./rule-set";

/** The cells that one rule set answers. */
export interface Verdicts {
  readonly kind: keyof RuleSets;
  readonly set: RuleSet;
  readonly rows: Int32Array;
  /** For each of `rows`, the rule that holds, or -1. */
  readonly fired: Int32Array;
  readonly precisions: Float64Array;
  readonly liked: Uint8Array;
  column(feature: number): Column;
}

export const numbersIn = ({ values }: Column): Float64Array => (values as NumberAttribute).numbers;

/** The models that share indexed ratings share their evidence. */
const indexed = new WeakMap<Dataset, Evidence>();

/** Gives the function that applies the rules to cells. A feature is worked out only once a question needs it. */
export function judgeOf(sets: RuleSets, features: readonly Feature[], store: RatingStore, likedShare: number) {
  const fitted = indexed.get(store.indexed) ?? evidenceOf(store.indexed, likedThresholds(store.indexed, likedShare));
  indexed.set(store.indexed, fitted);
  const everyone = withRecent(fitted, store);
  const countsOfItem = countsOf(everyone, ITEM);
  let asker: Evidence | undefined;

  /** The cells are all of `user`, if that is an updated one, whose own features then come from their ratings alone. */
  function columnsOf(cells: Cells, user: number): Verdicts["column"] {
    if (user >= 0 && asker?.asker?.user !== user) asker = evidenceOfUser(everyone, store, user, likedShare);
    const [own, ownCells] = user >= 0 && asker ? [asker, asUserZero(cells)] : [everyone, cells];
    const columns: Column[] = [];
    return (position) => {
      const { personal, ratingsOf, learn } = features[position];
      columns[position] ??= personal || ratingsOf === USER ? learn(own)(ownCells) : learn(everyone)(cells);
      return columns[position];
    };
  }

  function judge(all: Cells, among: readonly number[], user: number): Verdicts[] {
    const cells = selectCells(all, among);
    const pairs = sets.knownPair && numbersIn(columnsOf(cells, user)(features.indexOf(PAIR_FEATURES[0])));
    const kinds = Array.from(cells.codes[ITEM], (item, row): keyof RuleSets => {
      if (pairs && !Number.isNaN(pairs[row])) return "knownPair";
      return sets.newItem && countsOfItem(item).count === 0 ? "newItem" : "main";
    });
    return (["main", "newItem", "knownPair"] as const).flatMap((kind) => {
      const set = sets[kind];
      const rows = rowsWhere(cells.size, (row) => kinds[row] === kind);
      if (!set || rows.length === 0) return [];
      const own = selectCells(cells, rows);
      const [column, rules] = [columnsOf(own, user), allRules(set)];
      const fired = firstRules(
        column,
        rules.map(({ tests }) => tests),
        rows.length,
      );
      const precisions = Float64Array.from(fired, (rule) => (rules[rule] ?? set.otherwise).precision);
      const liked = Uint8Array.from(fired, (rule) => Number(rule >= 0 || set.otherwise.liked));
      const open = averageLeftOut(set, features, everyone, {
        cells: own,
        fired,
        column,
        columnsOf: (some) => columnsOf(some, user),
      });
      scatter(open.precisions, open.rows, precisions);
      for (const [k, row] of open.rows.entries()) liked[row] ||= Number(open.held[k] > 0.5);
      return { kind, set, rows: rows.map((row) => among[row]), column, fired, precisions, liked };
    });
  }

  return (cells: Cells): Verdicts[] => {
    const updated = cells.codes[USER].map((user) => (store.recentOf(USER, user) ? user : UNKNOWN));
    return [...rowsByCode(updated)].flatMap(([user, rows]) => judge(cells, rows, user));
  };
}
