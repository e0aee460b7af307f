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

/** The bytes that a chain must hold in its workspace. The terms' columns and tables are not among them. */
export function reserveFor({ variables }: Catalogue, data: Dataset, options: Options, effort: Effort): number {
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
  return 4 * (ofRows + table * FACTOR_TABLES + slopes * SLOPE_TABLES + borrowed);
}
