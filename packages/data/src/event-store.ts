// What a server needs of a database. `@ctxrec/store` provides it, and neither imports the other.
import type { Dataset } from "./cube/cube";
import type { Message } from "./messages";

export type FieldValue = string | number | boolean | null | readonly (string | number)[];
export type Fields = Readonly<Record<string, FieldValue>>;

/** A rating, or an event in a log. It needs a user or a session. */
export interface Feedback {
  /** An event with the id of a known one is passed over. */
  readonly id?: string;
  readonly user?: string;
  readonly session?: string;
  readonly item: string;
  /** In a log, a weight. */
  readonly rating?: number;
  readonly event?: string;
  readonly timestamp?: string | number;
  readonly context?: Fields;
}

/** An attribute that is left out keeps its value, and null clears it. */
export interface MemberRow {
  readonly id: string;
  readonly attributes: Fields;
}

/** One write, which is committed whole or not at all. */
export type Write =
  | { readonly kind: "events"; readonly events: readonly Feedback[] }
  | { readonly kind: "user" | "item"; readonly rows: readonly MemberRow[] }
  | { readonly kind: "withdraw" | "forget"; readonly id: string };

/** One change. Positions count from 1, in the order of the commits. A member's entry has all its attributes. */
export type Entry = { readonly position: number } & (
  | { readonly kind: "event"; readonly user: string; readonly row: Fields }
  | ({ readonly kind: "user" | "item"; readonly withdrawn: boolean } & MemberRow)
  | { readonly kind: "forget"; readonly id: string }
);

/** About the one model that a store keeps. */
export interface ModelRecord {
  /** The method and options, as text to compare. */
  readonly recipe: string;
  /** When it was fitted, in milliseconds since 1970. This also tells one fit from another. */
  readonly time: number;
  /** How long the fit took, in milliseconds. */
  readonly duration: number;
  readonly rows: number;
  /** The last position that the fit read. */
  readonly fitted: number;
  /** It holds no user who was forgotten up to this position. */
  readonly forgot: number;
}

/** Each number is the position of the last change of its kind, or 0. */
export interface StoreState {
  readonly position: number;
  readonly lastEvent: number;
  /** A change that no model can fold in, such as the first value of a new context. */
  readonly reshaped: number;
  readonly forgot: number;
  /** The entries that forget users are gone up to here, so a model that still holds one cannot be mended. */
  readonly erased: number;
  /** The last `scrub`: the files hold nothing of the users erased up to `position`. Times are as in a ModelRecord. */
  readonly scrubbed?: { readonly position: number; readonly time: number; readonly duration: number };
  readonly model?: ModelRecord;
}

export interface Changes {
  readonly state: StoreState;
  /** These are all the entries after `from`, up to `to`. */
  readonly from: number;
  readonly to: number;
  readonly entries: readonly Entry[];
}

export interface StoreContents {
  /** Absent while there are no events. */
  readonly data?: Dataset;
  readonly notes: readonly Message[];
  readonly withdrawn: readonly string[];
  readonly position: number;
}

/** An InputError means that a write was refused. Any other error means that the database is unavailable. */
export interface EventStore {
  /** Whether it is a database that several servers may share. */
  readonly isShared: boolean;
  /** Resolves once the write is on disk, with what it changed. */
  write(write: Write): Promise<Changes>;
  /** The next page of entries. Without a position, only the state. */
  changes(after?: number): Promise<Changes>;
  /** The users of the `forget` entries after a position. */
  forgotten(after: number): Promise<{ users: readonly string[]; state: StoreState }>;
  read(): Promise<StoreContents>;
  loadModel(): Promise<{ record: ModelRecord; bytes: Uint8Array } | undefined>;
  /** False if the model might bring back a forgotten user, or is older than the one that is kept. */
  saveModel(record: ModelRecord, bytes: Uint8Array): Promise<boolean>;
  /** Deletes a kept model that has not forgotten up to here. The holder of the lock may delete the `forget` entries up to it too. */
  erase(position: number, options: { entries: boolean }): Promise<void>;
  /** Rewrites the files, to clear what erased users have left in free space. Writes wait for it. The caller holds the lock. */
  scrub(): Promise<void>;
  /** Takes the right to refit, unless any process has it. It ends with the process, or by the function returned. */
  lock(): Promise<(() => Promise<void>) | undefined>;
  close(): Promise<void>;
}
