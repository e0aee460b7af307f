import baselines from "@ctxrec/baselines";
import bayes from "@ctxrec/bayes";
import { createRegistry, type Plugin, type Registry } from "@ctxrec/core";
import implicit from "@ctxrec/implicit";
import knn from "@ctxrec/knn";
import reduction from "@ctxrec/reduction";
import rules from "@ctxrec/rules";

const BUILT_IN = [bayes, implicit, knn, reduction, rules, baselines];

export const registryWith = (plugins: readonly Plugin[]): Registry =>
  createRegistry([...BUILT_IN, ...plugins], { reduction: { base: "mf" }, liked: { base: "bayes" } });
