import type { Recommender } from "@ctxrec/core";
import { InputError, isInputError, type Spelling, type Write } from "@ctxrec/data";
import { wordMessage } from "@ctxrec/data/internal";
import { type Context, Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { HTTPException } from "hono/http-exception";
import { readJson } from "./body";
import { gauge, requestMetrics } from "./metrics";
import { openApiDocument } from "./openapi";
import { type Body, QUERIES, type QueryRoute } from "./queries";
import { Refusal } from "./refusal";
import { WRITES } from "./writes";

export interface AppOptions {
  /** Every route but /health then needs `Authorization: Bearer TOKEN`. */
  readonly token?: string;
  /** Allows lists of users: similar users, and users or their attributes as a target. Default: false. */
  readonly exposeUsers?: boolean;
  /** Gets the faults that are not the caller's, who sees only a 500. Default: `console.error`. */
  readonly onError?: (error: unknown) => void;
  /** How a refusal spells one of these options. Default: as a program writes it. */
  readonly spell?: Spelling;
}

/** What stands behind the routes: one model, threads that each hold one, or those and a store. */
export interface Backend {
  /** The answer as JSON. */
  answer(route: QueryRoute, body: Body): string | Promise<string>;
  /** Gives how many changes it made. */
  write?(write: Write): Promise<number>;
  metrics(): string;
}

/** Throws unless the request may go on. */
export type Guard = (c: Context) => unknown;

export function tokenGuard(token?: string): Guard | undefined {
  if (token === undefined) return undefined;
  if (!/^[\w.~+/-]+=*$/.test(token))
    throw new InputError("the token must be one or more letters, digits or the signs . _ ~ + / -");
  const refusal = { message: { error: "send the server's token as Authorization: Bearer TOKEN" } };
  const check = bearerAuth({
    token,
    // hono compares in constant time anyway, and two hashes would cost more than the recommendation.
    hashFunction: String,
    noAuthenticationHeader: refusal,
    invalidAuthenticationHeader: refusal,
    invalidToken: refusal,
  });
  return (c) => check(c, async () => {});
}

export const sizeMetric = (count: number): string => gauge("ctxrec_model_ratings", "Ratings behind the model.", count);

export function appFor(backend: Backend, options: AppOptions, guards: { reads?: Guard; writes?: Guard }): Hono {
  const { onError = console.error, spell } = options;
  const metrics = requestMetrics();
  const app = new Hono();

  function refuse(error: unknown, c: Context): Response {
    if (isInputError(error)) return c.json({ error: error.message }, 400);
    if (error instanceof HTTPException) return error.getResponse();
    if (error instanceof Refusal) {
      if (error.status === 503) c.header("Retry-After", "1");
      return c.json({ error: wordMessage(error.parts, spell) }, error.status);
    }
    onError(error);
    return c.json({ error: "the server failed. Its log says why" }, 500);
  }

  // Guards wrap each handler, since middleware on "*" would also catch the routes of an app that mounts this one.
  function add(
    method: string,
    path: string,
    guard: Guard | undefined,
    answer: (c: Context) => Response | Promise<Response>,
  ) {
    app.all(path, async (c) => {
      const start = performance.now();
      let response: Response;
      try {
        if (guard) await guard(c);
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

  for (const route of QUERIES) {
    add("POST", route.path, guards.reads, async (c) =>
      c.body(await backend.answer(route, await readJson(c)), 200, { "Content-Type": "application/json" }),
    );
  }
  const commit = backend.write?.bind(backend);
  if (commit) {
    for (const { method, path, request, write } of WRITES)
      add(method, path, guards.writes, async (c) =>
        c.json({ changed: await commit(write(request ? await readJson(c) : c.req.param())) }),
      );
  }
  add("GET", "/metrics", guards.reads, (c) =>
    c.body(metrics.text() + backend.metrics(), 200, { "Content-Type": "text/plain; version=0.0.4; charset=utf-8" }),
  );
  const documented = { reads: guards.reads !== undefined, writes: commit && options.token !== undefined };
  add("GET", "/openapi.json", guards.reads, (c) =>
    c.json(openApiDocument(c.req.path.replace(/\/openapi\.json$/, ""), documented)),
  );
  app.get("/health", (c) => c.json({ status: "ok" }));
  const readOnly = commit ? "" : ". A server without a store takes no writes";
  app.notFound((c) => c.json({ error: `there is no such route. /openapi.json lists them${readOnly}` }, 404));
  return app;
}

/** A hono app, to mount in your own or to use as a fetch handler. Give it a function to change models as it runs. */
export function createApp(recommender: Recommender | (() => Recommender), options: AppOptions = {}): Hono {
  const current = typeof recommender === "function" ? recommender : () => recommender;
  const backend: Backend = {
    answer: (route, body) => JSON.stringify(route.answer(current(), body, options.exposeUsers ?? false)),
    metrics: () => sizeMetric(current().ratings.count),
  };
  return appFor(backend, options, { reads: tokenGuard(options.token) });
}
