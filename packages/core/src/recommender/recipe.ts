import type { Estimator } from "../plugin/estimator";
import type { Spec } from "../plugin/plugin";
import type { Ranker } from "../plugin/ranker";
import type { Registry } from "../plugin/registry";

/** A ranker as a model file holds it. */
export interface SavedRanker {
  readonly spec: Spec;
  /** Absent if the model was updated without the ranker, which is then fitted again on loading. */
  readonly state?: unknown;
}

/** How a model was made, which no update changes. */
export interface Recipe {
  readonly estimator: Estimator;
  readonly seed: number;
  readonly ranker?: Ranker;
  /** The file's ranker, where `load` was not given its plugin. Saving writes it back. */
  readonly idleRanker?: SavedRanker;
  /** The plugins that `load` was given. */
  readonly registry?: Registry;
}
