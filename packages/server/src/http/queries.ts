// The routes that ask a model. The app, the threads and the OpenAPI document are all made from these.
import type { Recommender, WordedReason } from "@ctxrec/core";
import {
  dimensionOfTarget,
  listQuerySchema,
  predictOptionsSchema,
  querySchema,
  recommendOptionsSchema,
  sharedSpaceOf,
  similarOptionsSchema,
  similarQuerySchema,
} from "@ctxrec/core/internal";
import { createEncoder, type Id, InputError, UNKNOWN, USER } from "@ctxrec/data";
import { checkOptions, option, say, sessionUser } from "@ctxrec/data/internal";
import * as z from "zod";
import { LIMITS } from "./limits";
import { Refusal } from "./refusal";
import { explanationSchema, listSchema, predictionSchema } from "./responses";

export type Body = Readonly<Record<string, unknown>>;

export interface QueryRoute {
  readonly path: string;
  readonly summary: string;
  readonly request: z.ZodObject;
  readonly response: z.ZodType;
  /** Sets of fields, of which a request gives at most one each. */
  readonly exclusive: readonly (readonly string[])[];
  /** A request gives at least one of these. */
  readonly needs?: readonly string[];
  check(body: Body): Body;
  answer(recommender: Recommender, body: Body, exposeUsers: boolean): object;
}

function route<S extends z.ZodObject>(
  path: string,
  about: Pick<QueryRoute, "summary" | "response" | "exclusive" | "needs"> & { request: S },
  answer: (recommender: Recommender, request: z.output<S>, exposeUsers: boolean) => object,
): QueryRoute {
  function check(body: Body) {
    const request = checkOptions(path.slice(1), about.request, body);
    for (const names of about.exclusive) {
      const [first, second] = names.filter((name) => name in body);
      if (second) throw new InputError(`give either "${first}" or "${second}", not both`);
    }
    if (about.needs?.every((name) => !(name in body))) throw new InputError(`give one of: ${about.needs.join(", ")}`);
    return request;
  }
  return {
    path,
    ...about,
    check,
    answer: (recommender, body, exposeUsers) => answer(recommender, check(body), exposeUsers),
  };
}

const usersAreHidden = () =>
  new Refusal(403, say`this would list other users. To allow that, start the server with ${option("exposeUsers")}`);

/** One of the library's optional lists, with a limit on its length. */
function atMost<T extends z.ZodArray>(most: number, list: z.ZodOptional<z.ZodReadonly<T>>) {
  const limited = list.unwrap().unwrap().max(most).readonly().optional();
  return limited.describe(list.description ?? "");
}

const { ratings, ...cell } = querySchema.shape;
const query = { ...cell, ratings: atMost(LIMITS.batch, ratings) };
const options = recommendOptionsSchema.omit({ maxCombinations: true }).shape;
const count = (least: number, most: number, { description = "" }: z.ZodType) =>
  z.int().min(least).max(most).optional().describe(description);
const sizes = {
  n: count(0, LIMITS.n, options.n),
  offset: count(0, LIMITS.depth, options.offset),
  shortlist: count(1, LIMITS.depth, options.shortlist),
};

export const recommendRequest = z.strictObject({
  ...listQuerySchema.shape,
  ...query,
  session: cell.user.describe(
    "A visitor whose events had a session and no user. It stands in for a `user` who is left out or unknown.",
  ),
  ...options,
  ...sizes,
});
export const predictRequest = z.strictObject({
  ...query,
  ...predictOptionsSchema.shape,
  queries: z.array(z.strictObject(cell)).max(LIMITS.batch).optional().describe("In place of a single query."),
});
export const explainRequest = z.strictObject({ ...query, ...predictOptionsSchema.shape });
export const similarRequest = z.strictObject({ ...similarQuerySchema.shape, ...similarOptionsSchema.shape, ...sizes });

