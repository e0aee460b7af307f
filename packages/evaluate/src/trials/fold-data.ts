// Gives a fold the very Dataset that reading its training rows alone would give. An estimator then knows nothing of
// members that occur only in the test rows, and draws the same random numbers as in `fit`, since those follow the codes.
import { type Cells, type Dataset, type Dimension, ITEM, selectCells } from "@ctxrec/data";
import { bandNames, bandOf, keepMembers, numbering, quantileCuts } from "@ctxrec/data/internal";
import { trainingRows } from "./training-rows";

export interface FoldData {
  readonly train: Dataset;
  /** The cells of each list of rows, in the training rows' space. */
  readonly cells: Cells[];
  /** For each item of that space, its code in the data's. */
  readonly items: readonly number[];
}

export function foldData(data: Dataset, training: Int32Array, others: readonly Int32Array[]): FoldData {
  const train = trainingRows(data, training);
  const unrated = train.unrated ? [train.unrated] : [];
  const cells = others.map((rows) => selectCells(data, rows));
  let items: readonly number[] = [];

  const dimensions = data.space.dimensions.map((dimension, d): Dimension => {
    const { type, members, attributes } = dimension;
    if (type === "time") return dimension;
    if (type === "number") {
      const cuts = quantileCuts(train.values[d] as Float64Array);
      for (const { codes, values } of [train, ...unrated, ...cells])
        codes[d].set((values[d] as Float64Array).map((value) => bandOf(cuts, value)));
      return { ...dimension, cuts, members: bandNames(cuts) };
    }
    const { old, renumber } = numbering(members.length);
    for (const { codes } of [train, ...unrated]) renumber(codes[d], true);
    // A table of attributes is taken to list every member, so these are known without any rating.
    if (attributes.length > 0) renumber(Int32Array.from(members.keys()), true);
    for (const { codes } of cells) renumber(codes[d], false);
    if (d === ITEM) items = old;
    return keepMembers(dimension, old);
  });
  return { train: { ...train, space: { ...data.space, dimensions } }, cells, items };
}
