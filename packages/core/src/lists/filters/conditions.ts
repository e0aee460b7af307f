import { type Encoder, findNamed, InputError, ITEM, type Space, UNKNOWN, type Unknown, USER } from "@ctxrec/data";
import { indexOf, isNumeric, parseNumber, parseTime, suggest, toText, valueKey } from "@ctxrec/data/internal";
import type { QueryValue } from "../../recommender/schemas";
import type { Tally } from "../../update/tallies";
import type { Filters } from "../options";
import { type Facet, facetsOf, groupingOf } from "./facets";
import type { Condition } from "./where";

export type Test = (member: number) => boolean;

export interface IdLists {
  readonly allowed?: ReadonlySet<number>;
  readonly denied: ReadonlySet<number>;
}

const COMPARISONS = {
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  lt: (a: number, b: number) => a < b,
  lte: (a: number, b: number) => a <= b,
};
const MOST_UNKNOWN = 20;
const MOST_TO_SUGGEST_FROM = 1000;

const listOf = (given: QueryValue | readonly QueryValue[]): readonly QueryValue[] => [given].flat();

const isCondition = (given: unknown): given is Condition =>
  typeof given === "object" && !Array.isArray(given) && !(given instanceof Date);

/** Turns a query's filters into tests. A value that the model lacks matches nothing, and is reported in `unknown`. */
export class FilterCompiler {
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
      const facet = findNamed("attribute", facets, name);
      tests[dimensions.indexOf(facet.dimension)].push(
        ...this.testsOf(facet, isCondition(given) ? given : { in: given }),
      );
    }
    return tests.map((all) => (all.length > 0 ? (member) => all.every((test) => test(member)) : undefined));
  }

  /** The codes in the allow and deny lists, which hold values of this facet. */
  lists(facet: Facet, { allow, deny = [] }: Filters): IdLists {
    const { values } = groupingOf(this.space.dimensions[facet.dimension], facet.attribute);
    const known = (given: readonly QueryValue[]) =>
      new Set(this.codesOf(facet, values, given).filter((code) => code !== UNKNOWN));
    return { allowed: allow && known(allow), denied: known(deny) };
  }

  private codesOf({ name, dimension, attribute }: Facet, values: readonly string[], given: readonly QueryValue[]) {
    return given.map((value) => {
      const text = toText(value);
      const code = attribute
        ? (indexOf(values, valueKey).get(valueKey(text)) ?? UNKNOWN)
        : this.encoder.member(dimension, value);
      if (code === UNKNOWN && this.unknown.length < MOST_UNKNOWN) {
        // A suggested id, or attribute of a user, would give someone else's away.
        const isPublic = attribute ? dimension !== USER : dimension > ITEM;
        const suggestion = isPublic && values.length <= MOST_TO_SUGGEST_FROM ? suggest(text, values) : undefined;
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
    if (attribute && isNumeric(attribute)) return (member) => attribute.numbers[member];
    const { counts, sums } = this.tallies[dimension];
    if (!attribute && sums) return (band) => sums[band] / counts.at(band);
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
      if (attribute && isNumeric(attribute)) {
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
