import { definePlugin } from "@ctxrec/core";
import { biases } from "./biases";
import { mean } from "./mean";
import { mf } from "./mf";
import { popularity } from "./popularity";
import { regression } from "./regression";

export { biases, mean, mf, popularity, regression };

export default definePlugin("@ctxrec/baselines", [mean, biases, popularity, mf, regression]);
