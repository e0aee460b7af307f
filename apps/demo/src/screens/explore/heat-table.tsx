import { counted } from "@ctxrec/data/internal";
import type { CSSProperties, KeyboardEvent } from "react";
import { Notice } from "../../ui/status";
import { formatNumber, formatRating } from "../../words/format";
import type { HeatMap, Side, Slice, Tally } from "../../worker/heat-map";
import { axisInWords } from "./views";

export type Measure = keyof Tally;

const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The table is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent<HTMLTableElement>) {
  const cell = (event.target as HTMLElement).closest<HTMLTableCellElement>("td, th");
  if (!cell || !STEPS[event.key]) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  const { rowIndex } = cell.parentElement as HTMLTableRowElement;
  event.currentTarget.rows[rowIndex + down]?.cells[cell.cellIndex + across]?.querySelector("button")?.focus();
}

/** Headings wrap between words, so a column must be as wide as its longest, within reason. */
const longestWord = ({ shown }: Side) =>
  Math.min(16, Math.max(...shown.flatMap(({ label }) => label.split(/[\s-]/).map((word) => word.length))));

interface Props {
  map: HeatMap;
  measure: Measure;
  noun: string;
  scale: readonly [min: number, max: number];
  onDrill: (slices: readonly Slice[]) => void;
}

export function HeatTable({ map: { rows, columns, cells }, measure, noun, scale, onDrill }: Props) {
  const values = cells.flat().flatMap((cell) => cell?.[measure] ?? []);
  if (values.length === 0) return <Notice title={`No ${noun}s lie here`}>Choose other rows or columns.</Notice>;
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const show = (value: number) => (measure === "mean" ? formatRating(value, scale) : formatNumber(value));
  const heatOf = (value: number) => (most > least ? ((value - least) / (most - least)) ** 1.8 : 0.4);

  const heading = (slice: Slice, scope: "row" | "col", isFirst = false) => (
    <th key={slice.value} scope={scope}>
      <button type="button" title={slice.label} tabIndex={isFirst ? 0 : -1} onClick={() => onDrill([slice])}>
        {slice.label}
      </button>
    </th>
  );
  const total = (tally: Slice & Tally) => (
    <td key={tally.value} className="total" title={counted(tally.count, noun)}>
      {show(tally[measure])}
    </td>
  );
  const cell = (tally: Tally | undefined, row: Slice, column: Slice) => (
    <td key={column.value}>
      <button
        type="button"
        tabIndex={-1}
        aria-disabled={!tally}
        style={tally && ({ "--heat": heatOf(tally[measure]) } as CSSProperties)}
        title={`${row.label}, ${column.label}: ${counted(tally?.count ?? 0, noun)}`}
        onClick={() => tally && onDrill([row, column])}
      >
        {tally ? show(tally[measure]) : "·"}
      </button>
    </td>
  );

  return (
    <>
      <div className="scroll">
        <table
          className="heat"
          data-dense={rows.shown.length > 10}
          onKeyDown={moveFocus}
          style={{ "--columns": columns.shown.length, "--letters": longestWord(columns) } as CSSProperties}
        >
          <thead>
            <tr>
              <td />
              {columns.shown.map((column) => heading(column, "col"))}
              <th className="total">all</th>
            </tr>
          </thead>
          <tbody>
            {rows.shown.map((row, r) => (
              <tr key={row.value}>
                {heading(row, "row", r === 0)}
                {columns.shown.map((column, c) => cell(cells[r][c], row, column))}
                {total(row)}
              </tr>
            ))}
            <tr>
              <th className="total">all</th>
              {columns.shown.map(total)}
            </tr>
          </tbody>
        </table>
      </div>
      <div className="legend">
        <span>
          {[rows, columns]
            .filter(({ hidden }) => hidden > 0)
            .map(
              ({ axis, shown, hidden }) =>
                `The ${shown.length} commonest of ${counted(shown.length + hidden, "value")} of ${axisInWords(axis)}. `,
            )}
        </span>
        {show(least)} <i /> {show(most)}
      </div>
    </>
  );
}
