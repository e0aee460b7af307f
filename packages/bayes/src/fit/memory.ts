import { contextsOf, type Dataset, ITEM, USER } from "@ctxrec/data";
import { combineCodes } from "@ctxrec/data/internal";
import { paddedWidth } from "@ctxrec/kernels/internal";
import { codingOf } from "@ctxrec/stats/internal";
import { type Catalogue, MOST_VALUES } from "../design/catalogue";
import type { Options } from "../options";
import { MOST_SLOPES } from "../terms/prune";
import type { Effort } from "./effort";

/** The residuals, their weights and the groups' sums. */
const ROW_NUMBERS = 3;
/** The probit's latent ratings and their levels. */
const PROBIT_NUMBERS = 2;
/** The columns and tables that one kernel call may have to bring into the workspace. */
const BORROWED_NUMBERS = 3;
/** A member's factors stand in six tables, and in up to four more during a step. */
const [FACTOR_TABLES, BORROWED_TABLES] = [6, 4];
/** A group's draws, their means and the sum of those. */
const SLOPE_TABLES = 3;
/** The rows' order, their items, and their cells among the users and among the items. */
const ROW_COLUMNS = 4;
/** The rows and their users by item, and who rated what. */
const FACTOR_COLUMNS = 3;
/** Up to this many situations take too little room to be worth counting. */
const FEW_SITUATIONS = 1e6;

function situationsIn(data: Dataset): number {
  const contexts = contextsOf(data.space).map((dimension) => codingOf(data, dimension));
  const most = Math.min(
    data.size,
    contexts.reduce((product, { count }) => product * (count + 1), 1),
  );
  return most <= FEW_SITUATIONS ? most : combineCodes(data.size, contexts).count;
}

/**
 * In bytes. A chain must hold `reserve` in its workspace; the terms' columns and tables may stay outside. `besides`
 * counts the Dataset, and those columns that no data can spare.
 */
export function memoryFor({ variables }: Catalogue, data: Dataset, options: Options, effort: Effort) {
  const { space, size: rows } = data;
  const members = [USER, ITEM].map((side) => space.dimensions[side].members.length);
  const slopes = variables.reduce((sum, variable) => {
    if (variable.type !== "set" || variable.wide) return sum;
    const groups = variable.dimensions[0] > ITEM ? members[USER] + members[ITEM] : members[1 - variable.dimensions[0]];
    const columns = Math.min(MOST_VALUES, variable.set.values.length);
    return columns * groups > MOST_SLOPES * rows ? sum : sum + groups * paddedWidth(columns);
  }, 0);
  const width = paddedWidth(effort.factors);
  const table = (members[USER] + members[ITEM]) * width;
  const ofRows = rows * (ROW_NUMBERS + (options.likelihood === "probit" ? PROBIT_NUMBERS : 0));
  const borrowed = Math.max(rows * BORROWED_NUMBERS + (width && width * situationsIn(data)), table * BORROWED_TABLES);
  const columns = data.codes.length + 2 + ROW_COLUMNS + (width && FACTOR_COLUMNS);
  return {
    reserve: 4 * (ofRows + table * FACTOR_TABLES + slopes * SLOPE_TABLES + borrowed),
    besides: 4 * rows * columns,
  };
}
