import { ITEM, USER } from "@ctxrec/data";
import { paddedWidth } from "@ctxrec/kernels/internal";
import { type Catalogue, MOST_VALUES } from "../design/catalogue";
import type { Options } from "../options";
import { MOST_SLOPES } from "../terms/prune";
import type { Effort } from "./effort";

/** The residuals, their weights and the groups' sums take five numbers a row, and one kernel's columns up to four. */
const ROW_NUMBERS = 9;
/** The probit's latent ratings and their levels. */
const PROBIT_NUMBERS = 2;
/** A member's factors stand in seven tables, and in up to four more during a step. */
const FACTOR_TABLES = 11;
/** A group's draws, their means and the sum of those. */
const SLOPE_TABLES = 3;

/** The bytes that a chain must hold in its workspace. The terms' columns and tables are not among them. */
export function reserveFor({ space, variables }: Catalogue, rows: number, options: Options, effort: Effort): number {
  const members = [USER, ITEM].map((side) => space.dimensions[side].members.length);
  const slopes = variables.reduce((sum, variable) => {
    if (variable.type !== "set" || variable.wide) return sum;
    const groups = variable.dimensions[0] > ITEM ? members[USER] + members[ITEM] : members[1 - variable.dimensions[0]];
    const columns = Math.min(MOST_VALUES, variable.set.values.length);
    return columns * groups > MOST_SLOPES * rows ? sum : sum + groups * paddedWidth(columns);
  }, 0);
  const ofRows = rows * (ROW_NUMBERS + (options.likelihood === "probit" ? PROBIT_NUMBERS : 0));
  const ofFactors = (members[USER] + members[ITEM]) * paddedWidth(effort.factors) * FACTOR_TABLES;
  return 4 * (ofRows + ofFactors + slopes * SLOPE_TABLES);
}
