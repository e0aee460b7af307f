// The tables of a store. docs/server.md describes them.
import type { Schema, StoreState } from "@ctxrec/data";

export interface EventRow {
  position: number;
  id: string | null;
  /** Without one, the name that the session has as a user. */
  user_id: string;
  session: string | null;
  item_id: string;
  /** Null for an item that was met and not rated. */
  rating: number | null;
  event: string | null;
  /** ISO 8601, with the offset that gives the local hour. */
  timestamp: string | null;
  /** JSON. */
  context: string | null;
}

export interface MemberRecord {
  /** `user`, `item`, or a context that has attributes. */
  dimension: string;
  id: string;
  position: number;
  /** JSON. */
  attributes: string;
  withdrawn: number;
}

export interface Tables {
  ctxrec_state: { format: number; state: string };
  ctxrec_events: EventRow;
  ctxrec_members: MemberRecord;
  /** Users whom other servers, or a refit, have yet to forget. */
  ctxrec_forgotten: { position: number; user_id: string };
  ctxrec_model: { part: number; bytes: Uint8Array };
}

/** What the writes so far have settled about how the rows are read. */
export interface Layout extends Pick<Schema, "implicit" | "types" | "missing" | "events"> {
  /** Whether an event without a timestamp gets the time of its arrival. */
  readonly timed?: boolean;
  /** Whether an import named the contexts, so that none is taken for an attribute. */
  readonly fixedContexts?: boolean;
  /** The names in use, as first spelt: of each dimension's attributes, and under `context` and `event` of those. */
  readonly names: Readonly<Record<string, readonly string[]>>;
}

export interface State extends StoreState {
  readonly layout: Layout;
}
