import { contextsOf, type Dataset, InputError, ITEM, selectRows, USER } from "@ctxrec/data";
import { type Coding, countCodes, crossCodes, gather, sortRows } from "@ctxrec/data/internal";
import type { Workspace } from "@ctxrec/kernels";
import { MAX_WIDTH } from "@ctxrec/kernels/internal";
import { codingOf } from "@ctxrec/stats/internal";
import { type Frequencies, frequenciesOf } from "../state/frequencies";
import type { Pairing, Pairings } from "../state/pairing";
import { PAIR } from "../state/posterior";
import { formulaOf, SITUATION, type Term } from "../terms/term";
import { type Catalogue, variableOf } from "./catalogue";
import { columnCount, type Encoding, learnEncoding } from "./features";
import { createGrouper } from "./groupings";

interface Census {
  rows: number;
  active: number;
}

function censusFrom(counts: Int32Array): Census {
  const census = { rows: 0, active: 0 };
  for (let group = 0; group < counts.length; group++) {
    census.rows += counts[group];
    census.active += Math.sign(counts[group]);
  }
  return census;
}

function areEqual(a: Int32Array, b: Int32Array): boolean {
  for (let row = a.length - 1; row >= 0 && a !== b; row--) if (a[row] !== b[row]) return false;
  return true;
}

/** The training rows, sorted by user and item, with their groups. Every chain on the same rows shares one. */
export class Design {
  readonly data: Dataset;
  readonly userOffsets: Int32Array;
  readonly pairings: Pairings = {};
  readonly encodings: Encoding[] = [];
  private readonly censuses = new Map<Coding, Census>();
  private readonly codings = new Map<string, Coding>();
  private readonly columns: Int32Array[];
  readonly groupsOf: (by: readonly string[]) => Coding;

  constructor(
    readonly workspace: Workspace,
    readonly catalogue: Catalogue,
    data: Dataset,
  ) {
    const { offsets, rows } = sortRows(codingOf(data, USER), codingOf(data, ITEM));
    const codes = data.codes.map((column) => workspace.column(gather(column, rows, new Int32Array(rows.length))));
    this.data = { ...selectRows({ ...data, codes: [] }, rows), codes };
    this.columns = [...codes];
    this.userOffsets = workspace.ints(offsets);
    const store = (name: string, { codes, count }: Coding) => {
      const coding = { codes: this.place(codes), count };
      this.columns.push(coding.codes);
      this.codings.set(name, coding);
      return coding;
    };
    this.groupsOf = createGrouper(catalogue, this.data, {
      key: store,
      cross: (name, first, second) => {
        const { offsets, indices, ...coding } = crossCodes(first, second);
        this.pairings[name] = { offsets, indices };
        return store(name, coding);
      },
    });
  }

  /** For the groupings built so far that users share. The clock has none: a day does not come again. */
  frequencies(): Record<string, Frequencies> {
    const isClock = (name: string) =>
      this.catalogue.keys.some((key) => key.clock && JSON.stringify([key.name]) === name);
    const shared = [...this.codings].filter(([name]) => JSON.parse(name)[0] !== PAIR[USER] && !isClock(name));
    return Object.fromEntries(
      shared.map(([name, { codes, count }]) => {
        const counts = countCodes(codes, count);
        return [name, frequenciesOf(new Float32Array(counts), censusFrom(counts).rows / codes.length)];
      }),
    );
  }

  /** A column of codes for the kernels. Several groupings often come to the same, and then share one. */
  place(codes: Int32Array): Int32Array {
    return this.columns.find((column) => areEqual(column, codes)) ?? this.workspace.column(codes);
  }

  nameOf(dimension: number): string {
    return this.data.space.dimensions[dimension].name;
  }

  /** The distinct items of each user. */
  get ratedPairs(): Pairing {
    return this.pairings[JSON.stringify(PAIR)];
  }

  /** How many rows a grouping applies to, and how many of its groups have rows. */
  censusOf(by: readonly string[]): Census {
    const coding = this.groupsOf(by);
    const census = this.censuses.get(coding) ?? censusFrom(countCodes(coding.codes, coding.count));
    this.censuses.set(coding, census);
    return census;
  }

  /** The contexts that get latent vectors: all that have any known value, but for timestamps. */
  get contextLevels(): string[] {
    const { space } = this.data;
    return contextsOf(space).flatMap((dimension) =>
      space.dimensions[dimension].type === "time" || this.censusOf([this.nameOf(dimension)]).rows === 0
        ? []
        : [this.nameOf(dimension)],
    );
  }

  /** Builds every grouping that these terms and the factors use. It must be done before a chain marks the workspace. */
  prepare(terms: readonly Term[], withFactors: boolean): void {
    const sides = [this.nameOf(USER), this.nameOf(ITEM)];
    const contexts = withFactors ? this.contextLevels : [];
    const latent = contexts.flatMap((context) => [[SITUATION], ...sides.map((side) => [side, context])]);
    for (const by of [[], sides, ...latent, ...terms.map((term) => term.by)]) this.groupsOf(by);
  }

  /** The number of a term's feature columns. */
  widthOf(term: Term): number {
    for (const name of term.features.flat())
      if (!this.encodings.some(({ variable }) => variable === name))
        this.encodings.push(learnEncoding(variableOf(this.catalogue, name), this.data));
    const width = columnCount(this.encodings, term);
    if (width > MAX_WIDTH)
      throw new InputError(
        `the term "${formulaOf(term)}" has ${width} columns, and ${MAX_WIDTH} is the most; leave out some attributes, or list your own terms`,
      );
    return width;
  }
}
