import * as z from "zod";
import { InputError, unknownName } from "../errors";

const names = z.array(z.string()).readonly();

/** How to read tables: the options of `dataset()`, and the fields of a schema file. What is left out is inferred. */
export const schemaOptions = z.strictObject({
  columns: z
    .strictObject({ user: z.string(), item: z.string(), rating: z.string(), event: z.string(), session: z.string() })
    .partial()
    .optional()
    .describe('The column of each role. In any option, "3" is the third column.'),
  events: z
    .record(z.string(), z.number().min(-1e6).max(1e6))
    .optional()
    .describe("The weight of each type of event in a log. 0 or less is evidence against. Default: by word and rarity."),
  context: names.optional().describe("The context columns; the others are left out. Default: inferred."),
  ignore: names.optional().describe("Columns to leave out. An attribute is `year` or `item.year`."),
  types: z
    .record(z.string(), z.enum(["category", "number", "time", "date", "set", "label", "vector"]))
    .optional()
    .describe("Types by column. A context is a category, a number or a time."),
  missing: names
    .optional()
    .describe("The texts that mean unknown, in place of NA, NULL and the like. As a rating: not rated."),
  dateOrder: z.enum(["dmy", "mdy"]).optional().describe("How to read 03/04/2024, where no date in the column tells."),
  decimal: z.enum([".", ","]).optional().describe("The decimal mark, where no number in the column tells."),
  implicit: z.boolean().optional().describe("Reads the rows as a log, whose rating column, if any, holds weights."),
  skipInvalid: z.boolean().optional().describe("Skips and counts rows with a bad value, where the default is to stop."),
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
