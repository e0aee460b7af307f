import * as z from "zod";
import { InputError, unknownName } from "../errors";

const names = z.array(z.string()).readonly();

/** How to read tables: the options of `dataset()`, and the fields of a schema file. What is left out is inferred. */
export const schemaOptions = z.strictObject({
  /** The column of each role. Here and below, "3" is the third column. */
  columns: z
    .strictObject({ user: z.string(), item: z.string(), rating: z.string(), event: z.string(), session: z.string() })
    .partial()
    .optional(),
  /** The weight of each type of event in a log. 0 or less is evidence against. Default: by its word and its rarity. */
  events: z.record(z.string(), z.number().min(-1e6).max(1e6)).optional(),
  /** The context columns. Default: those that are known before the choice, and that neither user nor item fixes. */
  context: names.optional(),
  /** Columns to leave out. An attribute is `year` or `item.year`. */
  ignore: names.optional(),
  /** Types by column. A context is a category, a number or a time. */
  types: z.record(z.string(), z.enum(["category", "number", "time", "date", "set", "label", "vector"])).optional(),
  /** The texts that mean unknown, besides an empty cell. Default: NA, NULL, n/a and the like. As a rating: not rated. */
  missing: names.optional(),
  /** Whether 03/04/2024 has the day or the month first, where no date in the column tells. */
  dateOrder: z.enum(["dmy", "mdy"]).optional(),
  /** The decimal mark, where no number in the column tells. */
  decimal: z.enum([".", ","]).optional(),
  /** Read the rows as a log, whose rating column, if any, holds weights. Default: only without a rating column. */
  implicit: z.boolean().optional(),
  /** Skip and count rows with a bad id, rating, number or time, where the default is to stop. */
  skipInvalid: z.boolean().optional(),
});

export type Schema = z.output<typeof schemaOptions>;
export type ColumnType = NonNullable<Schema["types"]>[string];

/** Parses the options of whatever `id` names, with a suggestion for a misspelt one. The caller has taken `others` out. */
export function checkOptions<S extends z.ZodObject>(
  id: string,
  schema: S,
  input: unknown,
  others: readonly string[] = [],
): z.output<S> {
  const known = [...Object.keys(schema.shape), ...others];
  const stray = Object.keys(input ?? {}).find((key) => !known.includes(key));
  if (stray !== undefined) throw unknownName(`${id} option`, stray, known);
  const parsed = schema.safeParse(input ?? {}, { jitless: true });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(path.length > 0 ? `${id} option "${path.join(".")}": ${message}` : `${id}: ${message}`);
}
