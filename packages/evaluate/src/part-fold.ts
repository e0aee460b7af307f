// Gives a fold the very Dataset that reading its training rows alone would give. An estimator then knows nothing of
// members that occur only in the test rows, and draws the same random numbers as in `fit`, since those follow the codes.
import {
  type Attribute,
  bandNames,
  bandOf,
  type Cells,
  type Dataset,
  type Dimension,
  ITEM,
  quantileCuts,
  selectCells,
  selectRows,
  UNKNOWN,
} from "@ctxrec/data";

/** Numbers codes in the order in which they first come. `old` lists them in that order. */
function numbering(count: number) {
  const fresh = new Int32Array(count).fill(UNKNOWN);
  const old: number[] = [];
  function renumber(codes: Int32Array, admit: boolean): Int32Array {
    for (let k = 0; k < codes.length; k++) {
      const code = codes[k];
      if (code === UNKNOWN) continue;
      if (admit && fresh[code] === UNKNOWN) fresh[code] = old.push(code) - 1;
      codes[k] = fresh[code];
    }
    return codes;
  }
  return { old, renumber };
}

function forMembers(attribute: Attribute, members: readonly number[]): Attribute {
  if (attribute.type === "label") return { ...attribute, texts: members.map((member) => attribute.texts[member]) };
  if ("numbers" in attribute)
    return { ...attribute, numbers: Float64Array.from(members, (member) => attribute.numbers[member]) };
  const { old, renumber } = numbering(attribute.values.length);
  const recoded = (codes: number[]) => ({
    codes: renumber(Int32Array.from(codes), true),
    values: old.map((value) => attribute.values[value]),
  });
  if (attribute.type === "category")
    return { ...attribute, ...recoded(members.map((member) => attribute.codes[member])) };
  const codes: number[] = [];
  const ends = members.map((member) => {
    for (let k = attribute.offsets[member]; k < attribute.offsets[member + 1]; k++) codes.push(attribute.codes[k]);
    return codes.length;
  });
  return { ...attribute, ...recoded(codes), offsets: Int32Array.from([0, ...ends]) };
}

export interface Fold {
  readonly train: Dataset;
  /** The cells of each list of rows, in the training rows' space. */
  readonly cells: Cells[];
  /** For each item of that space, its code in the data's. */
  readonly items: readonly number[];
}

export function partFold(data: Dataset, training: Int32Array, others: readonly Int32Array[]): Fold {
  const train = selectRows(data, training);
  const cells = others.map((rows) => selectCells(data, rows));
  let items: readonly number[] = [];

  const dimensions = data.space.dimensions.map((dimension, d): Dimension => {
    const { type, members, attributes } = dimension;
    if (type === "time") return dimension;
    if (type === "number") {
      const cuts = quantileCuts(train.values[d] as Float64Array);
      for (const { codes, values } of [train, ...cells])
        codes[d].set((values[d] as Float64Array).map((value) => bandOf(cuts, value)));
      return { ...dimension, cuts, members: bandNames(cuts) };
    }
    const { old, renumber } = numbering(members.length);
    renumber(train.codes[d], true);
    // A table of attributes is taken to list every member, so these are known without any rating.
    if (attributes.length > 0) renumber(Int32Array.from(members.keys()), true);
    for (const { codes } of cells) renumber(codes[d], false);
    if (d === ITEM) items = old;
    return {
      ...dimension,
      members: old.map((member) => members[member]),
      attributes: attributes.map((attribute) => forMembers(attribute, old)),
    };
  });
  return { train: { ...train, space: { ...data.space, dimensions } }, cells, items };
}
