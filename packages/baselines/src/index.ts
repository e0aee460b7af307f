import { definePlugin } from "@ctxrec/core";
import { biases } from "./biases";
import { mean } from "./mean";
import { popularity } from "./popularity";

export { biases, mean, popularity };

export default definePlugin("@ctxrec/baselines", [mean, biases, popularity]);
