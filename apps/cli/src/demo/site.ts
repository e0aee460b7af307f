import { randomUUID } from "node:crypto";
import { isInputError } from "@ctxrec/data";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/** What the command line named: files, how to read them, and plugins. */
export interface Given {
  readonly files: readonly { readonly name: string; readonly role: string; readonly read: () => Promise<Blob> }[];
  readonly options: object;
  /** The plugins as modules for a browser. It is asked at each load of the page, so that an author's edits show. */
  readonly bundlePlugins: () => Promise<readonly string[]>;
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
    let plugins: readonly string[] = [];
    app.get(`/given/${key}`, async (c) => {
      plugins = await given.bundlePlugins();
      return c.json({ files, options: given.options, plugins: plugins.length });
    });
    app.get(`/given/${key}/plugins/:k`, (c) => {
      const code = plugins[Number(c.req.param("k"))];
      return code ? c.body(code, 200, { "Content-Type": "text/javascript" }) : c.notFound();
    });
    app.onError((error, c) =>
      c.text(
        isInputError(error) ? error.message : "ctxrec demo can no longer read one of its files. Was it moved?",
        500,
      ),
    );
    for (const [k, { read }] of given.files.entries())
      app.get(`/given/${key}/${k}`, async (c) =>
        c.body((await read()).stream(), 200, { "Content-Type": "application/octet-stream" }),
      );
  }
  app.get("*", serveStatic({ root }));
  return { fetch: app.fetch, page, launch: `/open/${ticket}` };
}
