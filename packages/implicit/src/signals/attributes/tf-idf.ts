// Each item as a unit vector over its terms.
//
//   weight = log(1 + items / the term's items) × (1 + log of its count) / √(the item's terms from that attribute)
//
// The last factor keeps a long description or cast list from drowning a category. Every new item moves the first, so a row
// is weighed when a question reads it. An update thus costs its own items, and gives just what a new index would.

import { type Dimension, groupRows } from "@ctxrec/data";
import { countCodes, countTo, derived, gather } from "@ctxrec/data/internal";
import { Overlay } from "@ctxrec/stats";
import { Counts, ownersOf } from "@ctxrec/stats/internal";
import { type TermRows, Terms, termRowsOf } from "./terms";

/** Rows, with the weights that each was last given and the version of the index that gave them. */
type Block = TermRows & { readonly values: Float32Array; readonly weighedBy: Float64Array };

/** One item's vector: the entries of `indices` and `values` from `from` up to `to`. */
type Vector = { indices: Int32Array; values: Float32Array; from: number; to: number };

/** Some of a term's items in ascending order, and its weight in each. */
type Postings = { readonly items: Int32Array; readonly values: Float32Array };

/** What all the versions share. Term t has `items[k]` for k from `offsets[t]` up to `offsets[t + 1]`, ascending. */
type Base = { readonly terms: Terms; readonly block: Block; readonly offsets: Int32Array; readonly items: Int32Array };

const ITEMS_OF_A_TERM = 64;

const blockOf = (rows: TermRows): Block => ({
  ...rows,
  values: new Float32Array(rows.indices.length),
  weighedBy: new Float64Array(rows.offsets.length - 1),
});

let versions = 0;

export class TermIndex {
  private readonly version = ++versions;
  private readonly vector: Vector;
  private readonly postings = new Map<number, Postings>();

  /** `changed` has the rows that stand in place of the base's, and `joined` those items again, by term. */
  constructor(
    private readonly size: number,
    private readonly base: Base,
    private readonly holders: Counts,
    private readonly changed = new Overlay<Block>(),
    private readonly joined = new Overlay<Overlay<boolean>>(),
  ) {
    this.vector = { indices: base.block.indices, values: base.block.values, from: 0, to: 0 };
  }

  /** It lasts until the next call. A term that tells nothing has the weight 0. */
  vectorOf(item: number): Readonly<Vector> {
    const own = this.changed.size > 0 ? this.changed.get(item) : undefined;
    const block = own ?? this.base.block;
    const row = own ? 0 : item;
    if (block.weighedBy[row] !== this.version) this.weigh(block, row);
    const { vector } = this;
    vector.indices = block.indices;
    vector.values = block.values;
    vector.from = block.offsets[row];
    vector.to = block.offsets[row + 1];
    return vector;
  }

  /** The newest items that have a term. */
  newestWith(term: number): Postings {
    const known = this.postings.get(term);
    if (known) return known;
    const { offsets, items: listed } = this.base;
    const found: number[] = [];
    for (let k = offsets[term + 1] - 1; k >= offsets[term] && found.length < ITEMS_OF_A_TERM; k--)
      if (!this.changed.get(listed[k])) found.push(listed[k]);
    const most = found.length + ITEMS_OF_A_TERM;
    this.joined.get(term)?.everyFromLast((holds, item) => !holds || found.push(item) < most);
    const items = Int32Array.from(found).sort().slice(-ITEMS_OF_A_TERM);
    const values = Float32Array.from(items, (item) => {
      const { indices, values, from } = this.vectorOf(item);
      return values[indices.indexOf(term, from)];
    });
    this.postings.set(term, { items, values });
    return { items, values };
  }

  /** The index of a later catalogue, in which these items are new or changed. */
  revised(catalogue: Dimension, items: readonly number[]): TermIndex {
    let { changed, joined } = this;
    const steps = new Map<number, number>();
    function note(item: number, terms: Int32Array, holds: boolean): void {
      for (const term of terms) {
        steps.set(term, (steps.get(term) ?? 0) + (holds ? 1 : -1));
        if (holds || changed.get(item))
          joined = joined.with(term, (joined.get(term) ?? new Overlay()).with(item, holds));
      }
    }
    for (const item of items) {
      const block = blockOf(termRowsOf(catalogue, [item], this.base.terms));
      const old = item < this.size ? this.vectorOf(item) : undefined;
      if (old) note(item, old.indices.subarray(old.from, old.to), false);
      note(item, block.indices, true);
      changed = changed.with(item, block);
    }
    return new TermIndex(catalogue.members.length, this.base, this.holders.moved(steps), changed, joined);
  }

  private weigh({ offsets, indices, frequencies, values, weighedBy }: Block, row: number): void {
    const { size } = this;
    let squares = 0;
    for (let k = offsets[row]; k < offsets[row + 1]; k++) {
      const holders = this.holders.at(indices[k]);
      // A term that one item has, or that all have, tells no two items apart from the rest.
      values[k] = holders === 1 || holders === size ? 0 : frequencies[k] * Math.log(1 + size / holders);
      squares += values[k] ** 2;
    }
    for (let k = offsets[row], length = Math.sqrt(squares) || 1; k < offsets[row + 1]; k++) values[k] /= length;
    weighedBy[row] = this.version;
  }
}

function build(catalogue: Dimension): TermIndex {
  const [terms, size] = [new Terms(), catalogue.members.length];
  const block = blockOf(termRowsOf(catalogue, countTo(size), terms));
  const { offsets, rows } = groupRows(block.indices, terms.size);
  const items = gather(ownersOf(block.offsets), rows, new Int32Array(rows.length));
  return new TermIndex(size, { terms, block, offsets, items }, new Counts(countCodes(block.indices, terms.size)));
}

export const termIndexOf = derived(build, (old, catalogue, changed) => old.revised(catalogue, changed));
