import { at, floatAt } from "./vector";

/** Adds to an item's sum. Lists the item after the first `size` if it is new, and returns how many there then are. */
export function touch(sums: usize, touched: usize, size: i32, item: i32, weight: f32): i32 {
  const before = floatAt(sums, item);
  store<f32>(at(sums, item), before + weight);
  store<i32>(at(touched, size), item);
  return size + i32(reinterpret<i32>(before) === 0);
}
