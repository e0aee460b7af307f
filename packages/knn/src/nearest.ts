/** Keeps the rows of least cost, in a heap with the costliest on top. Of equal costs, the first offered stays. */
export class Nearest {
  readonly rows: Int32Array;
  readonly costs: Float64Array;
  size = 0;
  /** The cost that a row must be under to get in. */
  bound = Infinity;

  constructor(private readonly capacity: number) {
    this.rows = new Int32Array(capacity);
    this.costs = new Float64Array(capacity);
  }

  clear(): void {
    this.size = 0;
    this.bound = Infinity;
  }

  /** Takes a row whose cost is under `bound`. */
  add(row: number, cost: number): void {
    if (this.size === this.capacity) this.sink(0, row, cost);
    else {
      this.rows[this.size] = row;
      this.costs[this.size++] = cost;
      if (this.size < this.capacity) return;
      for (let at = (this.size >> 1) - 1; at >= 0; at--) this.sink(at, this.rows[at], this.costs[at]);
    }
    this.bound = this.costs[0];
  }

  private sink(from: number, row: number, cost: number): void {
    const { rows, costs, size } = this;
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size) child += +(costs[child + 1] > costs[child]);
      if (costs[child] <= cost) break;
      rows[at] = rows[child];
      costs[at] = costs[child];
      at = child;
    }
    rows[at] = row;
    costs[at] = cost;
  }
}
