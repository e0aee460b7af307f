import type { Recommender, Update } from "@ctxrec/core";
import { sharedSpaceOf } from "@ctxrec/core/internal";
import { createEncoder, type Entry, type Space, UNKNOWN, USER } from "@ctxrec/data";
import { findByName, tableOf } from "@ctxrec/data/internal";

function knownAmong(space: Space, users: readonly string[]): string[] {
  const encoder = createEncoder(space);
  return users.filter((user) => encoder.member(USER, user) !== UNKNOWN);
}

export const without = (model: Recommender, users: readonly string[]): Recommender =>
  model.update({ forget: knownAmong(sharedSpaceOf(model), users) });

/** The one update that does what these entries do in turn. */
function updateOf(space: Space, entries: readonly Entry[]): Update {
  // An update forgets first, so whatever came before a user was forgotten must not follow it.
  const forgotten = new Map(entries.flatMap((entry) => (entry.kind === "forget" ? [[entry.id, entry.position]] : [])));
  const stands = (user: string, position: number) => position > (forgotten.get(user) ?? 0);
  const events: object[] = [];
  const members = { user: new Map<string, object>(), item: new Map<string, object>() };
  const withdraw = new Set<string>();
  for (const entry of entries) {
    if (entry.kind === "event") {
      if (stands(entry.user, entry.position)) events.push(entry.row);
    } else if (entry.kind === "item" || (entry.kind === "user" && stands(entry.id, entry.position))) {
      members[entry.kind].set(entry.id, { [entry.kind]: entry.id, ...entry.attributes });
      if (entry.kind === "item") withdraw[entry.withdrawn ? "add" : "delete"](entry.id);
    }
  }
  const ratings = tableOf(events);
  const { attributes = [], against = [] } = space.origin ?? {};
  const known = ["user", "session", "item", "rating", "event", ...attributes, ...against];
  const isRead = (name: string) => known.includes(name) || findByName(space.dimensions, name);
  return {
    ratings,
    // A new context waits for the next fit.
    ignore: ratings.columns.map(({ name }) => name).filter((name) => !isRead(name)),
    users: members.user.values(),
    items: members.item.values(),
    withdraw: [...withdraw],
    forget: knownAmong(space, [...forgotten.keys()]),
  };
}

/** Whatever else fails, an item must come or go and a user must be forgotten, if the model can update at all. */
function withEssentials(model: Recommender, entries: readonly Entry[]): Recommender {
  const essentials = entries.flatMap((entry): Entry | [] => {
    if (entry.kind === "item") return { ...entry, attributes: {} };
    return entry.kind === "forget" ? entry : [];
  });
  try {
    return model.update(updateOf(sharedSpaceOf(model), essentials));
  } catch {
    return model;
  }
}

/** How often a batch may fail before the rest of it is left to the next fit. This finds a few bad entries among millions. */
const MOST_FAILURES = 64;

/**
 * The model after these entries, and the position of the last that it could not take, or 0. One bad entry, such as a
 * word for a number, does not hold back the others.
 */
export function foldIn(model: Recommender, entries: readonly Entry[]): { model: Recommender; missed: number } {
  let [missed, failures] = [0, 0];
  function fold(before: Recommender, part: readonly Entry[]): Recommender {
    try {
      return before.update(updateOf(sharedSpaceOf(before), part));
    } catch {
      const half = part.length >> 1;
      if (half > 0 && ++failures < MOST_FAILURES) return fold(fold(before, part.slice(0, half)), part.slice(half));
      missed = part[part.length - 1].position;
      return withEssentials(before, part);
    }
  }
  return { model: fold(model, entries), missed };
}
