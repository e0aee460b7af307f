export { type QueueOptions, queueExecutor } from "./queue-executor";
export { startWorker, type WorkerOptions } from "./worker";
