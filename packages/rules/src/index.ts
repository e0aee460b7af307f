import { definePlugin } from "@ctxrec/core";
import { liked } from "./liked";
import { ripper } from "./ripper";

export { type LearnOptions, learnRules, type RuleList, type TableRule } from "./learner/learn-rules";
export { liked, ripper };

export default definePlugin("@ctxrec/rules", [ripper, liked]);
