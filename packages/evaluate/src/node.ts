export { jobHandler } from "./execution/job-handler";
/** @internal */
export {
  deserialiseInput,
  hashOf,
  KEPT_INPUTS,
  type SerialisedInput,
  serialiseInput,
} from "./execution/serialised-input";
export { type PoolOptions, threadPool } from "./execution/thread-pool";
