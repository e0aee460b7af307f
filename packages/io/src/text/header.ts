import { InputError } from "@ctxrec/data";
import { fitsRole, isNumber, LIMITS, option, pastLimit, say } from "@ctxrec/data/internal";
import { isBlank, parseRecords } from "./records";

/** How a delimited file is laid out. */
export interface Dialect {
  readonly delimiter: string;
  /** How many records come before the first row of data, empty ones too. */
  readonly skip: number;
  /** Absent where the file has no header. */
  readonly names?: readonly string[];
  readonly width: number;
  /** The first row of data or header. */
  readonly first: readonly string[];
  /** How many lines of text stand above the table. */
  readonly preamble: number;
}

/** In order of preference, since `4,5` may stand between semicolons, and `Action|Comedy` between any of the others. */
const DELIMITERS = ["\t", ";", "::", ",", "|", " "];
const SAMPLE = 100;

interface Line {
  readonly record: number;
  readonly cells: readonly string[];
  readonly filled: number;
}

function firstLines(head: string, delimiter: string): Line[] {
  const { records } = parseRecords(head, delimiter);
  const lines: Line[] = [];
  for (let record = 0; record < records.length && lines.length < SAMPLE; record++) {
    if (isBlank(records[record])) continue;
    const cells = records[record].slice(0, LIMITS.columns + 1).map((cell) => cell.trim());
    lines.push({ record, cells, filled: cells.filter(Boolean).length });
  }
  return lines;
}

/** 2 or more for a line that reads as only a header would: it names an id column, or two roles. */
function roleScore({ cells }: Line): number {
  const names = cells.slice(0, 50).filter((cell) => cell.length < 40);
  const roles = (["user", "item", "rating"] as const).filter((role) => names.some((name) => fitsRole(name, role)));
  const ids = names.filter((name) => /^(user|item)$|id$/i.test(name));
  const hasId = ids.some((name) => name.length === 2 || fitsRole(name, "user") || fitsRole(name, "item"));
  return roles.length + 2 * Number(hasId);
}

/** Numbers or times, which no header has. */
const hasNumbers = ({ cells }: Line) => cells.some((cell) => isNumber(cell) || /^\d{4}-\d\d-\d\d[T ]\d/.test(cell));

/** The header, or the first row of a file without one. Titles and export details above it fill fewer cells. */
function topOf(lines: readonly Line[]): Line {
  const typical = lines.map(({ filled }) => filled).sort((a, b) => a - b)[lines.length >> 1];
  const isFull = ({ filled, cells }: Line) =>
    filled >= typical || (filled > 1 && !cells[0] && filled === cells.length - 1 && filled + 1 >= typical);
  const data = lines.findIndex((line) => line.filled >= typical && hasNumbers(line));
  const above = lines.slice(0, Math.min(data < 0 ? lines.length : data + 1, 20));
  const named = above.filter((line) => line.filled > 1 && roleScore(line) > 1);
  const fullest = named.find((line) => named.every(({ filled }) => filled <= line.filled));
  const top = fullest ?? (lines.find(isFull) as Line);
  // With no header, a first row that has empty cells is still a row.
  const isRow = (line: Line) => line.cells.length === top.cells.length && line.filled > 1 && hasNumbers(line);
  return fullest ?? (hasNumbers(top) ? lines.find(isRow) : undefined) ?? top;
}

function tryDelimiter(head: string, delimiter: string) {
  const lines = firstLines(head, delimiter);
  if (lines.length === 0) return undefined;
  const top = topOf(lines);
  const width = top.cells.length;
  const even = lines.filter(({ cells }) => cells.length === width).length / lines.length;
  const score = roleScore(top);
  const split = width > 1 && (delimiter !== " " || (even === 1 && lines.length > 1 && (score > 3 || hasNumbers(top))));
  const headed = score > 1 || !hasNumbers(top);
  const dialect: Dialect = {
    delimiter,
    skip: top.record + Number(headed),
    names: headed ? top.cells : undefined,
    width,
    first: top.cells,
    preamble: lines.indexOf(top),
  };
  return { dialect, merit: split ? even + Number(score > 1) : 0 };
}

/** Finds the delimiter and the header in a file's first lines. Returns nothing for a file with no text. */
export function findDialect(head: string, name: string, delimiter?: string): Dialect | undefined {
  if (delimiter !== undefined && !/^[\t !#-~]{1,2}$/.test(delimiter))
    throw new InputError(say`${option("delimiter")} takes one or two ASCII characters, or "tab"`);
  const marks = DELIMITERS.filter((mark) => head.includes(mark));
  // A space parts fields only where the first line has one.
  const present = marks.filter((mark) => mark !== " " || /^[^\r\n]* /.test(head));
  const tried = (delimiter ? [delimiter] : present).flatMap((mark) => tryDelimiter(head, mark) ?? []);
  const best = tried.find(({ merit }) => (merit > 0 || delimiter) && tried.every((other) => other.merit <= merit));
  const dialect = (best ?? tryDelimiter(head, "\t"))?.dialect;
  if (dialect && dialect.width > LIMITS.columns)
    throw pastLimit(name, LIMITS.columns, "columns", "Give one rating in each row.");
  return dialect;
}
