import { defineState } from "@ctxrec/core";
import type { Catalogue } from "../design/catalogue";
import { checkFit } from "./check";
import { fromVersion1 } from "./from-version-1";
import type { Fit } from "./posterior";

export const format = defineState<Fit, Catalogue>({ migrations: [fromVersion1], check: checkFit });
