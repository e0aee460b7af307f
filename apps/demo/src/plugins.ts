import baselines from "@ctxrec/baselines";
import bayes from "@ctxrec/bayes";
import { createRegistry, type Registry, type Space } from "@ctxrec/core";
import evaluation from "@ctxrec/evaluate";
import implicit from "@ctxrec/implicit";
import knn from "@ctxrec/knn";
import reduction from "@ctxrec/reduction";
import rules from "@ctxrec/rules";

/** A plugin in this list gets its place in the menus, a form, lists, and its tables. */
const plugins = [bayes, implicit, knn, reduction, rules, baselines, evaluation];

export const registryFor = (space: Space): Registry =>
  createRegistry(plugins, { reduction: { base: space.implicit ? "implicit" : "mf" }, liked: { base: "bayes" } });
