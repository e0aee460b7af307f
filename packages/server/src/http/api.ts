import type * as z from "zod";
import type { explainRequest, predictRequest, recommendRequest, similarRequest } from "./queries";
import type { explanationSchema, listSchema, predictionSchema, writtenSchema } from "./responses";
import type { feedbackRequest, rowsRequest } from "./writes";

/** The types of the bodies, from the schemas that check them. `@ctxrec/client` is typed by these. */
export interface Api {
  recommend: z.input<typeof recommendRequest>;
  predict: z.input<typeof predictRequest>;
  explain: z.input<typeof explainRequest>;
  similar: z.input<typeof similarRequest>;
  event: z.input<typeof feedbackRequest>["events"][number];
  row: z.input<typeof rowsRequest>["rows"][number];
  list: z.output<typeof listSchema>;
  prediction: z.output<typeof predictionSchema>;
  explanation: z.output<typeof explanationSchema>;
  written: z.output<typeof writtenSchema>;
}
