const LOCALE = "en";
const MINUS = "−";

/** Whole numbers in full, and others to three figures. */
export function formatNumber(number: number): string {
  if (number !== 0 && Math.abs(number) < 1e-4) return number.toExponential(0).replaceAll("-", MINUS);
  const digits = Math.abs(number) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return number.toLocaleString(LOCALE, digits).replace("-", MINUS);
}

/** One format for a whole column, so that its decimal points line up. */
export function formatFor(column: readonly number[]): (number: number) => string {
  const largest = Math.max(...column.map(Math.abs));
  if (column.every(Number.isInteger) || largest >= 100 || largest < 0.01) return formatNumber;
  return (number) => number.toFixed(3).replace("-", MINUS);
}

/** Decimals that suit the width of a rating scale: one for five stars, none for a hundred points. */
export function formatRating(rating: number, [min, max]: readonly [number, number]): string {
  const decimals = max - min > 20 ? 0 : max - min > 2 ? 1 : 2;
  return rating.toFixed(decimals).replace("-", MINUS);
}

export const formatScore = (score: number): string =>
  Math.abs(score) >= 100 ? formatNumber(score) : score.toPrecision(3).replaceAll("-", MINUS);

export const formatEffect = (effect: number): string =>
  `${effect <= -0.005 ? MINUS : "+"}${Math.abs(effect).toFixed(2)}`;

export const formatShare = (share: number): string => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;

/** `minRatings` as `min ratings`. */
export const inWords = (name: string): string =>
  name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
