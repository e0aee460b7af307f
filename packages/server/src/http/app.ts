import { InputError, isInputError, type Recommender } from "@ctxrec/core";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { HTTPException } from "hono/http-exception";
import { readJson } from "./body";
import { metric, requestMetrics } from "./metrics";
import { openApiDocument } from "./openapi";
import { ROUTES } from "./routes";

export interface AppOptions {
  /** Every route but /health then needs `Authorization: Bearer TOKEN`. */
  readonly token?: string;
  /** Allows lists of users: similar users, and users or their attributes as a target. Default: false. */
  readonly exposeUsers?: boolean;
  /** Gets the faults that are not the caller's, who sees only a 500. Default: `console.error`. */
  readonly onError?: (error: unknown) => void;
}

function tokenCheck(token: string): MiddlewareHandler {
  if (!/^[\w.~+/-]+=*$/.test(token))
    throw new InputError("the token must be one or more letters, digits or the signs . _ ~ + / -");
  const refusal = { message: { error: "send the server's token as Authorization: Bearer TOKEN" } };
  return bearerAuth({
    token,
    // hono compares in constant time anyway, and two hashes would cost more than the recommendation.
    hashFunction: String,
    noAuthenticationHeader: refusal,
    invalidAuthenticationHeader: refusal,
    invalidToken: refusal,
  });
}

export function hostedApp(current: () => Recommender, options: AppOptions, moreMetrics = () => ""): Hono {
  const { token, exposeUsers = false, onError = console.error } = options;
  const authorise = token === undefined ? undefined : tokenCheck(token);
  const metrics = requestMetrics();
  const app = new Hono();

  function refuse(error: unknown, c: Context): Response {
    if (isInputError(error)) return c.json({ error: error.message }, 400);
    if (error instanceof HTTPException)
      return error.res ? error.getResponse() : c.json({ error: error.message }, error.status);
    onError(error);
    return c.json({ error: "the server failed. Its log says why" }, 500);
  }

  // Guards wrap each handler, since middleware on "*" would also catch the routes of an app that mounts this one.
  function add(method: "GET" | "POST", path: string, answer: (c: Context) => Response | Promise<Response>): void {
    app.all(path, async (c) => {
      const start = performance.now();
      let response: Response;
      try {
        if (authorise) await authorise(c, async () => {});
        response =
          c.req.method.replace("HEAD", "GET") === method
            ? await answer(c)
            : c.json({ error: `${path} takes ${method}` }, 405, { Allow: method });
      } catch (error) {
        response = refuse(error, c);
      }
      metrics.record(path, response.status, (performance.now() - start) / 1000);
      return response;
    });
  }

  for (const { path, answer } of ROUTES) {
    add("POST", path, async (c) => {
      const body = await readJson(c);
      return c.json(answer(current(), body, exposeUsers));
    });
  }
  add("GET", "/metrics", (c) => {
    const size = metric("ctxrec_model_ratings", "gauge", "Ratings behind the model.", [["", current().ratings.count]]);
    const text = metrics.text() + size + moreMetrics();
    return c.body(text, 200, { "Content-Type": "text/plain; version=0.0.4; charset=utf-8" });
  });
  add("GET", "/openapi.json", (c) => c.json(openApiDocument(c.req.path.replace(/\/openapi\.json$/, ""), !!authorise)));
  app.get("/health", (c) => c.json({ status: "ok" }));
  app.notFound((c) => c.json({ error: "there is no such route. /openapi.json lists them" }, 404));
  return app;
}

/** A hono app, to mount in your own or to use as a fetch handler. Give it a function to change models as it runs. */
export function createApp(recommender: Recommender | (() => Recommender), options: AppOptions = {}): Hono {
  return hostedApp(typeof recommender === "function" ? recommender : () => recommender, options);
}
