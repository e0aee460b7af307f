/** The bits that name k of n things (Quinlan 1995). */
function subsetBits(n: number, k: number): number {
  return k <= 0 || k >= n ? 0 : k * Math.log2(n / k) + (n - k) * Math.log2(n / (n - k));
}

/** The bits for a rule, halved because tests are redundant (Cohen 1995). */
export function ruleBits(tests: number, possible: number): number {
  return (Math.log2(tests) + subsetBits(possible, tests)) / 2;
}

export interface Counts {
  readonly positives: number;
  readonly negatives: number;
}

/** The bits that name the errors. A negative example weighs `lossRatio` positive ones, and the total weight stays. */
export function errorBits(covered: Counts, all: Counts, lossRatio: number): number {
  const weight = (all.positives + all.negatives) / (all.positives + lossRatio * all.negatives);
  const falsePositives = lossRatio * covered.negatives;
  const falseNegatives = all.positives - covered.positives;
  const trueNegatives = lossRatio * (all.negatives - covered.negatives);
  return (
    weight *
    (subsetBits(covered.positives + falsePositives, falsePositives) +
      subsetBits(trueNegatives + falseNegatives, falseNegatives))
  );
}
