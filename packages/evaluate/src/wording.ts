export const percent = (share: number, digits = 0): string =>
  `${(Number((100 * share).toFixed(digits)) || 0).toFixed(digits)}%`;

export const listed = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

/** Four decimals for the usual scales, and four digits for any other. */
export const rounded = (figure: number): string =>
  figure === 0 || (Math.abs(figure) >= 0.001 && Math.abs(figure) < 10) ? figure.toFixed(4) : figure.toPrecision(4);
