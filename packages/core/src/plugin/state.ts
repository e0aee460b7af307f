import { InputError } from "@ctxrec/data";
import type { Plain } from "./plain";

export interface StateDefinition<State, Context> {
  /** The first turns version 1 into version 2, and so on. The current version is one more than their number. */
  // biome-ignore lint/suspicious/noExplicitAny: each step knows the layout that it is given
  readonly migrations?: readonly ((state: any, context: Context) => unknown)[];
  /** Gives the state, or throws if it is not one that a fit could have made. A zod schema's `parse` will do. */
  check(state: unknown, context: Context): State;
}

export interface StateFormat<State, Context> {
  /** What a model's `save` returns. */
  write(state: State): Plain;
  /** What `restore` makes of that, whichever version wrote it. */
  read(saved: unknown, context: Context): State;
}

type Versioned = { readonly stateVersion: number; readonly state: unknown };

/** A state that was saved without a version is of version 1. */
const versioned = (saved: unknown): Versioned =>
  typeof saved === "object" && saved !== null && "stateVersion" in saved
    ? (saved as Versioned)
    : { stateVersion: 1, state: saved };

/** The versions of one part's saved state. The context, usually the Space, reaches the migrations and the check. */
export function defineState<State, Context = void>({
  migrations = [],
  check,
}: StateDefinition<State, Context>): StateFormat<State, Context> {
  const current = migrations.length + 1;
  return {
    write: (state) => ({ stateVersion: current, state: state as Plain }),
    read(saved, context) {
      const { stateVersion, state } = versioned(saved);
      if (!Number.isInteger(stateVersion) || stateVersion < 1) throw new Error("its version is not a whole number");
      if (stateVersion > current)
        throw new InputError(
          `the model is newer than its plugin: its state has version ${stateVersion}, and this reads ${current}. Upgrade the plugin`,
        );
      const migrated = migrations.slice(stateVersion - 1).reduce((older, migrate) => migrate(older, context), state);
      return check(migrated, context);
    },
  };
}

/** For a migration: the state with some fields renamed, at any depth. */
export function renameFields(state: unknown, names: Readonly<Record<string, string>>): unknown {
  if (typeof state !== "object" || state === null || ArrayBuffer.isView(state)) return state;
  if (Array.isArray(state)) return state.map((part) => renameFields(part, names));
  const renamed = (key: string) => (Object.hasOwn(names, key) ? names[key] : key);
  return Object.fromEntries(Object.entries(state).map(([key, part]) => [renamed(key), renameFields(part, names)]));
}
