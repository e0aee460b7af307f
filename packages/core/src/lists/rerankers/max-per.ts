import * as z from "zod";
import { defineReranker } from "./reranker";

export const maxPer = defineReranker({
  id: "max-per",
  description: "Lists at most so many items for each value of an attribute",
  options: z.strictObject({
    attribute: z.string().describe("An item with several values counts toward each."),
    most: z.int().min(1).describe("The most items for one value."),
  }),
  create: ({ attribute, most }) => ({
    prepare(catalogue) {
      const valuesOf = catalogue.valuesOf(attribute);
      return {
        admits({ listed }) {
          const counts = new Map<number, number>();
          let counted = 0;
          return (item) => {
            for (; counted < listed.length; counted++)
              for (const value of Array.from(valuesOf(listed[counted].item)))
                counts.set(value, (counts.get(value) ?? 0) + 1);
            const values = valuesOf(item);
            for (let k = 0; k < values.length; k++) if ((counts.get(values[k]) ?? 0) >= most) return false;
            return true;
          };
        },
      };
    },
  }),
});
