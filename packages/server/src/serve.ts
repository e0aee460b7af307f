import { InputError, option, say } from "@ctxrec/data";
import { type AppOptions, hostedApp } from "./http/app";
import { isLoopback, type Listening, listen, localOnly } from "./http/listen";
import { metric } from "./http/metrics";
import { type WatchOptions, watchModel } from "./watch-model";

export interface ServeOptions extends AppOptions, WatchOptions {
  /** Default: 127.0.0.1. */
  readonly host?: string;
  /** Default: 3000. */
  readonly port?: number;
  /** Answers anyone who can reach it, with no token: for use behind your own gateway. */
  readonly allowAnonymous?: boolean;
}

/** Serves a model file over HTTP, and swaps in each new file that appears at its path. */
export async function serve(path: string, options: ServeOptions): Promise<Listening> {
  const { host = "127.0.0.1", port = 3000, token, allowAnonymous } = options;
  const isLocal = token === undefined && !allowAnonymous;
  if (isLocal && !isLoopback(host))
    throw new InputError(
      say`other machines could reach "${host}". Give ${option("token")}, or let anyone in with ${option("allowAnonymous")}`,
    );
  const model = await watchModel(path, options);
  const metrics = () =>
    model.metrics() +
    metric("process_resident_memory_bytes", "gauge", "Memory in use.", [["", process.memoryUsage.rss()]]);
  try {
    const { fetch } = hostedApp(model.current, options, metrics);
    const { url, close } = await listen(isLocal ? localOnly(fetch) : fetch, host, port);
    return { url, close: () => close().finally(model.stop) };
  } catch (error) {
    model.stop();
    throw error;
  }
}
