export { jobHandler } from "./job-handler";
export * from "./parcel";
export * from "./thread-pool";
