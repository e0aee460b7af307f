import { definePlugin } from "@ctxrec/core";
import { biases } from "./biases";
import { mean } from "./mean";
import { mf } from "./mf";
import { popularity } from "./popularity";
import { regression } from "./regression";
import { trending } from "./trending";

export { biases, mean, mf, popularity, regression, trending };

export default definePlugin("@ctxrec/baselines", [mean, biases, popularity, mf, regression, trending]);
