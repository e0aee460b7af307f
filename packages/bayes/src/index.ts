import { definePlugin } from "@ctxrec/core";

export default definePlugin("@ctxrec/bayes", []);
