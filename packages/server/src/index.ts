export type { Api } from "./http/api";
export { type AppOptions, createApp } from "./http/app";
