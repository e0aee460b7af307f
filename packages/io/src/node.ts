import { open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import {
  type Dataset,
  type DatasetOptions,
  extendDataset,
  InputError,
  type Reading,
  type Rows,
  type Space,
  type Table,
} from "@ctxrec/data";
import { buildDataset, checkOptions, pastLimit, schemaOptions } from "@ctxrec/data/internal";
import * as z from "zod";
import { FILE_LIMITS, wholeText } from "./bytes";
import { type ParseOptions, parseTable } from "./parse";
import { decode } from "./text/decode";
import { parseJson } from "./text/json";

/** The fields of a schema file: those of `dataset()`, with paths for tables, and how to parse the files. @internal */
export const fileOptions = z.strictObject({
  ...schemaOptions.shape,
  users: z.string().optional().describe("The attribute table of the users."),
  items: z.string().optional().describe("The attribute table of the items."),
  attributes: z.record(z.string(), z.string()).optional().describe("Attribute tables, by the name of a context."),
  encoding: z
    .string()
    .optional()
    .describe("The encoding of text files that have no byte-order mark, such as `windows-1252`."),
  delimiter: z.string().optional().describe("The rating file's separator, such as `tab`."),
  sheet: z.string().optional().describe("The sheet of a workbook that holds the ratings."),
});

type FileOptions = z.output<typeof fileOptions>;

export interface ReadOptions extends FileOptions {
  /** The path of a JSON file of these options. Those given here overrule it. */
  readonly schema?: string;
}

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "is a folder, not a file",
  EACCES: "permission denied",
};

function unreadable(path: string, cause: unknown): InputError {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  return new InputError(`${path}: ${PROBLEMS[code] ?? message}`, { cause });
}

async function* fileChunks(path: string): AsyncIterable<Uint8Array> {
  try {
    const file = await open(path);
    try {
      if ((await file.stat()).size > FILE_LIMITS.streamedBytes)
        throw pastLimit(path, FILE_LIMITS.streamedBytes, "bytes", "Use a sample, or fewer columns.");
      for (;;) {
        const { buffer, bytesRead } = await file.read(new Uint8Array(1 << 20));
        if (bytesRead === 0) return;
        yield buffer.subarray(0, bytesRead);
      }
    } finally {
      await file.close();
    }
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(path, error);
  }
}

/** A file of any supported format, or standard input for `-`. */
export function readTable(path: string, options: ParseOptions = {}): Promise<Table> {
  if (path === "-") return parseTable(process.stdin, { name: "standard input", ...options });
  return parseTable(fileChunks(path), { name: path, ...options });
}

/** A small text file, decoded as a table would be. @internal */
export async function readText(path: string, encoding?: string): Promise<string> {
  return wholeText(decode(fileChunks(path), path, encoding), path);
}

/** The paths in a schema file start from its folder. */
async function readSchema(path: string): Promise<FileOptions> {
  const schema = checkOptions(path, fileOptions, parseJson(await readText(path), path));
  const from = (file: string) => resolve(dirname(path), file);
  const attributes = Object.fromEntries(
    Object.entries(schema.attributes ?? {}).map(([name, file]) => [name, from(file)]),
  );
  return {
    ...schema,
    users: schema.users && from(schema.users),
    items: schema.items && from(schema.items),
    attributes,
  };
}

/** The options, over those of the schema file that they name. @internal */
export async function withSchemaFile({ schema, ...rest }: ReadOptions): Promise<FileOptions> {
  const defined = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
  const given = checkOptions("dataset", fileOptions, defined, ["schema"]);
  if (schema === undefined) return given;
  const saved = await readSchema(schema);
  return {
    ...saved,
    ...given,
    columns: { ...saved.columns, ...given.columns },
    types: { ...saved.types, ...given.types },
    events: (saved.events || given.events) && { ...saved.events, ...given.events },
    attributes: { ...saved.attributes, ...given.attributes },
  };
}

/** A rating file, if there is one, and the options with each attribute file read. @internal */
export async function readTables(path: string | undefined, options: ReadOptions): Promise<[Rows, DatasetOptions]> {
  const { users, items, attributes = {}, encoding, delimiter, sheet, ...schema } = await withSchemaFile(options);
  if ([path, users, items, ...Object.values(attributes)].filter((file) => file === "-").length > 1)
    throw new InputError("only one table can come from standard input");
  // In a workbook of several sheets, the attributes are on the sheet named for them.
  const read = (file: string, sheet: string) => readTable(file, { encoding, sheet, holdsAttributes: true });
  const ratings = path === undefined ? [] : await readTable(path, { encoding, delimiter, sheet });
  const described: [string, Table][] = [];
  for (const [name, file] of Object.entries(attributes)) described.push([name, await read(file, name)]);
  return [
    ratings,
    {
      ...schema,
      users: users ? await read(users, "users") : undefined,
      items: items ? await read(items, "items") : undefined,
      attributes: Object.fromEntries(described),
    },
  ];
}

/** A rating file, with any attribute files, into a Dataset that also says how it was read. */
export async function readDataset(path: string, options: ReadOptions = {}): Promise<Dataset & Reading> {
  const reading = buildDataset(...(await readTables(path, options)));
  return { ...reading.data, ...reading };
}

/** A file of new ratings, read against an existing space. See `extendDataset`. @internal */
export async function readExtension(space: Space, path: string, options: ReadOptions = {}): Promise<Reading> {
  return extendDataset(space, ...(await readTables(path, options)));
}
