import type { FileMetaData } from "hyparquet";
import * as z from "zod";

const range = z.object({ kind: z.literal("range"), name: z.string(), start: z.int(), step: z.int() });

/** pandas stores an index of evenly spaced numbers, such as item ids from 1 on, in its metadata and not as a column. */
export function namedRanges({ key_value_metadata }: FileMetaData): z.output<typeof range>[] {
  const pandas = key_value_metadata?.find(({ key }) => key === "pandas")?.value;
  const indexes: unknown[] = JSON.parse(pandas ?? "{}").index_columns ?? [];
  return indexes.flatMap((index) => range.safeParse(index).data ?? []);
}
