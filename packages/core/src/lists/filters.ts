import {
  type Encoder,
  InputError,
  ITEM,
  indexOf,
  parseNumber,
  parseTime,
  type Space,
  suggest,
  toText,
  UNKNOWN,
  type Unknown,
  valueKey,
} from "@ctxrec/data";
import type { Tally } from "../recommender/fitted";
import type { QueryValue } from "../recommender/schemas";
import { type Facet, facetsOf, findFacet, groupingOf } from "./facets";
import type { Condition, Filters } from "./options";

type Test = (member: number) => boolean;

const COMPARISONS = {
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  lt: (a: number, b: number) => a < b,
  lte: (a: number, b: number) => a <= b,
};
const MOST_UNKNOWN = 20;

const listOf = (given: QueryValue | readonly QueryValue[]): readonly QueryValue[] => [given].flat();

const isCondition = (given: unknown): given is Condition =>
  typeof given === "object" && !Array.isArray(given) && !(given instanceof Date);

/** Reads a query's filters. A value that the model lacks matches nothing, and is reported in `unknown`. */
export class Sieve {
  readonly unknown: Unknown[] = [];

  constructor(
    private readonly space: Space,
    private readonly tallies: readonly Tally[],
    private readonly encoder: Encoder,
  ) {}

  /** The members of each dimension that meet every condition, which may name only these dimensions. */
  where(conditions: Filters["where"] = {}, dimensions: readonly number[]): (Test | undefined)[] {
    const tests = dimensions.map((): Test[] => []);
    for (const [name, given] of Object.entries(conditions)) {
      const facets = facetsOf(this.space).filter(({ dimension }) => dimensions.includes(dimension));
      const facet = findFacet("attribute", facets, name);
      tests[dimensions.indexOf(facet.dimension)].push(
        ...this.testsOf(facet, isCondition(given) ? given : { in: given }),
      );
    }
    return tests.map((all) => (all.length > 0 ? (member) => all.every((test) => test(member)) : undefined));
  }

  /** 1 for each of a facet's values that the allow and deny lists let through. */
  allowed(facet: Facet, values: readonly string[], { allow, deny }: Filters): Uint8Array | undefined {
    if (!allow && !deny) return undefined;
    const mask = new Uint8Array(values.length).fill(allow ? 0 : 1);
    for (const code of this.codesOf(facet, values, allow ?? [])) mask[code] = 1;
    for (const code of this.codesOf(facet, values, deny ?? [])) mask[code] = 0;
    return mask;
  }

  private codesOf({ name, dimension, attribute }: Facet, values: readonly string[], given: readonly QueryValue[]) {
    return given.map((value) => {
      const text = toText(value);
      const code = attribute
        ? (indexOf(values, valueKey).get(valueKey(text)) ?? UNKNOWN)
        : this.encoder.member(dimension, value);
      if (code === UNKNOWN && this.unknown.length < MOST_UNKNOWN) {
        const few = (attribute || dimension > ITEM) && values.length <= 1000;
        const suggestion = few ? suggest(text, values) : undefined;
        this.unknown.push({ dimension: name, value: text, ...(suggestion && { suggestion }) });
      }
      return code;
    });
  }

  private numberOf({ name, attribute }: Facet, value: QueryValue): number {
    const isDate = attribute?.type === "date";
    const order = this.space.origin?.conventions.dateOrder ?? "dmy";
    const number = isDate ? parseTime(toText(value), order)?.instant : parseNumber(toText(value));
    if (number !== undefined && !Number.isNaN(number)) return number;
    throw new InputError(
      `where ${name}: "${toText(value)}" is not ${isDate ? "a date, such as 2024-06-01" : "a number"}`,
    );
  }

  /** Each member's number: an attribute's, a band's mean, or a category's value where that is written as one. */
  private numbersOf({ name, dimension, attribute }: Facet): (member: number) => number {
    if (attribute && "numbers" in attribute) return (member) => attribute.numbers[member];
    const { counts, sums } = this.tallies[dimension];
    if (!attribute && sums) return (band) => sums[band] / counts[band];
    const { values, of } = groupingOf(this.space.dimensions[dimension], attribute);
    const numbers = values.map((value) => parseNumber(value));
    if (attribute?.type === "set" || numbers.every(Number.isNaN))
      throw new InputError(`where ${name}: its values are not numbers or dates, so only "in", "not" and "all" apply`);
    return (member) => numbers[of(member)[0]];
  }

  private testsOf(facet: Facet, { in: any, not, all, ...bounds }: Condition): Test[] {
    const { attribute } = facet;
    /** How many different values were given, and how many of them a member has. */
    const matcher = (given: QueryValue | readonly QueryValue[]): [number, (member: number) => number] => {
      if (attribute && "numbers" in attribute) {
        const wanted = new Set(listOf(given).map((value) => this.numberOf(facet, value)));
        return [wanted.size, (member) => Number(wanted.has(attribute.numbers[member]))];
      }
      const { values, of } = groupingOf(this.space.dimensions[facet.dimension], attribute);
      const wanted = new Set(this.codesOf(facet, values, listOf(given)));
      return [
        wanted.size,
        (member) => {
          let held = 0;
          for (const code of of(member)) if (wanted.has(code)) held++;
          return held;
        },
      ];
    };
    const having = (given: Condition["in"], enough: (held: number, wanted: number) => boolean): Test[] => {
      if (given === undefined) return [];
      const [wanted, held] = matcher(given);
      return [(member) => enough(held(member), wanted)];
    };
    const compared = Object.entries(bounds).flatMap(([comparison, value]): Test[] => {
      if (value === undefined) return [];
      const compare = COMPARISONS[comparison as keyof typeof COMPARISONS];
      const [numberOf, bound] = [this.numbersOf(facet), this.numberOf(facet, value)];
      return [(member) => compare(numberOf(member), bound)];
    });
    return [
      ...compared,
      ...having(any, (held) => held > 0),
      ...having(not, (held) => held === 0),
      ...having(all, (held, wanted) => held === wanted),
    ];
  }
}
