export const percent = (share: number, digits = 0): string =>
  `${(Number((100 * share).toFixed(digits)) || 0).toFixed(digits)}%`;

export const listed = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

/** Four decimals for the usual scales, and at least four digits for any other. Never an exponent. */
export function rounded(value: number): string {
  const size = Math.abs(value);
  if (size < 1e-9 || (size >= 0.001 && size < 10)) return (size < 1e-9 ? 0 : value).toFixed(4);
  return value.toLocaleString(
    "en",
    size < 1000 ? { minimumSignificantDigits: 4, maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 },
  );
}
