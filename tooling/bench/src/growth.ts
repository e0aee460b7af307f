import { TASKS, type Timing } from "./case";

/** Follows each line of the table from size to size. */
export class Growth {
  private readonly last = new Map<string, { rows: number; timing: Timing }>();

  /** Each task's time, and then the memory, over those at the line's last size. Nothing for its first size. */
  since(line: string, rows: number, timing: Timing): { times: number; ratios: (number | undefined)[] } | undefined {
    const before = this.last.get(line);
    this.last.set(line, { rows, timing });
    if (!before) return undefined;
    const [now, then] = [timing, before.timing].map(({ ms, megabytes }) => [
      ...TASKS.map((task) => ms[task]),
      megabytes,
    ]);
    return { times: rows / before.rows, ratios: now.map((figure, k) => figure && then[k] && figure / then[k]) };
  }
}
