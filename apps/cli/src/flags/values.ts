import { InvalidArgumentError } from "commander";

/** Parses a flag's value as a whole number in a range. */
export const integer =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };

export function decimal(text: string): number {
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number, such as 3.5.");
}

/** Collects a flag that may be repeated. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** Collects names from a flag that may be repeated, or hold several with commas between. */
export const names = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(",").map((name) => name.trim()),
];

export type Pair = [name: string, value: string];

/** Collects a repeated NAME=VALUE flag, in which a name may stand once. */
export function pairs(text: string, earlier: Pair[] = []): Pair[] {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  const name = text.slice(0, at).trim();
  if (earlier.some(([other]) => other === name))
    throw new InvalidArgumentError(`It gives "${name}" twice, and each name takes one value.`);
  return [...earlier, [name, text.slice(at + 1)]];
}

/** The same for values that are names, so that one flag may hold several: `user=buyer,item=sku`. */
export const namedPairs = (text: string, earlier: Pair[] = []): Pair[] =>
  text.split(/,(?=[^,=]+=)/).reduce((all, pair) => pairs(pair, all), earlier);
