import { Overlay } from "@ctxrec/stats";
import { sumOf } from "@ctxrec/stats/internal";

/** For each table, the votes for each item. */
export type Tables = Map<number, Map<number, number>>;

export function addTo(tables: Tables, table: number, item: number, votes: number): void {
  const own = tables.get(table) ?? new Map<number, number>();
  tables.set(table, own.set(item, (own.get(item) ?? 0) + votes));
}

/** Three columns, with a row for each item that has votes in a table. */
export interface SavedCounts {
  readonly tables: Int32Array;
  readonly items: Int32Array;
  readonly votes: Float64Array;
}

/** What is left of votes that were taken back, as a share of them, is rounding. */
const ROUNDING = 1e-9;

/** The votes that were fitted, under those that updates have changed. */
export class Counts {
  constructor(
    private readonly base: Tables,
    private readonly totals = new Map([...base].map(([table, own]) => [table, sumOf([...own.values()])])),
    private readonly changed = new Overlay<{ total: number; votes: Overlay<number> }>(),
  ) {}

  static from({ tables, items, votes }: SavedCounts): Counts {
    const base: Tables = new Map();
    for (let k = 0; k < votes.length; k++) addTo(base, tables[k], items[k], votes[k]);
    return new Counts(base);
  }

  of(table: number, item: number): number {
    return this.changed.get(table)?.votes.get(item) ?? this.base.get(table)?.get(item) ?? 0;
  }

  total(table: number): number {
    return this.changed.get(table)?.total ?? this.totals.get(table) ?? 0;
  }

  plus(changes: Tables): Counts {
    let { changed } = this;
    for (const [table, own] of changes) {
      let [total, votes] = [this.total(table), changed.get(table)?.votes ?? new Overlay<number>()];
      for (const [item, change] of own) {
        const before = this.of(table, item);
        const after = before + change > before * ROUNDING ? before + change : 0;
        votes = votes.with(item, after);
        total += after - before;
      }
      changed = changed.with(table, { total: Math.max(0, total), votes });
    }
    return new Counts(this.base, this.totals, changed);
  }

  save(factor = 1): SavedCounts {
    const all: Tables = new Map([...this.base].map(([table, own]) => [table, new Map(own)]));
    this.changed.forEach(({ votes }, table) => {
      const own = all.get(table) ?? new Map<number, number>();
      votes.forEach((count, item) => {
        own.set(item, count);
      });
      all.set(table, own);
    });
    const [tables, items, votes]: number[][] = [[], [], []];
    for (const [table, own] of all) {
      for (const [item, count] of own) {
        if (count * factor === 0) continue;
        tables.push(table);
        items.push(item);
        votes.push(count * factor);
      }
    }
    return { tables: Int32Array.from(tables), items: Int32Array.from(items), votes: Float64Array.from(votes) };
  }
}
