// What the library, the command and the demo use unless told otherwise. Nothing here may need Node.
import baselines from "@ctxrec/baselines";
import bayes from "@ctxrec/bayes";
import {
  createRegistry,
  type Defaults,
  type Estimator,
  estimators,
  type Plugin,
  type Ranker,
  type Registry,
  rankers,
  type Space,
  type Spec,
} from "@ctxrec/core";
import { builtInRerankers } from "@ctxrec/core/internal";
import implicit from "@ctxrec/implicit";
import knn from "@ctxrec/knn";
import reduction from "@ctxrec/reduction";
import rules from "@ctxrec/rules";

const BUILT_IN = [bayes, implicit, knn, reduction, rules, baselines, builtInRerankers];
const FOR_LOGS = "implicit";

/** The bases of the wrappers, whose own packages cannot name another method. */
export const DEFAULTS: Defaults = { reduction: { base: "mf" }, liked: { base: "bayes" } };

export const RANKER: Spec = { use: "ranker" };

/** A comparison of every method tests fewer folds, which widens an interval by at most a factor of √(5/3). */
export const SURVEY = { folds: 3, fromRows: 2000 };

export interface Method {
  readonly estimator: Estimator;
  readonly ranker?: Ranker;
}

export const registryWith = (plugins: readonly Plugin[]): Registry =>
  createRegistry([...BUILT_IN, ...plugins], DEFAULTS);

/** The method that is fitted when none is named. */
export const defaultSpec = ({ implicit }: Space): Spec =>
  implicit ? { use: FOR_LOGS } : { use: "bayes", ranker: RANKER };

/** An estimator's spec may name a ranker under `ranker`. The estimator for logs is its own. */
export function methodOf(registry: Registry, { ranker, ...spec }: Spec): Method {
  const estimator = registry.resolve(estimators, spec);
  if (ranker === undefined || spec.use === FOR_LOGS) return { estimator };
  return { estimator, ranker: registry.resolve(rankers, ranker) };
}
