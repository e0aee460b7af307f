import { InputError, type Table } from "@ctxrec/data";
import { checkSize, pastLimit, tableBuilder } from "@ctxrec/data/internal";
import { parse } from "lossless-json";
import { type Chunks, FILE_LIMITS, peekText, wholeText } from "../bytes";
import { withoutRecordLists } from "../record-lists";
import { Places } from "./places";

const LONG_INTEGER = /(?<![\d.])\d{16,}(?![\d.eE])/;

const parseNumber = (text: string) => (LONG_INTEGER.test(text) ? text : Number(text));

/** As JSON.parse, but an integer too long for a double becomes a string, so that an id keeps every digit. */
export function parseJson(text: string, place: string): unknown {
  try {
    if (!LONG_INTEGER.test(text)) return JSON.parse(text);
    return parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue });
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

/** JSON, or JSON Lines where the first line is a whole object and another follows. */
export async function readJson(chunks: Chunks<string>, name: string): Promise<Table> {
  const { head, all } = await peekText(chunks, FILE_LIMITS.rowBytes);
  const read = /^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{/.test(head) ? readLines : readDocument;
  return withoutRecordLists(await read(all, name));
}
