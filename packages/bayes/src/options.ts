import * as z from "zod";

export const options = z.strictObject({
  terms: z
    .union([z.enum(["default", "eq7", "eq8"]), z.array(z.string()).min(1)])
    .default("default")
    .describe('default, the paper\'s eq7 or eq8, or a list such as ["1 | user", "1 + item.year | user:time"]'),
  factors: z
    .int()
    .min(0)
    .max(128)
    .optional()
    .meta({ tune: [2, 64] })
    .describe("Latent factors. Default: 8 to 32, by the ratings for each member; 0 with other terms"),
  sweeps: z
    .int()
    .min(2)
    .max(100_000)
    .optional()
    .describe(
      "Gibbs sweeps in each chain, burn-in among them. Default: until the estimates settle, and at most 36 to 190, fewer for more ratings",
    ),
  chains: z
    .int()
    .min(1)
    .max(16)
    .default(1)
    .describe("With two or more, the model reports R-hat and effective sample sizes"),
  likelihood: z
    .enum(["auto", "normal", "probit"])
    .default("auto")
    .meta({ tune: ["auto", "normal"] })
    .describe("normal, or ordered probit for ratings in steps. auto blends them where that costs little"),
  noise: z
    .enum(["auto", "shared", "user"])
    .default("auto")
    .meta({ tune: ["shared", "user"] })
    .describe("One noise variance for all, or one for each user"),
});

export type Options = z.output<typeof options>;
