// Scores one question's items. lib/network.ts has the equation.
import { forward, scaleInputs } from "./lib/network";

export function score(
  x: usize,
  inputs: i32,
  count: i32,
  scaling: usize,
  width: i32,
  parameters: usize,
  hidden: usize,
  scores: usize,
): void {
  scaleInputs(x, inputs, count, scaling);
  forward(x, inputs, count, width, parameters, hidden, scores);
}
