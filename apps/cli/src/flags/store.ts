import { type Dataset, InputError } from "@ctxrec/data";
import type { Store, StoreOptions } from "@ctxrec/store";
import { type Command, Option } from "commander";
import { note } from "../output/terminal";
import { type RatingsFlags, readOptionsOf, readRatings } from "./ratings";

export interface StoreFlags {
  store?: string;
}

export const storeOption = (use: string): Option =>
  new Option("--store <store>", `${use}: a SQLite file, or a postgres:// URL, whose password may be in PGPASSWORD`);

export const addStoreFlag = (command: Command): Command =>
  command.addOption(storeOption("read this in place of a table"));

/** The database drivers load only for the commands that use them. */
export const openStore = async (location: string, options?: StoreOptions): Promise<Store> =>
  (await import("@ctxrec/store")).openStore(location, options);

/** The ratings of a file or of `--store`, and the items that the store has withdrawn. Tells the user how they were read. */
export async function readSource(
  path: string | undefined,
  flags: RatingsFlags & StoreFlags,
): Promise<{ data: Dataset; withdrawn: readonly string[] }> {
  if ((path === undefined) === (flags.store === undefined))
    throw new InputError("give either a table of ratings or --store");
  if (path !== undefined) return { data: (await readRatings(path, flags)).data, withdrawn: [] };
  if (Object.values(readOptionsOf(flags)).some((value) => value !== undefined))
    throw new InputError(
      "a store was read when it was imported, so the flags for reading a table belong to ctxrec import",
    );
  const store = await openStore(flags.store as string, { create: false });
  const { data, notes, withdrawn } = await store.read().finally(store.close);
  if (!data) throw new InputError(`the store ${store.name} has no events yet`);
  for (const message of notes) note(message);
  return { data, withdrawn };
}
