import { randomUUID } from "node:crypto";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/** The files named on the command line, and how to read them. */
export interface Given {
  readonly files: readonly { readonly name: string; readonly role: string; readonly read: () => Promise<Blob> }[];
  readonly options: object;
}

const HEADERS = {
  // Cross-origin isolation, without which threads cannot share memory.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

const TICKET_MS = 60_000;

/**
 * Serves the built site, and the given files to a page whose address holds the key. Other users of the machine can see
 * a browser's command line, so `launch` is a path for that: it leads to the page once, and soon expires.
 */
export function demoSite(root: string, given?: Given) {
  const [key, ticket] = [randomUUID(), randomUUID()];
  const page = given ? `/?key=${key}` : "/";
  let expiry = Date.now() + TICKET_MS;
  const app = new Hono();
  app.use(async (c, next) => {
    await next();
    for (const [name, value] of Object.entries(HEADERS)) c.header(name, value);
    if (!c.req.path.startsWith("/assets/")) c.header("Cache-Control", "no-store");
  });
  app.get(`/open/${ticket}`, (c) => {
    if (Date.now() > expiry) return c.text("This link has expired. Open the one that ctxrec demo has printed.", 410);
    expiry = 0;
    return c.redirect(page);
  });
  if (given) {
    const files = given.files.map(({ name, role }) => ({ name, role }));
    app.get(`/given/${key}`, (c) => c.json({ files, options: given.options }));
    for (const [k, { read }] of given.files.entries())
      app.get(`/given/${key}/${k}`, async (c) =>
        c.body((await read()).stream(), 200, { "Content-Type": "application/octet-stream" }),
      );
  }
  app.get("*", serveStatic({ root }));
  return { fetch: app.fetch, page, launch: `/open/${ticket}` };
}
