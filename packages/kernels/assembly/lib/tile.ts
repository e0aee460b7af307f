import { addTo, madd } from "./vector";

/**
 * Adds to a 4 × 8 tile of C the sum over `depth` steps of a column of A times a row of B. All strides are in bytes.
 * Eight sums and three operands stay in registers.
 */
export function addTile(
  c: usize,
  cRow: usize,
  a: usize,
  aRow: usize,
  aStep: usize,
  b: usize,
  bStep: usize,
  depth: i32,
): void {
  let p0 = f32x4.splat(0);
  let p1 = p0;
  let q0 = p0;
  let q1 = p0;
  let r0 = p0;
  let r1 = p0;
  let s0 = p0;
  let s1 = p0;
  const end = b + bStep * depth;
  do {
    const low = v128.load(b);
    const high = v128.load(b, 16);
    let x = v128.load32_splat(a);
    p0 = madd(x, low, p0);
    p1 = madd(x, high, p1);
    x = v128.load32_splat(a + aRow);
    q0 = madd(x, low, q0);
    q1 = madd(x, high, q1);
    x = v128.load32_splat(a + 2 * aRow);
    r0 = madd(x, low, r0);
    r1 = madd(x, high, r1);
    x = v128.load32_splat(a + 3 * aRow);
    s0 = madd(x, low, s0);
    s1 = madd(x, high, s1);
    a += aStep;
    b += bStep;
  } while (b < end);
  addTo(c, p0);
  addTo(c + 16, p1);
  addTo(c + cRow, q0);
  addTo(c + cRow + 16, q1);
  addTo(c + 2 * cRow, r0);
  addTo(c + 2 * cRow + 16, r1);
  addTo(c + 3 * cRow, s0);
  addTo(c + 3 * cRow + 16, s1);
}
