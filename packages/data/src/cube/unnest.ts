import type { Dataset, SetAttribute } from "./cube";
import { selectRows } from "./rows";

/**
 * Makes a set into a dimension, named like `item.genres`, so that it can be rolled up as a level. A row is repeated for
 * each value that its member holds, and drops out if that holds none.
 */
export function unnest(data: Dataset, dimension: number, { name, values, offsets, codes }: SetAttribute): Dataset {
  const rows: number[] = [];
  const held: number[] = [];
  data.codes[dimension].forEach((member, row) => {
    for (let k = offsets[member]; member >= 0 && k < offsets[member + 1]; k++) {
      rows.push(row);
      held.push(codes[k]);
    }
  });
  const { dimensions } = data.space;
  const added = { name: `${dimensions[dimension].name}.${name}`, type: "category" as const, members: values };
  const repeated = selectRows(data, rows);
  return {
    ...repeated,
    space: { ...data.space, dimensions: [...dimensions, { ...added, attributes: [] }] },
    codes: [...repeated.codes, Int32Array.from(held)],
    values: [...repeated.values, null],
  };
}
