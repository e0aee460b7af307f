import { countCodes, type Dataset, ITEM } from "@ctxrec/data";
import { pairsOf } from "./pairs";

/** How many different users have met each item. */
export const popularityOf = (data: Dataset): Int32Array =>
  countCodes(pairsOf(data).seconds, data.space.dimensions[ITEM].members.length);
