import { at, intAt, madd } from "./lib/vector";

/** The rows that are read side by side. */
const GROUP = 8;

function rowAt(table: usize, bytes: usize, rows: usize, k: i32): usize {
  return table + bytes * intAt(rows, k);
}

/** `sums` = Σ `weights[k]` × row `rows[k]`. `width` is a multiple of 32, whose sums stay in registers. */
export function sumRows(table: usize, width: i32, rows: usize, weights: usize, count: i32, sums: usize): void {
  const bytes = at(0, width);
  memory.fill(sums, 0, bytes);
  for (let first = 0; first < count; first += GROUP) {
    const end = min(count, first + GROUP);
    for (let o: usize = 0; o < bytes; o += 128) {
      let a = v128.load(sums + o);
      let b = v128.load(sums + o, 16);
      let c = v128.load(sums + o, 32);
      let d = v128.load(sums + o, 48);
      let e = v128.load(sums + o, 64);
      let f = v128.load(sums + o, 80);
      let g = v128.load(sums + o, 96);
      let h = v128.load(sums + o, 112);
      for (let k = first; k < end; k++) {
        const row = rowAt(table + o, bytes, rows, k);
        const weight = v128.load32_splat(at(weights, k));
        a = madd(weight, v128.load(row), a);
        b = madd(weight, v128.load(row, 16), b);
        c = madd(weight, v128.load(row, 32), c);
        d = madd(weight, v128.load(row, 48), d);
        e = madd(weight, v128.load(row, 64), e);
        f = madd(weight, v128.load(row, 80), f);
        g = madd(weight, v128.load(row, 96), g);
        h = madd(weight, v128.load(row, 112), h);
      }
      v128.store(sums + o, a);
      v128.store(sums + o, b, 16);
      v128.store(sums + o, c, 32);
      v128.store(sums + o, d, 48);
      v128.store(sums + o, e, 64);
      v128.store(sums + o, f, 80);
      v128.store(sums + o, g, 96);
      v128.store(sums + o, h, 112);
    }
  }
}
