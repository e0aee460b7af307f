import { parseNumber } from "./numbers";

const LIST = /^\[(.*)\]$/s;
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^,\s][^,]*/g;

function unquote(entry: string): string {
  if (!/^(".*"|'.*')$/s.test(entry)) return entry;
  return entry.slice(1, -1).replace(/\\(.)/g, (_, escaped) => ("nrt".includes(escaped) ? " " : escaped));
}

/** The values in `Action|Comedy`, or in a list as JSON or Python writes it. */
export function splitSet(text: string, separator: string): string[] {
  const list = LIST.exec(text.trim());
  const entries = list ? (list[1].match(QUOTED) ?? []).map(unquote) : text.split(separator);
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** In a list, values turn up in different places. In `Paris, France` and `1,000 - 5,000` each keeps its own. */
function valuesMove(texts: readonly string[], separator: string): boolean {
  const lists = texts.filter((text) => !/\d,\d{3}/.test(text)).map((text) => splitSet(text, separator));
  const firsts = new Set(lists.map(([first]) => first));
  const several = lists.filter((list) => list.length > 1);
  const moving = several.filter((list) => list.slice(1).some((value) => firsts.has(value)));
  return several.length >= 0.1 * texts.length && moving.length > 0.3 * several.length;
}

/** What parts the values in these texts, if they are sets. */
export function setSeparator(texts: readonly string[]): string | undefined {
  if (texts.length > 0 && texts.every((text) => LIST.test(text))) return "|";
  if (texts.filter((text) => text.includes("|")).length > 0.01 * texts.length) return "|";
  return [";", ","].find((separator) => valuesMove(texts, separator));
}

/** The numbers in `[0.1, 0.2]`, or as NumPy prints it, `[0.1 0.2]`. Undefined for any other text. */
export function parseVector(text: string): number[] | undefined {
  const numbers = LIST.exec(text.trim())?.[1]
    .match(/[^\s,"]+/g)
    ?.map((entry) => parseNumber(entry));
  return numbers?.some(Number.isNaN) ? undefined : numbers;
}
