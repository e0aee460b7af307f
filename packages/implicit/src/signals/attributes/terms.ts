// An item's terms: the words of its texts, and the values of its other attributes.
import type { Attribute, Dimension } from "@ctxrec/data";
import { isNumeric, memberValuesOf } from "@ctxrec/data/internal";
import { SparseSums } from "../../events/slots";

/** Row r has the terms `indices[k]` for k from `offsets[r]` up to `offsets[r + 1]`, each once. */
export interface TermRows {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  /** (1 + log of the term's count) / √(the item's terms from that attribute). */
  readonly frequencies: Float32Array;
}

/** Scripts that are written without spaces give a term for each character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{P}\p{S}\p{Z}\p{C}]+/gu;

/** Two items in one band of prices or years are less alike than two of one kind. */
const BAND_WORTH = 0.4;

/** Numbers the terms as they come. No answer depends on the numbers, so all the versions of a catalogue share one. */
export class Terms {
  size = 0;
  private readonly byAttribute: Map<string | number, number>[] = [];

  numberOf(attribute: number, term: string | number): number {
    this.byAttribute[attribute] ??= new Map();
    const numbers = this.byAttribute[attribute];
    return numbers.get(term) ?? (numbers.set(term, this.size++).get(term) as number);
  }
}

function readerOf(attribute: Attribute): (item: number, visit: (term: string | number) => void) => void {
  if (attribute.type === "label")
    return (item, visit) => attribute.texts[item].normalize("NFKC").toLowerCase().match(WORD)?.forEach(visit);
  const values = memberValuesOf(attribute);
  if (!values) return () => {};
  const { offsets, codes } = values;
  return (item, visit) => {
    for (let k = offsets[item]; k < offsets[item + 1]; k++) if (codes[k] >= 0) visit(codes[k]);
  };
}

const tally = new SparseSums(1);

/** A row for each of these items. */
export function termRowsOf({ attributes }: Dimension, items: ArrayLike<number>, terms: Terms): TermRows {
  const readers = attributes.map(readerOf);
  const offsets = new Int32Array(items.length + 1);
  const [indices, frequencies]: number[][] = [[], []];
  let [attribute, count] = [0, 0];
  function add(term: string | number): void {
    const at = tally.at(terms.numberOf(attribute, term));
    tally.sums[at]++;
    count++;
  }
  for (let row = 0; row < items.length; offsets[++row] = indices.length) {
    for (attribute = 0; attribute < readers.length; attribute++) {
      tally.clear();
      count = 0;
      readers[attribute](items[row], add);
      const worth = (isNumeric(attributes[attribute]) ? BAND_WORTH : 1) / Math.sqrt(count);
      for (let slot = 0; slot < tally.size; slot++) {
        indices.push(tally.codes[slot]);
        frequencies.push(tally.sums[slot] === 1 ? worth : worth * (1 + Math.log(tally.sums[slot])));
      }
    }
  }
  return { offsets, indices: new Int32Array(indices), frequencies: new Float32Array(frequencies) };
}
