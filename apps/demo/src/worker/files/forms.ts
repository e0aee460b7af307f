import type { Table } from "@ctxrec/data";
import { schemaOptions } from "@ctxrec/data/internal";
import { type OpenFile, RATINGS } from "../../files/list";
import { type Form, formOf, type JsonSchema } from "../catalogue";

const TEXT: Form = {
  encoding: { type: "string", default: "UTF-8", description: "Such as windows-1252" },
  delimiter: { type: "string", description: "One or two characters, or tab" },
};

const HINTS: Readonly<Record<string, string>> = {
  columns: "Which column is the user, the item and so on",
  types: "What each column holds",
  events: "The weight of each type of event, such as view=1, purchase=5",
  context: "The columns that are contexts",
  ignore: "Columns to leave out",
  missing: "The texts that mean unknown",
  dateOrder: "Whether 03/04/2024 has the day or the month first",
  decimal: "The decimal mark",
  implicit: "Read a log, whose rating column holds counts",
  skipInvalid: "Skip and count rows with a bad value",
};

/** The other options of the ratings speak for every table. */
const ATTRIBUTE_OPTIONS = ["types", "ignore"];

const choiceFor = (names: readonly string[], choices: JsonSchema["enum"]): JsonSchema => ({
  properties: Object.fromEntries(names.map((name) => [name, { enum: choices }])),
});

/** The options that apply to a file, with its own columns to choose from. */
export function formFor({ role, options }: OpenFile, isText: boolean, table?: Table): Form {
  const format = isText ? TEXT : {};
  if (!table) return format;
  const all = formOf(schemaOptions);
  const names = table.columns.map(({ name }) => name);
  const own: Form = {
    ...all,
    columns: choiceFor(
      Object.keys(all.columns.properties ?? {}),
      table.headerless ? names.map((_, k) => String(k + 1)) : names,
    ),
    types: choiceFor(
      [...names, ...Object.keys(options.types ?? {})],
      (all.types.additionalProperties as JsonSchema).enum,
    ),
  };
  const offered = Object.keys(HINTS).filter((name) => role === RATINGS || ATTRIBUTE_OPTIONS.includes(name));
  return {
    ...Object.fromEntries(offered.map((name) => [name, { ...own[name], description: HINTS[name] }])),
    ...format,
  };
}
