import type { Query, Recommender, RecommendOptions } from "@ctxrec/core";
import type { Table } from "@ctxrec/data";
import { textOf } from "@ctxrec/data/internal";
import type { Helpers } from "../shared-lists";
import { poolOf } from "./executor";

/** A helper holds the model's bytes about this many times over, with its indexes. */
const COPIES = 4;
const BYTES_A_THREAD = 100e6;

/** The table as data, which can pass to another thread. */
function plain({ locate, notes, columns, ...rest }: Table) {
  const textsOf = (column: Table["columns"][number]) =>
    Array.from({ length: column.texts.length }, (_, code) => textOf(column, code));
  return {
    ...rest,
    columns: columns.map((column) => ({ name: column.name, codes: column.codes, texts: textsOf(column) })),
  };
}

/** Up to this many threads that make lists, as far as memory allows. */
export async function startListHelpers(
  recommender: Recommender,
  asked: { rows: Table } | { all: Query },
  options: RecommendOptions<string>,
  { plugins, most }: { plugins: readonly string[]; most: number },
): Promise<Helpers> {
  const model = await recommender.save();
  const threads = Math.min(most, Math.floor(process.availableMemory() / (BYTES_A_THREAD + COPIES * model.length)));
  const inputs = [model, { asked: "rows" in asked ? { rows: plain(asked.rows) } : asked, options }] as const;
  const pool = threads > 0 ? poolOf(plugins, threads) : undefined;
  return {
    threads,
    run: async (from, to) => (await pool?.run({ task: "lists", from, to }, inputs)) ?? [],
    close: async () => pool?.close(),
  };
}
