import type { Random } from "@ctxrec/stats";

const NAMES = "ana ben chen dara eli fay gus hana ivo jo kai lea max nia omar pia raj sam tess uma".split(" ");

/** ana, ben, …, uma, ana2, ben2, … */
export const nameOf = (index: number): string =>
  NAMES[index % NAMES.length] + (index < NAMES.length ? "" : Math.floor(index / NAMES.length) + 1);

export const pick = <T>(random: Random, among: readonly T[]): T => among[random.below(among.length)];
