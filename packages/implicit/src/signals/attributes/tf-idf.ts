// Each item as a unit vector over terms: the words of its texts, and the values of its other attributes.
//
//   weight = log(1 + items / the term's items) × (1 + log of its count) / √(the item's terms from that attribute)
//
// The last factor keeps a long description or cast list from drowning a category.

import { type Attribute, type Dimension, groupRows } from "@ctxrec/data";
import { countCodes, isNumeric } from "@ctxrec/data/internal";
import type { Matrix } from "@ctxrec/stats";
import { ownersOf } from "@ctxrec/stats/internal";
import { type ItemValues, itemValuesOf } from "./item-values";

export interface TermIndex {
  readonly terms: number;
  readonly byItem: Matrix;
  /** For each term, its items. */
  readonly byTerm: Matrix;
}

/** Scripts that are written without spaces give a term for each character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{P}\p{S}\p{Z}\p{C}]+/gu;

/** Two items in one band of prices or years are less alike than two of one kind. */
const BAND_WORTH = 0.4;

function wordsOf(texts: readonly string[]): ItemValues {
  const numbers = new Map<string, number>();
  const offsets = new Int32Array(texts.length + 1);
  const codes: number[] = [];
  texts.forEach((text, item) => {
    for (const word of text.normalize("NFKC").toLowerCase().match(WORD) ?? []) {
      if (!numbers.has(word)) numbers.set(word, numbers.size);
      codes.push(numbers.get(word) as number);
    }
    offsets[item + 1] = codes.length;
  });
  return { values: [...numbers.keys()], offsets, codes: new Int32Array(codes) };
}

/** How many items have each value. */
function itemCounts({ values, offsets, codes }: ItemValues): Int32Array {
  const lastItem = new Int32Array(values.length).fill(-1);
  const firsts = codes.slice();
  for (let item = 0; item + 1 < offsets.length; item++) {
    for (let k = offsets[item]; k < offsets[item + 1]; k++) {
      if (codes[k] < 0) continue;
      if (lastItem[codes[k]] === item) firsts[k] = -1;
      lastItem[codes[k]] = item;
    }
  }
  return countCodes(firsts, values.length);
}

function weigh(
  sources: readonly (ItemValues & { readonly worth: number })[],
  items: number,
): Omit<TermIndex, "byTerm"> {
  const counts = sources.map(itemCounts);
  const room = sources.reduce((sum, { codes }) => sum + codes.length, 0);
  const [offsets, indices, values] = [new Int32Array(items + 1), new Int32Array(room), new Float32Array(room)];
  const tally = new Int32Array(Math.max(0, ...counts.map(({ length }) => length)));
  let end = 0;
  for (let item = 0; item < items; offsets[++item] = end) {
    let squares = 0;
    for (let source = 0, first = 0; source < sources.length; first += counts[source++].length) {
      const { codes, worth } = sources[source];
      const [from, to] = [sources[source].offsets[item], sources[source].offsets[item + 1]];
      for (let k = from; k < to; k++) if (codes[k] >= 0) tally[codes[k]]++;
      for (let k = from; k < to; k++) {
        const code = codes[k];
        if (code < 0 || tally[code] === 0) continue;
        const holders = counts[source][code];
        const weight = (worth * Math.log(1 + items / holders) * (1 + Math.log(tally[code]))) / Math.sqrt(to - from);
        tally[code] = 0;
        // A term that one item has, or that all have, tells no two items apart from the rest.
        if (holders === 1 || holders === items) continue;
        squares += weight ** 2;
        indices[end] = first + code;
        values[end++] = weight;
      }
    }
    for (let k = offsets[item]; k < end; k++) values[k] /= Math.sqrt(squares);
  }
  const terms = counts.reduce((sum, { length }) => sum + length, 0);
  return { terms, byItem: { offsets, indices: indices.subarray(0, end), values: values.subarray(0, end) } };
}

function build(items: Dimension): TermIndex {
  const sources = items.attributes.flatMap((attribute) => {
    const values = attribute.type === "label" ? wordsOf(attribute.texts) : itemValuesOf(items, attribute);
    return values ? [{ ...values, worth: isNumeric(attribute) ? BAND_WORTH : 1 }] : [];
  });
  const { terms, byItem } = weigh(sources, items.members.length);
  const owners = ownersOf(byItem.offsets);
  const { offsets, rows } = groupRows(byItem.indices, terms);
  const byTerm = {
    offsets,
    indices: rows.map((k) => owners[k]),
    values: Float32Array.from(rows, (k) => byItem.values[k]),
  };
  return { terms, byItem, byTerm };
}

const indexes = new WeakMap<readonly Attribute[], TermIndex>();

/** It is made on first use, and again only when the items' attributes have changed. */
export function termIndexOf(items: Dimension): TermIndex {
  const index = indexes.get(items.attributes) ?? build(items);
  indexes.set(items.attributes, index);
  return index;
}
