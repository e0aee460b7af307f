import { InputError } from "@ctxrec/core";
import type { HttpBindings } from "@hono/node-server";
import { type AppOptions, hostedApp } from "./app";
import type { Reader } from "./body";
import { isLoopback, type Listening, listen, localOnly } from "./listen";
import { metric } from "./metrics";
import { type WatchOptions, watchModel } from "./watch-model";

export interface ServeOptions extends AppOptions, WatchOptions {
  /** Default: 127.0.0.1. */
  readonly host?: string;
  /** Default: 3000. */
  readonly port?: number;
  /** Answers anyone who can reach it, with no token: for use behind your own gateway. */
  readonly allowAnonymous?: boolean;
}

const readBody: Reader["body"] = (c, limit) =>
  new Promise((resolve, reject) => {
    const { incoming } = c.env as HttpBindings;
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > limit) resolve(undefined);
      else chunks.push(chunk);
    });
    incoming.on("end", () => resolve(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)));
    incoming.on("error", () => reject(new InputError("the request was cut short")));
  });

/** Reads Node's own request, because making a web Request of it costs more than a recommendation. */
const reader: Reader = { header: (c, name) => (c.env as HttpBindings).incoming.headers[name], body: readBody };

/** Serves a model file over HTTP, and swaps in each new file that appears at its path. */
export async function serve(path: string, options: ServeOptions): Promise<Listening> {
  const { host = "127.0.0.1", port = 3000, token, allowAnonymous } = options;
  const isLocal = token === undefined && !allowAnonymous;
  if (isLocal && !isLoopback(host))
    throw new InputError(
      `other machines could reach "${host}". Set a token (CTXREC_TOKEN), or let anyone in with --allow-anonymous`,
    );
  const model = await watchModel(path, options);
  const metrics = () =>
    model.metrics() +
    metric("process_resident_memory_bytes", "gauge", "Memory in use.", [["", process.memoryUsage.rss()]]);
  try {
    const { fetch } = hostedApp(model.current, options, { reader, metrics });
    const { url, close } = await listen(isLocal ? localOnly(fetch) : fetch, host, port);
    return { url, close: () => close().finally(model.stop) };
  } catch (error) {
    model.stop();
    throw error;
  }
}
