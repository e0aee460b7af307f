import {
  dimensionOfTarget,
  InputError,
  predictOptionsSchema,
  querySchema,
  type Recommender,
  recommendOptionsSchema,
  similarOptionsSchema,
  similarQuerySchema,
  USER,
} from "@ctxrec/core";
import { checkOptions } from "@ctxrec/data";
import { HTTPException } from "hono/http-exception";
import * as z from "zod";
import { LIMITS } from "./limits";
import { explanationSchema, listSchema, predictionSchema } from "./responses";

/** One POST route. The app and the OpenAPI document are both made from these. */
export interface Route {
  readonly path: string;
  readonly summary: string;
  readonly request: z.ZodObject;
  readonly response: z.ZodType;
  answer(recommender: Recommender, body: object, exposeUsers: boolean): unknown;
}

function route<S extends z.ZodObject>(
  path: string,
  about: { summary: string; request: S; response: z.ZodType },
  answer: (recommender: Recommender, request: z.output<S>, exposeUsers: boolean) => unknown,
): Route {
  return {
    path,
    ...about,
    answer: (recommender, body, exposeUsers) =>
      answer(recommender, checkOptions(path.slice(1), about.request, body), exposeUsers),
  };
}

const usersAreHidden = () =>
  new HTTPException(403, {
    message: "this would list other users. To allow that, start the server with --expose-users (exposeUsers)",
  });

const { ratings, ...cell } = querySchema.shape;
const query = {
  ...cell,
  ratings: ratings
    .unwrap()
    .unwrap()
    .max(LIMITS.ratings)
    .optional()
    .describe(ratings.description ?? ""),
};
const n = z
  .int()
  .min(0)
  .max(LIMITS.n)
  .optional()
  .describe("The most results to give. Default: 10, or with `liked` the maximum.");

export const ROUTES: readonly Route[] = [
  route(
    "/recommend",
    {
      summary: "The best items, or any other target, for a query",
      request: z.strictObject({ ...query, ...recommendOptionsSchema.omit({ maxCombinations: true }).shape, n }),
      response: listSchema,
    },
    (recommender, { user, item, context, ratings, ...options }, exposeUsers) => {
      const ranksUsers = (target: string) => dimensionOfTarget(recommender.space, target) === USER;
      if (!exposeUsers && options.target !== "item" && [options.target].flat().some(ranksUsers)) throw usersAreHidden();
      const limits = { maxCombinations: LIMITS.combinations, ...(options.liked && { n: LIMITS.n }) };
      return recommender.recommend({ user, item, context, ratings }, { ...limits, ...options });
    },
  ),
  route(
    "/predict",
    {
      summary: "The estimate for one query, or for each of `queries`",
      request: z.strictObject({
        ...query,
        ...predictOptionsSchema.shape,
        queries: z.array(z.strictObject(cell)).max(LIMITS.queries).optional().describe("In place of a single query."),
      }),
      response: z.union([predictionSchema, z.strictObject({ predictions: z.array(predictionSchema) })]),
    },
    (recommender, { queries, probability, ...single }) => {
      if (!queries) return recommender.predict(single, { probability });
      if (Object.keys(single).length > 0) throw new InputError("give either `queries` or a single query, not both");
      return { predictions: recommender.predict(queries, { probability }) };
    },
  ),
  route(
    "/explain",
    {
      summary: "An estimate with its reasons",
      request: z.strictObject({ ...query, ...predictOptionsSchema.shape }),
      response: explanationSchema,
    },
    (recommender, { probability, ...asked }) => {
      const explanation = recommender.explain(asked, { probability });
      // Only these two fields are free of other users' ids and ratings.
      return { ...explanation, reasons: explanation.reasons.map(({ text, effect }) => ({ text, effect })) };
    },
  ),
  route(
    "/similar",
    {
      summary: "The items most like an item, or the users most like a user",
      request: z.strictObject({ ...similarQuerySchema.shape, ...similarOptionsSchema.shape, n }),
      response: listSchema,
    },
    (recommender, { user, item, ...options }, exposeUsers) => {
      if (user !== undefined && !exposeUsers) throw usersAreHidden();
      return recommender.similar({ user, item }, options);
    },
  ),
];
