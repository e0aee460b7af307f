import { refineFactors } from "./ranker/als";

/** Solves the equations of ranker/als.ts for one member, from zero. `offsets` holds 0 and the number of its partners. */
export function foldIn(
  scratch: usize,
  offsets: usize,
  indices: usize,
  weights: usize,
  partners: usize,
  precision: usize,
  preconditioner: usize,
  factors: usize,
  width: i32,
  ridge: f32,
): void {
  memory.fill(factors, 0, 4 * width);
  refineFactors(
    0,
    1,
    0,
    scratch,
    width,
    offsets,
    indices,
    weights,
    partners,
    precision,
    ridge,
    preconditioner,
    2 * width,
    factors,
  );
}
