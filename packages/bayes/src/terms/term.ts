import { InputError } from "@ctxrec/data";

/** lme4's `(features | group)`: each group has its own coefficients, drawn from a normal that the term shares. */
export type Term = {
  /** The keys whose combinations are the groups. With none, the term is a fixed effect. */
  readonly by: readonly string[];
  /** Each feature is a product of variables. The empty product is the intercept. */
  readonly features: readonly (readonly string[])[];
};

/** One group for all rows. Unlike a fixed effect, it shrinks. */
export const ALL = "@all";
/** Each combination of all contexts' values, unknown among them. */
export const SITUATION = "@situation";
/** One group, of the rows that give any context. */
export const ANY_CONTEXT = "@context";

export const intercepts = (...by: string[]): Term => ({ by, features: [[]] });
export const slopes = (variable: string, ...by: string[]): Term => ({ by, features: [[variable]] });

export const isIntercept = ({ features }: Term): boolean => features.length === 1 && features[0].length === 0;

/** Reads `1 + item.year + item.genres:time | user`, or `user.age:item.year` for a fixed effect. */
export function parseTerm(formula: string): Term {
  const split = (text: string, mark: string) => text.split(mark).map((part) => part.trim());
  const [left, right, ...rest] = split(formula.trim().replace(/^\((.*)\)$/s, "$1"), "|");
  const by = right === undefined ? [] : split(right, ":");
  const features = split(left, "+").map((product) => (product === "1" ? [] : split(product, ":")));
  if (rest.length > 0 || [...by, ...features.flat()].includes(""))
    throw new InputError(
      `cannot read the term "${formula}": write FEATURES | GROUP, as in "1 + item.year | user:time"`,
    );
  return { by, features };
}

export function formulaOf({ by, features }: Term): string {
  const left = features.map((product) => product.join(":") || "1").join(" + ");
  return by.length > 0 ? `${left} | ${by.join(":")}` : left;
}
