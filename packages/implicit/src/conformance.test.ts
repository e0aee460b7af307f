import { conformance } from "@ctxrec/testing";
import { test } from "vitest";
import { implicit } from "./index";

for (const { name, run } of conformance(implicit())) test(name, run);
