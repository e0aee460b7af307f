/** Where the rows end that agree with this one in all the columns. It reads no further in any of them. */
export function endOfRun(columns: readonly Int32Array[], from: number): number {
  const { length } = columns[0];
  for (let to = from + 1; to < length; to++)
    for (let k = 0; k < columns.length; k++) if (columns[k][to] !== columns[k][from]) return to;
  return length;
}
