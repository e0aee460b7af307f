// What `evaluate` compares when no method is named.
import { estimators, type Kind, type Part, type Registry } from "@ctxrec/core";
import { appliesTo } from "@ctxrec/core/internal";
import { isInputError, type Space } from "@ctxrec/data";
import type { Method } from "@ctxrec/evaluate";
import { defaultMethod, resolveMethod } from "../flags/estimator";
import { note } from "../output/terminal";

/** Every part of a kind that can be made without options. */
export function allOf<K extends string, T>(registry: Registry, kind: Kind<K, T>): (Part<K> & T)[] {
  return registry.list(kind.name).flatMap(({ id }) => {
    try {
      return [registry.resolve(kind, id)];
    } catch (error) {
      if (!isInputError(error)) throw error;
      note(`Left out the ${kind.name} ${id}: ${error.message}`);
      return [];
    }
  });
}

/** Every estimator that suits the data, with a note of them. The one that `fit` uses by default is as `fit` gives it. */
export function surveyMethods(
  registry: Registry,
  space: Space,
  { ranker, judgesLikes }: { ranker?: boolean; judgesLikes: boolean },
): Method[] {
  const usual = defaultMethod(registry, space, { ranker });
  const methods = allOf(registry, estimators).flatMap((estimator) => {
    const { use } = estimator.toJSON();
    if (!appliesTo(estimator, space) || estimator.suits?.(space) === false) return [];
    // A classifier answers another question, and at best repeats the estimates of its base.
    if (estimator.likedShare !== undefined && !judgesLikes) return [];
    return use === usual.estimator.toJSON().use ? usual : resolveMethod(registry, use, { ranker });
  });
  const names = methods.map((method) => `${method.estimator.toJSON().use}${method.ranker ? " + ranker" : ""}`);
  const offers = [
    ...(space.implicit || ranker ? [] : ["--ranker gives each of them the ranker."]),
    ...(space.implicit || judgesLikes ? [] : ["--by precision adds the classifiers."]),
  ];
  note([`Comparing ${names.join(", ")}. Choose fewer with -e.`, ...offers].join(" "));
  return methods;
}
