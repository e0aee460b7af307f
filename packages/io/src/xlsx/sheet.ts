import { pastLimit } from "@ctxrec/data/internal";
import { FILE_LIMITS } from "../bytes";
import type { CellText } from "./cells";
import { type Attributes, visit } from "./xml";

/** From A1 to the farthest cell that is filled, with holes for empty rows and cells. */
export interface Grid {
  readonly rows: (string[] | undefined)[];
  readonly width: number;
}

const MAX_ROWS = 1 << 20;
const LONG = /^\d{16,}$/;

/** `B3` is row 2 and column 1. */
function placeOf(reference: string): [row: number, column: number] {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(reference) ?? [];
  if (!letters) throw new Error(`there is no cell ${reference}`);
  return [Number(digits) - 1, [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1];
}

/** A value that spans rows belongs to each. One that spans columns, as a title does, stays in the first. */
function fillMerged({ rows }: Grid, ranges: readonly string[]): void {
  for (const range of ranges) {
    const [first, last = first] = range.split(":");
    const [[top, column], [bottom]] = [placeOf(first), placeOf(last)];
    const value = rows[top]?.[column];
    for (let row = top + 1; value && row <= bottom; row++) {
      const cells = rows[row];
      if (!cells || cells[column] === value) break;
      cells[column] = value;
    }
  }
}

/** Excel keeps 15 digits of a number and writes zeros for the rest. With an exponent, `data` knows it for a rounded id. */
function markRounded({ rows }: Grid, column: number): void {
  const long = rows.filter((cells) => LONG.test(cells?.[column] ?? "")) as string[][];
  if (long.every((cells) => /^\d{15}0+$/.test(cells[column])))
    for (const cells of long) cells[column] = Number(cells[column]).toExponential(14).toUpperCase();
}

export function readGrid(part: Uint8Array | undefined, cellText: CellText, name: string): Grid {
  const rows: Grid["rows"] = [];
  const merged: string[] = [];
  const withLongNumbers = new Set<number>();
  let [row, column, width] = [-1, -1, 0];
  let cell: Attributes = {};
  visit(part, {
    // A row or a cell need not give its place, and then follows the one before.
    open(tag, attributes) {
      if (tag === "row") [row, column] = [Number(attributes().r ?? row + 2) - 1, -1];
      else if (tag === "mergeCell") merged.push(attributes().ref ?? "");
      else if (tag === "c") {
        cell = attributes();
        [row, column] = cell.r ? placeOf(cell.r) : [row, column + 1];
      }
    },
    close(tag, value) {
      const text = tag === "c" && cellText(cell, value);
      if (!text) return;
      width = Math.max(width, column + 1);
      // One stray cell would make a table of gigabytes.
      if (row >= MAX_ROWS || Math.max(rows.length, row + 1) * width > FILE_LIMITS.workbookCells)
        throw pastLimit(name, FILE_LIMITS.workbookCells, "cells", "Delete stray cells, or save it as CSV.");
      if ((cell.t ?? "n") === "n" && LONG.test(text)) withLongNumbers.add(column);
      const cells = rows[row] ?? [];
      cells[column] = text;
      rows[row] = cells;
    },
  });
  const grid = { rows, width };
  for (const column of withLongNumbers) markRounded(grid, column);
  fillMerged(grid, merged);
  return grid;
}