/** Evidence may hold other users' ids and ratings, and so might any field that a plugin adds to its own words. */
const shown = ({ evidence: _, ...reason }: WordedReason) =>
  reason.kind ? reason : { text: reason.text, effect: reason.effect };

/** Someone who has just signed up is known only by their session. */
function askerOf(recommender: Recommender, user?: Id | null, session?: Id | null): Id | undefined {
  if (session == null) return user ?? undefined;
  const visitor = sessionUser(String(session));
  const isKnown = (id: Id) => createEncoder(sharedSpaceOf(recommender)).member(USER, id) !== UNKNOWN;
  return user == null || (!isKnown(user) && isKnown(visitor)) ? visitor : user;
}

export const QUERIES: readonly QueryRoute[] = [
  route(
    "/recommend",
    {
      summary: "The best items, or any other target, for a query",
      request: recommendRequest,
      response: listSchema,
      exclusive: [
        ["user", "users"],
        ["users", "ratings"],
      ],
    },
    (recommender, { user, users, session, item, context, ratings, ...options }, exposeUsers) => {
      const ranksUsers = (target: string) => dimensionOfTarget(sharedSpaceOf(recommender), target) === USER;
      if (!exposeUsers && options.target !== "item" && [options.target].flat().some(ranksUsers)) throw usersAreHidden();
      const asker = users ? { users } : { user: askerOf(recommender, user, session) };
      const limits = { maxCombinations: LIMITS.combinations, ...(options.liked && { n: LIMITS.n }) };
      const list = recommender.recommend({ ...asker, item, context, ratings }, { ...limits, ...options });
      if (!options.reasons) return list;
      return { ...list, results: list.results.map((result) => ({ ...result, reasons: result.reasons?.map(shown) })) };
    },
  ),
  route(
    "/predict",
    {
      summary: "The estimate for one query, or for each of `queries`",
      request: predictRequest,
      response: z.union([predictionSchema, z.strictObject({ predictions: z.array(predictionSchema) })]),
      exclusive: Object.keys(query).map((name) => ["queries", name]),
    },
    (recommender, { queries, probability, ...single }) =>
      queries
        ? { predictions: recommender.predict(queries, { probability }) }
        : recommender.predict(single, { probability }),
  ),
  route(
    "/explain",
    { summary: "An estimate with its reasons", request: explainRequest, response: explanationSchema, exclusive: [] },
    (recommender, { probability, ...asked }) => {
      const { reasons, listReasons, ...explanation } = recommender.explain(asked, { probability });
      return { ...explanation, reasons: reasons.map(shown), listReasons: listReasons?.map(shown) };
    },
  ),
  route(
    "/similar",
    {
      summary: "The items most like an item or several, or the users most like a user",
      request: similarRequest,
      response: listSchema,
      exclusive: [["item", "items", "user"]],
      needs: ["item", "items", "user"],
    },
    (recommender, { user, item, items, ...options }, exposeUsers) => {
      if (user !== undefined && !exposeUsers) throw usersAreHidden();
      return recommender.similar({ user, item, items }, options);
    },
  ),
];

/** The most of each that an ordinary list asks for. Only the order of size matters. */
const ORDINARY = {
  n: 100,
  offset: 200,
  shortlist: 500,
  queries: 20,
  ratings: 100,
  users: 5,
  items: 20,
  boost: 5,
  rerank: 2,
  pin: 100,
};

/** Whether a request may take many times as long as an ordinary list. It goes by a body that is not yet checked. */
export function mayBeSlow(body: Body): boolean {
  const sizeOf = (value: unknown) => (Array.isArray(value) ? value.length : typeof value === "number" ? value : 0);
  return (
    (body.target ?? "item") !== "item" ||
    body.liked === true ||
    body.rankBy === "low" ||
    body.rankBy === "high" ||
    (body.reasons === true && sizeOf(body.n) > 20) ||
    Object.entries(ORDINARY).some(([name, most]) => sizeOf(body[name]) > most)
  );
}
