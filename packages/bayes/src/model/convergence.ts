import { mean, sampleVariance } from "simple-statistics";

/** Each chain is cut in two, so that drift within one shows too. */
function halves(chains: readonly Float32Array[]): number[][] {
  const length = Math.floor(chains[0].length / 2);
  return chains.flatMap((chain) => [[...chain.subarray(0, length)], [...chain.subarray(chain.length - length)]]);
}

/**
 * Split R-hat and the effective sample size, as in Gelman and others, Bayesian Data Analysis, sections 11.4 and 11.5.
 */
export function convergence(chains: readonly Float32Array[]): { rHat: number; ess: number } | undefined {
  const parts = halves(chains);
  const { length } = parts[0];
  if (length < 2) return undefined;
  const within = mean(parts.map((part) => sampleVariance(part)));
  if (!(within > 0)) return undefined;
  const pooled = (within * (length - 1)) / length + sampleVariance(parts.map((part) => mean(part)));
  const correlation = (lag: number) =>
    1 - mean(parts.flatMap((part) => part.slice(lag).map((value, k) => (value - part[k]) ** 2))) / (2 * pooled);
  let time = -1;
  for (let lag = 0; lag + 1 < length; lag += 2) {
    const pair = correlation(lag) + correlation(lag + 1);
    if (pair < 0) break;
    time += 2 * pair;
  }
  return { rHat: Math.sqrt(pooled / within), ess: (parts.length * length) / Math.max(1, time) };
}
