import { countCodes } from "../arrays/groups";
import { DAY } from "./calendar";
import { type Cells, type Dataset, isNumeric, type NumberAttribute, type Space } from "./cube";

/** A number that can be read off a cell, NaN where unknown. */
export interface Measure {
  /** `temperature`, `user.age`, `days since item.released`. */
  readonly name: string;
  /** The dimensions that it depends on. */
  readonly dimensions: readonly number[];
  read(cells: Cells): Float64Array;
}

function readAttribute({ numbers }: NumberAttribute, members: Int32Array): Float64Array {
  const column = new Float64Array(members.length);
  for (let row = 0; row < column.length; row++) column[row] = members[row] < 0 ? Number.NaN : numbers[members[row]];
  return column;
}

/** Numeric contexts, numeric and date attributes, and the days from each date attribute to each timestamp. */
export function measuresOf({ dimensions }: Space): Measure[] {
  const times = [...dimensions.keys()].filter((dimension) => dimensions[dimension].type === "time");
  return dimensions.flatMap(({ name, type, attributes }, dimension) => {
    const measures: Measure[] = [];
    if (type === "number")
      measures.push({ name, dimensions: [dimension], read: (cells) => cells.values[dimension] as Float64Array });
    for (const attribute of attributes) {
      if (!isNumeric(attribute)) continue;
      const path = `${name}.${attribute.name}`;
      const read = (cells: Cells) => readAttribute(attribute, cells.codes[dimension]);
      measures.push({ name: path, dimensions: [dimension], read });
      for (const time of attribute.type === "date" ? times : []) {
        measures.push({
          name: times.length > 1 ? `days from ${path} to ${dimensions[time].name}` : `days since ${path}`,
          dimensions: [dimension, time],
          read: (cells) => read(cells).map((date, row) => ((cells.values[time] as Float64Array)[row] - date) / DAY),
        });
      }
    }
    return measures;
  });
}

/** Each member's number of ratings, as an attribute: "frequent moviegoers". Give it training rows only. */
export function activityOf(data: Dataset, dimension: number): NumberAttribute {
  const counts = countCodes(data.codes[dimension], data.space.dimensions[dimension].members.length);
  return { type: "number", name: "activity", numbers: Float64Array.from(counts) };
}
