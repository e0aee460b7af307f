export type { Imported } from "./import";
export { openStore, type Store, type StoreOptions } from "./store";
