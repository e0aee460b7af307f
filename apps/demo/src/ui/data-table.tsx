import type { Row } from "@ctxrec/core";
import { useState } from "react";
import { formatFor, inWords } from "../words/format";

const FIRST_ROWS = 20;
const MORE_ROWS = 200;

function columnOf(name: string, rows: readonly Row[]) {
  const values = rows.map((row) => row[name]);
  const numbers = values.filter((value) => typeof value === "number");
  const format = formatFor(numbers);
  return {
    name,
    look: numbers.length > 0 ? "number" : values.some((value) => String(value).length > 28) ? "prose" : undefined,
    textOf: (value: Row[string]) => (typeof value === "number" ? format(value) : value),
  };
}

/** Any rows, under the names of their fields. */
export function DataTable({ label, rows }: { label: string; rows: readonly Row[] }) {
  const [length, setLength] = useState(FIRST_ROWS);
  const shown = rows.slice(0, length);
  const columns = [...new Set(shown.flatMap(Object.keys))].map((name) => columnOf(name, shown));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
      <section className="scroll" aria-label={label} tabIndex={0}>
        <table className="data">
          <thead>
            <tr>
              {columns.map(({ name, look }) => (
                <th key={name} className={look}>
                  {inWords(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...shown.entries()].map(([place, row]) => (
              <tr key={place}>
                {columns.map(({ name, look, textOf }) => (
                  <td key={name} className={look}>
                    {textOf(row[name])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {rows.length > length && (
        <button type="button" className="link" onClick={() => setLength(length + MORE_ROWS)}>
          Show {Math.min(MORE_ROWS, rows.length - length)} more
        </button>
      )}
    </>
  );
}
