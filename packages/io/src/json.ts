import { checkSize, InputError, pastLimit, type Table, tableBuilder } from "@ctxrec/data";
import { type Chunks, FILE_LIMITS, wholeText } from "./bytes";
import { Places } from "./places";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** As JSON.parse, but an integer too long for a double becomes a string, so that an id keeps every digit. */
export function parseJson(text: string, place: string): unknown {
  try {
    if (!/\d{16}/.test(text)) return JSON.parse(text);
    return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token)));
  } catch (error) {
    throw new InputError(`${place}: is not valid JSON (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
}

const isRowList = (value: unknown): value is unknown[] => Array.isArray(value) && value[0]?.constructor === Object;

/** An array of rows, an object that wraps one such array, or a single row. */
function rowsIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  const lists = Object.values(value ?? {}).filter(isRowList);
  return lists.length === 1 ? lists[0] : [value];
}

async function readDocument(chunks: Chunks<string>, name: string): Promise<Table> {
  const builder = tableBuilder(name);
  for (const row of rowsIn(parseJson(await wholeText(chunks, name), name))) builder.add(row);
  return builder.finish();
}

async function readLines(chunks: Chunks<string>, name: string): Promise<Table> {
  const places = new Places();
  const builder = tableBuilder(name, places.locator());
  let [size, line, rest] = [0, 0, ""];
  function add(text: string) {
    line++;
    if (!text.trim()) return;
    places.add(size++, line);
    builder.add(parseJson(text, `${name} line ${line}`));
  }
  for await (const chunk of chunks) {
    const lines = /[\r\n]/.test(chunk) ? (rest + chunk).split(/\r?\n|\r(?!$)/) : [rest + chunk];
    rest = lines.pop() as string;
    lines.forEach(add);
    checkSize(name, line / 4, 1);
    if (rest.length > FILE_LIMITS.rowBytes)
      throw pastLimit(`${name} line ${line + 1}`, FILE_LIMITS.rowBytes, "bytes in a row", "Put one row on each line.");
  }
  add(rest);
  return builder.finish();
}

/** JSON or JSON Lines, as the start of the text tells. */
export const readJson = (chunks: Chunks<string>, name: string, start: string): Promise<Table> =>
  /^\s*\{[^\r\n]*\}\s*[\r\n]\s*\{/.test(start) ? readLines(chunks, name) : readDocument(chunks, name);
