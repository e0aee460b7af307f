import { expose, proxy, type TransferHandler, transferHandlers } from "comlink";
import { faultOf } from "../words/fault";
import { createEngine } from "./engine";

// An error crosses to the page as text alone, so its options are spelt here.
const errors = transferHandlers.get("throw") as TransferHandler<{ value: unknown }, unknown>;
transferHandlers.set("throw", {
  ...errors,
  serialize: ({ value }: { value: unknown }) => errors.serialize({ value: new Error(faultOf(value).message) }),
});

async function start(plugins: readonly string[]) {
  const modules = await Promise.all(plugins.map((url) => import(/* @vite-ignore */ url)));
  return proxy(createEngine(modules.map((module) => module.default)));
}

export type Start = typeof start;

expose(start);
