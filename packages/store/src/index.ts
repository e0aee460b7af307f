export type { Imported } from "./import/import";
export { openStore, type Store, type StoreOptions } from "./store";
