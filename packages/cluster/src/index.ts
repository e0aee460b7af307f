export * from "./queue-executor";
export { addressOf } from "./redis";
export * from "./worker";
