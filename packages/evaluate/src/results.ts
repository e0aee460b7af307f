// What `evaluate` returns. Plain data throughout, so it can cross to another thread or be saved as JSON.
import type { Spec } from "@ctxrec/core";

export interface ConfidenceInterval {
  readonly low: number;
  readonly high: number;
}

/** A difference in the leading metric, with its 95% interval where there are enough users for one. */
export interface Difference {
  readonly value: number;
  readonly interval?: ConfidenceInterval;
  /** Whether the evidence shows it to be above zero. */
  readonly significant: boolean;
}

/** How much better an estimator does than itself without context. Positive is better, whatever the metric. */
export interface Gain extends Difference {
  readonly without: number;
}

/** A method's place by one metric. */
export interface Placing {
  /** The estimator's id, with the options that tell it from others of that id. */
  readonly estimator: string;
  /** The ranker that orders its lists. */
  readonly ranker?: string;
  /** A method above it with the very same answers, as a wrapper may have. */
  readonly sameAs?: string;
  /** The metric's own 95% interval. */
  readonly interval?: ConfidenceInterval;
  /** How far it trails the leader, on the same users. */
  readonly behind?: Difference;
}

export interface Leaderboard {
  readonly metric: MetricHeading;
  /** What the metric judges, where that is one of these. */
  readonly purpose?: "estimates" | "lists";
  /** Best first, without the methods to which the metric does not apply. */
  readonly placings: readonly (Placing & { readonly value: number })[];
  /** Which method to use, in a sentence. */
  readonly advice: string;
}

/** Its place is by the leading metric. */
export interface MethodResult extends Placing {
  /** By metric id. Null where a metric does not apply. */
  readonly metrics: Readonly<Record<string, number | null>>;
  /** The metrics of its lists without the list options, where any were given. */
  readonly plainLists?: MethodResult["metrics"];
  /** Why there are no values, or why one is missing. */
  readonly error?: string;
  /** Absent where its answers do not depend on the context. */
  readonly gain?: Gain;
  readonly calibration?: readonly { readonly estimate: number; readonly rating: number; readonly rows: number }[];
  readonly precisionRecall?: readonly { readonly recall: number; readonly precision: number }[];
}

/** The z-test for two proportions. `first` has the higher, and `p` is corrected for the metric's number of pairs. */
export interface ZTest {
  readonly metric: string;
  readonly first: string;
  readonly second: string;
  readonly z: number;
  readonly p: number;
}

export interface SegmentResult {
  /** `companion`, `timestamp: weekday`, `how many rows the user has`. */
  readonly level: string;
  readonly value: string;
  readonly cases: number;
  readonly metric: number;
  /** The same estimator without context. */
  readonly without?: number;
}

export interface SplitResult {
  readonly name: string;
  /** How the rows were parted. */
  readonly method: string;
  /** What its results mean. */
  readonly question: string;
  readonly folds: number;
  readonly testRows: number;
  /** What the list metrics were measured on. */
  readonly lists?: string;
  /** Which method to use for estimates, and which for lists. */
  readonly advice: string;
  /** What the list options cost and gain, where any were given. */
  readonly listOptions?: string;
  /** By the leading metric, and then by RMSE or NDCG for the purpose that it leaves out. */
  readonly leaderboards: readonly Leaderboard[];
  /** Best first. */
  readonly results: readonly MethodResult[];
  /** For each metric, those against its best estimator come first. */
  readonly zTests: readonly ZTest[];
  /** The contexts that the gains are about. Time is among them only where the split follows it. */
  readonly testedContexts: readonly string[];
  /** The gain from each context alone, for the best estimator that uses context. */
  readonly contexts?: { readonly estimator: string; readonly gains: readonly (Gain & { readonly name: string })[] };
  readonly segments?: { readonly estimator: string; readonly results: readonly SegmentResult[] };
}

export interface Verdict {
  readonly answer: "context helps" | "no evidence" | "not tested";
  readonly headline: string;
  readonly reasons: readonly string[];
}

export interface MetricHeading {
  readonly id: string;
  readonly label: string;
  readonly description?: string;
  readonly better?: "lower" | "higher";
}

export interface Evaluation {
  readonly verdict: Verdict;
  readonly splits: readonly SplitResult[];
  /** The metric that ranks the estimators and decides the verdict. */
  readonly by: MetricHeading;
  readonly metrics: readonly MetricHeading[];
  /** Each estimator with all its options resolved. */
  readonly estimators: readonly { readonly name: string; readonly spec: Spec }[];
  readonly seed: number;
  readonly n: number;
  /** The top share of a user's ratings that is liked, but for a classifier that defines its own. */
  readonly likedShare: number;
  readonly data: {
    /** SHA-256 of the rows, ids and attributes as read, whatever file they came from. */
    readonly hash: string;
    readonly rows: number;
    readonly users: number;
    readonly items: number;
    readonly contexts: readonly string[];
    readonly implicit: boolean;
  };
}

/** One estimator's answers for the test rows of one split. */
export interface TestPredictions {
  readonly estimator: string;
  readonly split: string;
  /** Positions in the data. */
  readonly rows: Int32Array;
  readonly folds: Int32Array;
  readonly estimate: Float64Array;
  readonly low?: Float64Array;
  readonly high?: Float64Array;
  readonly liked?: Uint8Array;
  readonly fallback: Uint8Array;
}

/** One flat row for each split and estimator, with a column for each metric. */
export function resultRows({ splits }: Evaluation): Record<string, string | number | null>[] {
  return splits.flatMap(({ name, results }) =>
    results.map(({ estimator, ranker, metrics, behind, gain, error }) => ({
      estimator,
      split: name,
      ...metrics,
      behind: behind?.value ?? null,
      behind_low: behind?.interval?.low ?? null,
      behind_high: behind?.interval?.high ?? null,
      context_gain: gain?.value ?? null,
      context_gain_low: gain?.interval?.low ?? null,
      context_gain_high: gain?.interval?.high ?? null,
      error: error ?? null,
      ranker: ranker ?? null,
    })),
  );
}
