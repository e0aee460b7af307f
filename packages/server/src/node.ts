export type { Listening } from "./http/listen";
/** @internal */
export { listen, localOnly } from "./http/listen";
export type { Refitted } from "./live/refit";
export { type ServeOptions, serve } from "./serve";
export type { WorkerModule } from "./threads/thread";
export { runWorker, type WorkerParts } from "./threads/worker";
