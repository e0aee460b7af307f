import { randomLcg, randomNormal } from "d3-random";

export interface Random {
  /** From 0 up to, but never, 1. It can be the `source` of any d3-random distribution. */
  uniform(): number;
  /** Mean 0, standard deviation 1. */
  normal(): number;
  /** A whole number from 0 up to, but never, `count`. */
  below(count: number): number;
  /** Shuffles in place. */
  shuffle<T extends { length: number; [index: number]: unknown }>(array: T): T;
}

/** Folds a 32-bit key into a 32-bit hash, with MurmurHash3's finaliser. */
export function mix(hash: number, key: number): number {
  let bits = (Math.imul(hash, 0x9e3779b1) + 0x7f4a7c15) ^ key;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** An unrelated 32-bit seed for each list of keys: `deriveSeed(seed, "fold", 3)`. */
export function deriveSeed(seed: number, ...keys: readonly (number | string)[]): number {
  let hash = 0;
  for (const key of [seed, ...keys]) {
    const text = String(key);
    for (let k = 0; k < text.length; k++) hash = mix(hash, text.charCodeAt(k));
    hash = mix(hash, -1);
  }
  return hash >>> 0;
}

export function createRandom(seed: number): Random {
  // Neighbouring seeds would start a congruential generator on nearly the same number.
  const uniform = randomLcg(deriveSeed(seed) / 2 ** 32);
  const below = (count: number) => Math.floor(uniform() * count);
  return {
    uniform,
    below,
    normal: randomNormal.source(uniform)(),
    shuffle(array) {
      for (let last = array.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const kept = array[last];
        array[last] = array[other];
        array[other] = kept;
      }
      return array;
    },
  };
}
