import type { Table } from "@ctxrec/data";
import { checkSize, LIMITS, pastLimit, tableBuilder } from "@ctxrec/data/internal";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { damaged, FILE_LIMITS } from "../bytes";
import { withoutRecordLists } from "../record-lists";
import { namedRanges } from "./pandas";
import { exactReading } from "./values";

// hyparquet trusts the lengths in a page, so patches/ bounds them, and the build bundles the patched copy.
const ROWS_AT_ONCE = 1 << 20;

export async function readParquet(file: ArrayBuffer, name: string): Promise<Table> {
  const builder = tableBuilder(name);
  try {
    const { metadata, mend } = exactReading(parquetMetadata(file));
    const ranges = namedRanges(metadata);
    const options = { file, metadata, compressors, utf8: false };
    const groups = metadata.row_groups;
    checkSize(name, Number(metadata.num_rows), groups[0]?.columns.length ?? 0);
    const keysAt = (row: number) =>
      Object.fromEntries(ranges.map(({ name, start, step }) => [name, start + step * row]));
    let [rowStart, index] = [0, 0];
    for (const group of groups) {
      const chunks = group.columns.flatMap((column) => column.meta_data ?? []);
      if (chunks.some((chunk) => chunk.num_values > LIMITS.rows))
        throw pastLimit(name, LIMITS.rows, "values in a column", "Use a sample, such as the latest rows.");
      if (chunks.reduce((sum, chunk) => sum + Number(chunk.total_uncompressed_size), 0) > FILE_LIMITS.wholeBytes)
        throw pastLimit(name, FILE_LIMITS.wholeBytes, "bytes in a row group", "Write it with smaller row groups.");
      for (const groupEnd = rowStart + Number(group.num_rows); rowStart < groupEnd; ) {
        checkSize(name, groupEnd, group.columns.length);
        const rowEnd = Math.min(groupEnd, rowStart + ROWS_AT_ONCE);
        for (const row of await parquetReadObjects({ ...options, rowStart, rowEnd })) {
          mend(row);
          builder.add(ranges.length > 0 ? { ...keysAt(index++), ...row } : row);
        }
        rowStart = rowEnd;
      }
    }
  } catch (error) {
    throw damaged(name, "Parquet", error);
  }
  const table = withoutRecordLists(builder.finish());
  // pandas stores its row index under such a name.
  return { ...table, columns: table.columns.filter((column) => !/^__index_level_\d+__$/.test(column.name)) };
}
