import type { Plugins } from "@ctxrec/core";
import { type EventStore, InputError } from "@ctxrec/data";
import { option, say } from "@ctxrec/data/internal";
import { type AppOptions, appFor, type Backend, type Guard, tokenGuard } from "./http/app";
import { isAddressedHere, isLoopback, type Listening, listen, localOnly } from "./http/listen";
import { gauge } from "./http/metrics";
import { Refusal } from "./http/refusal";
import { Live, type LiveOptions } from "./live/live";
import { Pool } from "./threads/pool";
import { type WatchOptions, watchModel } from "./watch-model";

export interface ServeOptions extends AppOptions, WatchOptions, LiveOptions {
  /** What may make a model, where there is no `worker`. Everything then runs in this thread. */
  readonly plugins?: Plugins;
  /** Default: 127.0.0.1. */
  readonly host?: string;
  /** Default: 3000. */
  readonly port?: number;
  /** Answers the queries of anyone who can reach it, with no token: for use behind your own gateway. */
  readonly allowAnonymous?: boolean;
  /** With a `worker`, how many threads answer. Default: one for each core, from 2 to 8. */
  readonly threads?: number;
  /** With a `worker`, the seconds that a query may take. Default: 10. */
  readonly timeLimit?: number;
}

/** Who may write to a server that has no token. */
const localWrites =
  (host: string): Guard =>
  (c) => {
    if (isLoopback(host) && isAddressedHere(c.req.header("host"))) return;
    throw new Refusal(401, say`writes from other machines need a token. Start the server with ${option("token")}`);
  };

async function backendOf(source: string | EventStore, pool: Pool, options: ServeOptions) {
  if (typeof source === "string") {
    const answer: Backend["answer"] = ({ path }, body) => pool.answer(path, body);
    return { answer, write: undefined, ...(await watchModel(source, pool, options)) };
  }
  const live = new Live(source, pool, options);
  await live.start();
  return {
    answer: live.answer.bind(live),
    write: live.write.bind(live),
    metrics: () => live.metrics(),
    close: () => live.close(),
  };
}

/**
 * Serves a model file, and swaps in each new file that appears at its path. Or serves a store, which takes writes, and
 * whose model is refitted as it grows. The store stays yours to close.
 */
export async function serve(source: string | EventStore, options: ServeOptions): Promise<Listening> {
  const { host = "127.0.0.1", port = 3000, token, allowAnonymous, exposeUsers = false, timeLimit = 10 } = options;
  const isLive = typeof source !== "string";
  const isLocal = token === undefined && !allowAnonymous;
  if (isLocal && !isLoopback(host))
    throw new InputError(
      say`other machines could reach "${host}". Give ${option("token")}, or let anyone in with ${option("allowAnonymous")}`,
    );
  if (isLive && !options.worker && !options.fit)
    throw new InputError(say`a store needs ${option("fit")} or ${option("worker")}`);
  const guard = tokenGuard(token);
  const guards = { reads: isLive && allowAnonymous ? undefined : guard, writes: guard ?? localWrites(host) };

  const pool = new Pool({ ...options, exposeUsers, isLive, timeLimit, onError: options.onError ?? console.error });
  let stop = () => pool.close();
  try {
    const backend = await backendOf(source, pool, options);
    stop = () => backend.close().finally(() => pool.close());
    const memory = () => gauge("process_resident_memory_bytes", "Memory in use.", process.memoryUsage.rss());
    const metrics = () => pool.metrics() + backend.metrics() + memory();
    const { fetch } = appFor({ ...backend, metrics }, options, guards);
    const { url, close } = await listen(isLocal ? localOnly(fetch) : fetch, host, port);
    return { url, close: () => close().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
