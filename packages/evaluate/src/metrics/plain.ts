import * as z from "zod";
import { defineMetric, type Measuring } from "./metric";

/** A metric without options. */
export const plainMetric = (id: string, description: string, measuring: Measuring) =>
  defineMetric({ id, description, options: z.strictObject({}), create: () => measuring });
