const MINUS = "−";

const written = (number: number, digits: Intl.NumberFormatOptions) =>
  number
    .toLocaleString("en", digits)
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", MINUS);

const fixed = (number: number, decimals: number) =>
  written(number, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** Large numbers in full, and others to three figures and at most six decimals. Never with an exponent. */
export const formatNumber = (number: number): string =>
  Math.abs(number) >= 100 ? fixed(number, 0) : written(Number(number.toFixed(6)), { maximumSignificantDigits: 3 });

/** One format for a whole column, so that its decimal points line up. */
export function formatFor(column: readonly number[]): (number: number) => string {
  const largest = Math.max(...column.map(Math.abs));
  if (column.every(Number.isInteger) || largest >= 100 || largest < 0.01) return formatNumber;
  return (number) => fixed(number, 3);
}

/** Decimals that suit the width of a rating scale: one for five stars, none for a hundred points. */
export const formatRating = (rating: number, [min, max]: readonly [number, number]): string =>
  fixed(rating, max - min > 20 ? 0 : max - min > 2 ? 1 : 2);

export const formatScore = (score: number): string =>
  Math.abs(score) >= 100 || Math.abs(score) < 0.1 ? formatNumber(score) : fixed(score, 2);

export const formatEffect = (effect: number): string =>
  `${effect <= -0.005 ? MINUS : "+"}${fixed(Math.abs(effect), Math.abs(effect) >= 100 ? 0 : 2)}`;

export const formatShare = (share: number): string => `${fixed(100 * share, share < 0.1 ? 1 : 0)}%`;

/** `minRatings` as `min ratings`. */
export const inWords = (name: string): string =>
  name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
