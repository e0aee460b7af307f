export { type AppOptions, createApp } from "./http/app";
