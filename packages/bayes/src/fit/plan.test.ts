import { withWorkspace } from "@ctxrec/kernels";
import { SHAPES, simulate } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { catalogueOf } from "../design/catalogue";
import { Design } from "../design/design";
import { bayes } from "../index";
import { formulaOf } from "../terms/term";
import { densityOf, planFor } from "./plan";

test.each([
  ["manyUsers", 5000, { factors: 16, userSlopes: true, inContext: true }],
  ["manyUsers", 20_000, { factors: 8, userSlopes: true, inContext: true }],
  ["manyUsers", 210_000, { factors: 8, userSlopes: false, inContext: true }],
  ["typical", 210_000, { factors: 32, userSlopes: true, inContext: false }],
])("the default for %s at %i rows", (shape, rows, expected) =>
  withWorkspace({ threads: 1, work: 0 }, (workspace) => {
    const data = simulate({ ...SHAPES[shape](rows), signal: 0 });
    const design = new Design(workspace, catalogueOf(data.space), data);
    const [{ factors, terms }] = planFor(design, bayes.options.parse({}), densityOf(data), 5);
    const formulas = terms.map(formulaOf);
    expect({
      factors,
      userSlopes: formulas.includes("item.tags | user"),
      inContext: formulas.includes("item.tags | context0"),
    }).toEqual(expected);
  }),
);
