import { definePlugin } from "@ctxrec/core";

export { type LearnOptions, learnRules, type RuleList, type TableRule } from "./learner/learn-rules";

export default definePlugin("@ctxrec/rules", []);
