import { addScaled, addTo, at, floatAt, intAt, madd } from "./lib/vector";

/** `sums` = Σ `weights[k]` × row `rows[k]`. Four rows at a time, so that a sum is read and written less often. */
export function sumRows(table: usize, width: i32, rows: usize, weights: usize, count: i32, sums: usize): void {
  const bytes = at(0, width);
  memory.fill(sums, 0, bytes);
  let k = 0;
  for (; k + 3 < count; k += 4) {
    const a = table + bytes * intAt(rows, k);
    const b = table + bytes * intAt(rows, k + 1);
    const c = table + bytes * intAt(rows, k + 2);
    const d = table + bytes * intAt(rows, k + 3);
    const wa = v128.load32_splat(at(weights, k));
    const wb = v128.load32_splat(at(weights, k + 1));
    const wc = v128.load32_splat(at(weights, k + 2));
    const wd = v128.load32_splat(at(weights, k + 3));
    for (let o: usize = 0; o < bytes; o += 16) {
      const first = madd(wa, v128.load(a + o), f32x4.mul(wb, v128.load(b + o)));
      addTo(sums + o, madd(wc, v128.load(c + o), madd(wd, v128.load(d + o), first)));
    }
  }
  for (; k < count; k++) addScaled(sums, floatAt(weights, k), table + bytes * intAt(rows, k), bytes);
}
