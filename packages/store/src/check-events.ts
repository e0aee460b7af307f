// A bad event is refused before it is kept: once in the store, it would be in every refit.
import { hash } from "node:crypto";
import { type Feedback, InputError, isInputError } from "@ctxrec/data";
import {
  buildDataset,
  cellKey,
  idKey,
  isEventWord,
  option,
  parseTime,
  say,
  sessionUser,
  tableOf,
  valueKey,
} from "@ctxrec/data/internal";
import { namer } from "./layout";
import { flatten, type NewEvent, readingOf, timeText } from "./rows";
import type { Layout } from "./tables";

/** Puts the place of a row in its batch on what was wrong with it. */
export function located<T>(list: string, k: number, id: string | undefined, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!isInputError(error)) throw error;
    const place = id === undefined ? `${list}.${k}` : `${list}.${k} (id ${JSON.stringify(id)})`;
    throw new InputError(say`${place}: ${error.parts}`);
  }
}

let lastArrival = 0;

/** Two writes never share a time, or the second's events would pass for repeats of the first's. */
function arrival(): string {
  lastArrival = Math.max(Date.now(), lastArrival + 1);
  return new Date(lastArrival).toISOString();
}

function timeOf(timestamp: string | number): string {
  // Any other way to write a date can be read two ways.
  const time = /^(\d{4}-|\d+(\.\d+)?$)/.test(`${timestamp}`) ? parseTime(`${timestamp}`, "dmy") : undefined;
  if (time) return timeText(time);
  throw new InputError(`${JSON.stringify(timestamp)} is not a time like "2024-06-01T20:30Z", or seconds since 1970`);
}

function checkMeaning(type: string, { events = {} }: Layout): void {
  if (isEventWord(type) || Object.keys(events).some((name) => valueKey(name) === valueKey(type))) return;
  throw new InputError(
    say`the meaning of the event ${JSON.stringify(type)} cannot be told. Use a word such as view, cart, purchase, like or dislike, or weigh it with ${option("events", { [type]: "N" })}`,
  );
}

/** Reads events with every context as a category, and every type weighed alike, which takes any value. */
function plainReading(rows: readonly NewEvent[], layout: Layout) {
  const table = tableOf(rows.map(flatten), "the event");
  const { types, ...options } = readingOf(layout, table.columns);
  const context = table.columns.map(({ name }) => name).filter((name) => !Object.hasOwn(options.columns ?? {}, name));
  const categories = Object.fromEntries(context.map((name) => [name, "category" as const]));
  const events = Object.fromEntries(rows.flatMap(({ event }) => (event === null ? [] : [[event, 1]])));
  return buildDataset(table, {
    ...options,
    ...(options.columns?.event && { events }),
    context,
    types: { ...categories, ...types },
  });
}

function cellsOf(rows: readonly NewEvent[], layout: Layout): string[] {
  const { data, kept } = plainReading(rows, layout);
  const cells = new Map(Array.from(data.ratings, (_, k) => [kept?.[k] ?? k, cellKey(data, k)]));
  // A Dataset has one row for each cell. The others are read again, each spelling once.
  const spellings = rows.map((row, k) => (cells.has(k) ? "" : JSON.stringify({ ...row, rating: 1 })));
  const merged = [...new Set(spellings)].filter(Boolean);
  const again =
    merged.length > 0
      ? cellsOf(
          merged.map((row) => JSON.parse(row)),
          layout,
        )
      : [];
  return rows.map((_, k) => cells.get(k) ?? again[merged.indexOf(spellings[k])]);
}

/** In a log, an event at the exact time of a known one is that event. So its cell serves as the id that it lacks. */
function nameByCell(rows: readonly NewEvent[], layout: Layout): void {
  const counts = new Map<string, number>();
  for (const [k, cell] of cellsOf(rows, layout).entries()) {
    // Repeats within one batch add up, as they do within a file.
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
    const digest = hash("sha256", `${counts.get(cell)} ${cell}`, "base64url").slice(0, 22);
    // Ids that grow with time are cheap to index.
    rows[k].id = `${Date.parse(rows[k].timestamp as string)} ${digest}`;
  }
}

/** The rows to keep for these events, and the layout after them. The first events settle whether a store is a log. */
export function checkEvents(events: readonly Feedback[], before: Layout): { rows: NewEvent[]; layout: Layout } {
  const [first] = events;
  const implicit = before.implicit ?? (first.rating === undefined || first.event !== undefined);
  const timed = (before.timed ?? implicit) || events.some(({ timestamp }) => timestamp !== undefined);
  const settled = implicit === before.implicit && timed === before.timed ? before : { ...before, implicit, timed };
  const names = namer(settled);
  const now = timed ? arrival() : null;

  function rowOf({ id, user = "", session = "", item, rating, event, timestamp, context = {} }: Feedback): NewEvent {
    const [userId, sessionId, itemId] = [user, session, item].map(idKey);
    if (!userId && !sessionId) throw new InputError('give a "user", or a "session" for a visitor who has no id');
    if (!itemId) throw new InputError('the "item" is empty');
    if (!implicit && rating === undefined) throw new InputError('the store holds ratings, so give a "rating"');
    if (!implicit && event !== undefined) throw new InputError('the store holds ratings, which have no "event"');
    if (event !== undefined && !names.has("event", event)) checkMeaning(event, before);
    const known = Object.entries(context).filter(([, value]) => value !== null);
    return {
      id: id ?? null,
      user_id: userId || sessionUser(sessionId),
      session: sessionId || null,
      item_id: itemId,
      rating: rating ?? 1,
      event: event === undefined ? null : names.nameIn("event", event),
      timestamp: timestamp === undefined ? now : timeOf(timestamp),
      context: known.length > 0 ? JSON.stringify(names.rename("context", Object.fromEntries(known))) : null,
    };
  }

  const rows = events.map((event, k) => located("events", k, event.id, () => rowOf(event)));
  const unnamed = rows.filter(({ id }, k) => implicit && id === null && events[k].timestamp !== undefined);
  if (unnamed.length > 0) nameByCell(unnamed, settled);
  return { rows, layout: names.layout() };
}
