// The routes that change a store.
import type { Feedback, Write } from "@ctxrec/data";
import { checkOptions } from "@ctxrec/data/internal";
import * as z from "zod";
import { LIMITS } from "./limits";
import type { Body } from "./queries";

export interface WriteRoute {
  readonly method: "POST" | "PUT" | "DELETE";
  readonly path: string;
  readonly operation: string;
  readonly summary: string;
  /** Without one, the route takes the id in its path. */
  readonly request?: z.ZodObject;
  write(body: Body): Write;
}

/** Postgres keeps no NUL, and either database would alter half of a surrogate pair. */
const text = z.string().regex(/^[^\0\p{Cs}]*$/u, "expected text without NUL or a lone surrogate");
const name = text.max(LIMITS.idLength).regex(/\S/, "is empty");
const exact = "a number this large has lost digits; give it as a string";
const id = z.union(
  [name, z.number().min(Number.MIN_SAFE_INTEGER, exact).max(Number.MAX_SAFE_INTEGER, exact)],
  "expected an id, as a string or a number",
);
const value = z.union([text, z.number(), z.boolean(), z.null()], "expected a string, a number or a boolean");
const LARGEST_RATING = 1e15;

const event = z.strictObject({
  id: id.nullish().describe("An event with the id of a known one is passed over, so a retry is harmless."),
  user: id.nullish(),
  session: id.nullish().describe("A visit or basket. It stands in for a user who is left out."),
  item: id,
  rating: z.number().min(-LARGEST_RATING).max(LARGEST_RATING).nullish().describe("In a log, a weight."),
  event: name.nullish().describe("In a log, the type: view, cart, purchase, like, dislike and so on."),
  timestamp: z.union([name, z.number()]).nullish().describe("ISO 8601, or seconds or milliseconds since 1970."),
  context: z.record(name, value).nullish(),
});

export const feedbackRequest = z.strictObject({ events: z.array(event).max(LIMITS.batch) });

const attribute = z.union([value, z.array(z.union([text, z.number()]))], "expected a value, or a list of them");
const row = z
  .object({ id })
  .catchall(attribute)
  .describe("An attribute that is left out keeps its value, and null clears it.");

export const rowsRequest = z.strictObject({ rows: z.array(row).max(LIMITS.batch) });

const textOf = (given?: string | number | null) => (given == null ? undefined : String(given));

const feedbackOf = (given: z.output<typeof event>): Feedback => ({
  id: textOf(given.id),
  user: textOf(given.user),
  session: textOf(given.session),
  item: String(given.item),
  rating: given.rating ?? undefined,
  event: given.event ?? undefined,
  timestamp: given.timestamp ?? undefined,
  context: given.context ?? undefined,
});

const put = (kind: "user" | "item", operation: string): WriteRoute => ({
  method: "PUT",
  path: `/${kind}s`,
  operation,
  summary: `Adds ${kind}s, or changes their attributes`,
  request: rowsRequest,
  write: (body) => ({
    kind,
    rows: checkOptions(`${kind}s`, rowsRequest, body).rows.map(({ id, ...attributes }) => ({
      id: String(id),
      attributes,
    })),
  }),
});

export const pathRequest = z.strictObject({ id: name });

const remove = (
  kind: "forget" | "withdraw",
  about: Pick<WriteRoute, "path" | "operation" | "summary">,
): WriteRoute => ({
  method: "DELETE",
  ...about,
  write: (body) => ({ kind, ...checkOptions("path", pathRequest, body) }),
});

export const WRITES: readonly WriteRoute[] = [
  {
    method: "POST",
    path: "/feedback",
    operation: "feedback",
    summary: "Keeps ratings or events, and learns from them",
    request: feedbackRequest,
    write: (body) => ({
      kind: "events",
      events: checkOptions("feedback", feedbackRequest, body).events.map(feedbackOf),
    }),
  },
  put("item", "putItems"),
  put("user", "putUsers"),
  remove("withdraw", { path: "/items/:id", operation: "deleteItem", summary: "Stops listing an item" }),
  remove("forget", {
    path: "/users/:id",
    operation: "deleteUser",
    summary: "Erases a user from the store and its model",
  }),
];
