// Every row that a model has seen, by user. An update rewrites only its own users' rows, and lays them over the rest.
import { contextsOf, type Dataset, ITEM, type Space, UNKNOWN, USER } from "@ctxrec/data";
import { type Coding, concatDatasets, countTo, placeRows, scaleOf, scatter } from "@ctxrec/data/internal";
import { Overlay } from "@ctxrec/stats";
import { codingOf } from "@ctxrec/stats/internal";
import type { Change } from "../plugin/model";
import { type PackedNumbers, packNumbers, unpackNumbers } from "./packed-numbers";

/** A code plus one, in a byte where it fits. */
type PackedCodes = Uint8Array | Int32Array;

/** The rows of some users, each user's in the order in which they came. Group g has those from `offsets[g]` on. */
export interface Block {
  readonly offsets: Int32Array;
  readonly items: Int32Array;
  readonly contexts: readonly PackedCodes[];
  /** For each context, its exact numbers or times. NaN here and in `ratings` for the rows of a file of format 1. */
  readonly values: readonly (PackedNumbers | null)[];
  readonly ratings: PackedNumbers;
  readonly events?: PackedCodes;
  readonly sessions?: Int32Array;
}

/** One user's rows: those of a block from `from` up to `to`. */
export interface Stretch {
  readonly block: Block;
  readonly from: number;
  readonly to: number;
}

export interface History {
  /** Has a group for each user that there was when it was made. */
  readonly base: Block;
  /** All the rows of the users who have changed since. */
  readonly changed: Overlay<Stretch>;
  /** What the blocks of `changed` have cost, in rows. */
  readonly written: number;
  readonly size: number;
  /** The lowest and the highest rating that it has held. */
  readonly range: readonly [min: number, max: number];
}

function blockOf(data: Dataset, groups: Coding): Block {
  const { space, codes, values, size, events, sessions } = data;
  const { offsets, places } = placeRows(groups);
  const pack = (column: Int32Array, count: number) =>
    scatter(column, places, count < 256 ? new Uint8Array(size) : new Int32Array(size), -UNKNOWN);
  return {
    offsets,
    items: scatter(codes[ITEM], places, new Int32Array(size)),
    contexts: contextsOf(space).map((d) => pack(codes[d], space.dimensions[d].members.length)),
    values: values.slice(ITEM + 1).map((column) => column && packNumbers(column, places)),
    ratings: packNumbers(data.ratings, places),
    ...(events && { events: pack(events, space.events?.length ?? 0) }),
    ...(sessions && { sessions: scatter(sessions, places, new Int32Array(size)) }),
  };
}

export const historyFrom = (base: Block, range: History["range"]): History => ({
  base,
  changed: new Overlay(),
  written: 0,
  size: base.items.length,
  range,
});

export const historyOf = (data: Dataset): History => historyFrom(blockOf(data, codingOf(data, USER)), scaleOf(data));

/** A user's rows. UNKNOWN, and a user who has none, get an empty stretch. */
export function rowsOf({ base, changed }: History, user: number): Stretch {
  const isInBase = user >= 0 && user + 1 < base.offsets.length;
  const [from, to] = isInBase ? [base.offsets[user], base.offsets[user + 1]] : [0, 0];
  return changed.get(user) ?? { block: base, from, to };
}

/** A row's item or context. */
export const codeIn = ({ items, contexts }: Block, dimension: number, row: number): number =>
  dimension === ITEM ? items[row] : contexts[dimension - ITEM - 1][row] + UNKNOWN;

function copyCodes(column: PackedCodes, { from, to }: Stretch, into: Int32Array, at: number, plus = 0): void {
  for (let row = from; row < to; row++) into[at + row - from] = column[row] + plus;
}

/** The rows of these users, or of all, as a Dataset. */
export function datasetOf(
  history: History,
  space: Space,
  users: Int32Array | readonly number[] | ReadonlySet<number> = countTo(space.dimensions[USER].members.length),
): Dataset {
  let size = 0;
  const has = { events: false, sessions: false };
  for (const user of users) {
    const { block, from, to } = rowsOf(history, user);
    size += to - from;
    has.events ||= block.events !== undefined;
    has.sessions ||= block.sessions !== undefined;
  }
  const unknowns = (name: keyof typeof has) => (has[name] ? new Int32Array(size).fill(UNKNOWN) : undefined);
  const codes = space.dimensions.map(() => new Int32Array(size));
  const values = space.dimensions.map(({ type }) => (type === "category" ? null : new Float64Array(size)));
  const [ratings, events, sessions] = [new Float64Array(size), unknowns("events"), unknowns("sessions")];
  let at = 0;
  for (const user of users) {
    const stretch = rowsOf(history, user);
    const { block, from, to } = stretch;
    codes[USER].fill(user, at, at + to - from);
    copyCodes(block.items, stretch, codes[ITEM], at);
    block.contexts.forEach((column, k) => {
      const [exact, into] = [block.values[k], values[ITEM + 1 + k]];
      copyCodes(column, stretch, codes[ITEM + 1 + k], at, UNKNOWN);
      if (exact && into) unpackNumbers(exact, from, to, into, at);
    });
    unpackNumbers(block.ratings, from, to, ratings, at);
    if (events && block.events) copyCodes(block.events, stretch, events, at, UNKNOWN);
    if (sessions && block.sessions) copyCodes(block.sessions, stretch, sessions, at);
    at += to - from;
  }
  return { space, size, codes, values, ratings, ...(events && { events }), ...(sessions && { sessions }) };
}

/** A block's own objects take about as much memory as this many rows. */
const BLOCK_COST = 100;

/** The history after a change. Its cost follows the rows of the users in it. */
export function updateHistory(history: History, { added, removed, kept, forget }: Change): History {
  const rows = concatDatasets([kept, added]);
  const groups = new Map([...new Set(added.codes[USER]), ...forget].map((user, group) => [user, group]));
  const codes = new Int32Array(rows.size);
  for (let row = 0, users = rows.codes[USER]; row < codes.length; row++)
    codes[row] = row > 0 && users[row] === users[row - 1] ? codes[row - 1] : (groups.get(users[row]) as number);
  const block = blockOf(rows, { codes, count: groups.size });
  let { changed } = history;
  for (const [user, g] of groups)
    changed = changed.with(user, { block, from: block.offsets[g], to: block.offsets[g + 1] });
  const [min, max] = scaleOf(added);
  return {
    base: history.base,
    changed,
    written: history.written + rows.size + BLOCK_COST,
    size: history.size + added.size - removed.size,
    range: [Math.min(min, history.range[0]), Math.max(max, history.range[1])],
  };
}

/** The same history as one block, which holds nothing of the rows that have left. */
export function mergeHistory(history: History, space: Space): History {
  const isMerged =
    history.changed.size === 0 && history.base.offsets.length === space.dimensions[USER].members.length + 1;
  return isMerged ? history : { ...historyOf(datasetOf(history, space)), range: history.range };
}

/** Merging costs about what was written since the last time, so on average it adds a fixed share to each update. */
export const isDueToMerge = ({ written, size }: History): boolean => written > Math.max(size, 1_000_000);
