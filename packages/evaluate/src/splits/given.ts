import { InputError } from "@ctxrec/data";
import { counted } from "@ctxrec/data/internal";
import * as z from "zod";
import { defineSplitter, MAX_FOLDS, NEVER_TESTED } from "./splitter";

export const givenFolds = defineSplitter({
  id: "given",
  description: "Folds that you give, one for each row",
  options: z.strictObject({
    folds: z.array(z.int().min(NEVER_TESTED)).describe("The fold that tests each row, or -1 for none"),
    name: z.string().default("given").describe("What to call this split"),
  }),
  create: ({ folds, name }) => ({
    split({ size }) {
      if (folds.length !== size)
        throw new InputError(`${name} gives a fold for ${counted(folds.length, "row")}, but the data has ${size}`);
      const count = new Set(folds).size - Number(folds.includes(NEVER_TESTED));
      if (count > MAX_FOLDS) throw new InputError(`${name} has ${counted(count, "fold")}; the limit is ${MAX_FOLDS}`);
      return { name, method: `${counted(count, "fold")}, as given.`, folds: Int32Array.from(folds) };
    },
  }),
});

export const givenTest = defineSplitter({
  id: "test",
  description: "A test set that you give, appended to the training rows",
  options: z.strictObject({ rows: z.int().min(1).describe("How many rows, at the end, are the test set") }),
  create: ({ rows }) => ({
    split: ({ size }) => ({
      method: "The test set, as given.",
      folds: new Int32Array(size).fill(NEVER_TESTED).fill(0, -rows),
    }),
  }),
});
