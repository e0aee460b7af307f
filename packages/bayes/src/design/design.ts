import { contextsOf, type Dataset, InputError, ITEM, selectRows, USER } from "@ctxrec/data";
import { type Coding, countTo, sortRows } from "@ctxrec/data/internal";
import type { Workspace } from "@ctxrec/kernels";
import { MAX_WIDTH } from "@ctxrec/kernels/internal";
import { codingOf } from "@ctxrec/stats/internal";
import { type Frequencies, frequenciesOf } from "../state/frequencies";
import type { Pairing, Pairings } from "../state/pairing";
import { PAIR } from "../state/posterior";
import { formulaOf, intercepts, type Term } from "../terms/term";
import { type Catalogue, variableOf } from "./catalogue";
import { columnCount, type Encoding, learnEncoding } from "./features";
import { Margin, type Setting } from "./margin";
import { Margins } from "./margins";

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

/** Set-up takes about 200 bytes a row if it keeps all that it works out. Only smaller sets have blends to share it. */
const MOST_REMEMBERED = 1_000_000;

/** The training rows and their margins, with their groups. Every chain on the same rows shares one. */
export class Design implements Setting {
  readonly data: Dataset;
  /** Sorted by user and item. */
  readonly rows: Margin;
  readonly margins: Margins;
  readonly userOffsets: Int32Array;
  readonly remembers: boolean;
  readonly pairings: Pairings = {};
  readonly encodings: Encoding[] = [];
  /** For the groupings built so far that users share. The clock has none: a day does not come again. */
  readonly frequencies: Record<string, Frequencies> = {};
  private readonly censuses = new Map<string, Census>();

  constructor(
    readonly workspace: Workspace,
    readonly catalogue: Catalogue,
    data: Dataset,
  ) {
    const { offsets, rows } = sortRows(codingOf(data, USER), codingOf(data, ITEM));
    const isWhole = rows.length === data.size;
    this.data = isWhole ? data : selectRows(data, rows);
    this.remembers = data.size <= MOST_REMEMBERED;
    this.userOffsets = workspace.ints(offsets);
    this.rows = new Margin(this, { leader: USER, offsets, examples: isWhole ? rows : countTo(rows.length) });
    this.rows.groupsOf([PAIR[ITEM]]);
    this.margins = new Margins(catalogue, this.rows);
  }

  note(name: string, coding: Coding, margin: Margin): void {
    if (name in this.frequencies || JSON.parse(name)[0] === PAIR[USER]) return;
    if (this.catalogue.keys.some((key) => key.clock && JSON.stringify([key.name]) === name)) return;
    const counts = margin.countRows(coding);
    this.frequencies[name] = frequenciesOf(new Float32Array(counts), censusFrom(counts).rows / this.data.size);
  }

  nameOf(dimension: number): string {
    return this.data.space.dimensions[dimension].name;
  }

  /** The distinct items of each user. */
  get ratedPairs(): Pairing {
    return this.pairings[JSON.stringify(PAIR)];
  }

  /** How many rows each group of a grouping has. */
  countsOf(by: readonly string[]): Int32Array {
    const margin = this.margins.of(intercepts(...by));
    return margin.countRows(margin.groupsOf(by));
  }

  /** How many rows a grouping applies to, and how many of its groups have rows. */
  censusOf(by: readonly string[]): Census {
    const name = JSON.stringify(by);
    const census = this.censuses.get(name) ?? censusFrom(this.countsOf(by));
    this.censuses.set(name, census);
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
    const contexts = withFactors ? this.contextLevels : [];
    const latent = contexts.flatMap((context) => PAIR.map((side) => intercepts(side, context)));
    this.margins.named("pairs");
    for (const term of [intercepts(), ...latent, ...terms]) {
      this.censusOf(term.by);
      const margin = this.margins.of(term);
      if (this.widthOf(term) === 1) margin.groupsOf(term.by);
    }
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
