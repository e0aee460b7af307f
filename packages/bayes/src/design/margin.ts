// A margin of the cube: the rows collapsed over the dimensions that it lacks. A term that depends only on its
// dimensions cannot tell the rows of one cell apart, so it is set up and drawn on the cells, which are far fewer.
import type { Cells, Dataset } from "@ctxrec/data";
import { type Coding, countCodes, crossCodes, gather, scatter } from "@ctxrec/data/internal";
import type { Workspace } from "@ctxrec/kernels";
import { ownersOf } from "@ctxrec/stats/internal";
import type { Pairings } from "../state/pairing";
import type { Catalogue } from "./catalogue";
import { createGrouper } from "./groupings";

/** A margin costs two passes over its parent's cells, so it must have at most this share of them. */
const MOST_CELLS = 0.6;
/** A pass over fewer cells than this costs less than calling it. */
const FEWEST_CELLS = 500;

/** What the margins of one design share. */
export interface Setting {
  readonly workspace: Workspace;
  readonly catalogue: Catalogue;
  readonly data: Dataset;
  readonly pairings: Pairings;
  /** Whether set-up keeps what it has worked out, or spares the memory and works it out again. */
  readonly remembers: boolean;
  /** Hears of each grouping that is built. */
  note(name: string, coding: Coding, margin: Margin): void;
}

interface Shape {
  /** The dimension that the cells are sorted by, if it is the user or the item. */
  readonly leader?: number;
  /** Each of the leader's members has the cells from its offset to the next. */
  readonly offsets: Int32Array;
  /** For each cell, one of its rows in the Dataset. */
  readonly examples: Int32Array;
  /** The rows of each cell, unless it is one. */
  readonly counts?: Int32Array;
  /** The finer margin that it collapses, and the cell here of each cell there. */
  readonly parent?: { readonly margin: Margin; readonly coding: Coding };
}

function areEqual(a: Int32Array, b: Int32Array): boolean {
  if (a.length !== b.length) return false;
  for (let row = a.length - 1; row >= 0 && a !== b; row--) if (a[row] !== b[row]) return false;
  return true;
}

function addCounts(codes: Int32Array, counts: Int32Array, sums: Int32Array): Int32Array {
  for (let cell = 0; cell < codes.length; cell++) if (codes[cell] >= 0) sums[codes[cell]] += counts[cell];
  return sums;
}

const UNREAD = new Int32Array(0);

export class Margin {
  readonly size: number;
  /** The groupings whose codes the kernels can reach, by the JSON of their keys. */
  private readonly stored = new Map<string, Coding>();
  private readonly built = new Map<string, Coding>();
  private readonly remembered = new Map<string, unknown>();

  constructor(
    private readonly setting: Setting,
    readonly shape: Shape,
  ) {
    this.size = shape.examples.length;
  }

  /** For what each chain needs again. It must lie outside the workspace, which a chain frees. */
  remember<T>(name: string, make: () => T): T {
    if (!this.setting.remembers) return make();
    if (!this.remembered.has(name)) this.remembered.set(name, make());
    return this.remembered.get(name) as T;
  }

  /** The cells, of which only these dimensions can be read. */
  cellsOf(dimensions: readonly number[]): Cells {
    const { size, shape } = this;
    const { codes, values, space } = this.setting.data;
    const membersOf = (d: number) =>
      this.stored.get(JSON.stringify([space.dimensions[d].name]))?.codes ??
      (d === shape.leader ? ownersOf(shape.offsets) : gather(codes[d], shape.examples, new Int32Array(size)));
    return {
      size,
      codes: codes.map((_, d) => (dimensions.includes(d) ? this.remember(`codes ${d}`, () => membersOf(d)) : UNREAD)),
      values: values.map((column, d) =>
        column && !shape.parent && dimensions.includes(d)
          ? this.remember(`values ${d}`, () => gather(column, shape.examples, new Float64Array(size)))
          : null,
      ),
    };
  }

  /** Each cell's group, for set-up to read. */
  codingOf(by: readonly string[]): Coding {
    const { catalogue, pairings, remembers } = this.setting;
    const found = (remembers ? this.built : this.stored).get(JSON.stringify(by));
    if (found) return found;
    const noted = (name: string, coding: Coding) => {
      this.setting.note(name, coding, this);
      return coding;
    };
    const cross = (name: string, first: Coding, second: Coding) => {
      const { offsets, indices, ...coding } = crossCodes(first, second);
      pairings[name] ??= { offsets, indices };
      return noted(name, coding);
    };
    const cells = (dimensions: readonly number[]) => this.cellsOf(dimensions);
    return createGrouper(catalogue, cells, { key: noted, cross }, remembers ? this.built : new Map(this.stored))(by);
  }

  /** The same for the kernels. Ask for it before a chain marks the workspace. */
  groupsOf(by: readonly string[]): Coding {
    const name = JSON.stringify(by);
    const known = this.stored.get(name);
    if (known) return known;
    const { codes, count } = this.codingOf(by);
    const coding = { codes: this.place(codes), count };
    this.stored.set(name, coding);
    return coding;
  }

  /** A column of codes for the kernels. Several groupings often come to the same, and then share one. */
  place(codes: Int32Array): Int32Array {
    for (const coding of this.stored.values()) if (areEqual(coding.codes, codes)) return coding.codes;
    return this.setting.workspace.column(codes);
  }

  /** How many rows each group has. */
  countRows({ codes, count }: Coding): Int32Array {
    const { counts } = this.shape;
    return counts ? addCounts(codes, counts, new Int32Array(count)) : countCodes(codes, count);
  }

  /** Whether the cells of each of this key's values stand together. */
  isLedBy(key: string | undefined): boolean {
    const { leader } = this.shape;
    return leader !== undefined && key === this.setting.data.space.dimensions[leader].name;
  }

  /** Whether these keys are just the leader, so that the offsets give their groups. */
  standsInGroups(by: readonly string[]): boolean {
    return by.length === 1 && this.isLedBy(by[0]);
  }

  /** The margin whose cells are these groups, or this one if that would save little. */
  collapsed({ codes, count, offsets }: Coding & { offsets: Int32Array }, leader?: number): Margin {
    if (this.size < FEWEST_CELLS || count > MOST_CELLS * this.size) return this;
    const coding = { codes: this.place(codes), count };
    return new Margin(this.setting, {
      leader,
      offsets,
      examples: scatter(this.shape.examples, codes, new Int32Array(count)),
      counts: this.countRows(coding),
      parent: { margin: this, coding },
    });
  }

  /** The same for the groups of two keys. */
  collapsedBy(by: readonly string[], leader?: number): Margin {
    return this.collapsed({ ...this.codingOf(by), offsets: this.setting.pairings[JSON.stringify(by)].offsets }, leader);
  }
}
