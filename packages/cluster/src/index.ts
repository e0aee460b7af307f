export { type QueueOptions, queueExecutor } from "./queue-executor";
export { addressOf } from "./redis";
export { startWorker, type WorkerOptions } from "./worker";
