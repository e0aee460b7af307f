import * as z from "zod";
import { VALUE, value } from "../../recommender/schemas";

const values = z.union([value, z.array(value).readonly()], `${VALUE}, or a list of them`);

const conditionSchema = z.strictObject({
  in: values.optional().describe("Has one of these."),
  not: values.optional().describe("Has none of these."),
  all: values.optional().describe("Has every one of these."),
  gt: value.optional(),
  gte: value.optional(),
  lt: value.optional(),
  lte: value.optional(),
});

export const whereSchema = z.record(
  z.string(),
  z.union([values, conditionSchema], `${VALUE}, a list, or { in, not, all, gt, gte, lt, lte }`),
);

export type Condition = z.input<typeof conditionSchema>;
export type Where = z.input<typeof whereSchema>;
