import type { Table } from "@ctxrec/data";

/** The line of each row, kept as the few rows at which blank lines or line breaks in quotes have shifted the count. */
export class Places {
  private readonly rows: number[] = [];
  private readonly shifts: number[] = [];
  private shift = 0;

  add(row: number, line: number): void {
    if (line - row === this.shift) return;
    this.shift = line - row;
    this.rows.push(row);
    this.shifts.push(this.shift);
  }

  locator(unit = "line"): Table["locate"] {
    return (row) => `${unit} ${row + this.shifts[this.rows.findLastIndex((first) => first <= row)]}`;
  }
}
