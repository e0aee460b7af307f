// What a reading decided, in words.

import { ITEM, type Space } from "../cube/cube";
import { type Message, option, quote, say } from "../messages";
import type { Roles } from "./roles/choose-column";
import type { Omission } from "./roles/other-columns";
import type { Column } from "./tables/column";
import type { Table } from "./tables/table";
import type { Field } from "./values/field";

export function roleNotes({ user, item, rating, event, session }: Roles, space: Space): (string | Message)[] {
  const { implicit, dimensions, events = [], origin } = space;
  const columns = [
    `User from "${user.name}"`,
    `item from "${item.name}"`,
    event && `event type from "${event.name}"`,
    session && session !== user && `session from "${session.name}"`,
    rating ? `${implicit ? "weight" : "rating"} from "${rating.name}"` : "no rating",
  ];
  const weights = events.map(({ name, weight }) => `${name} ${weight}`).join(", ");
  const contexts = dimensions
    .slice(ITEM + 1)
    .map(({ name, type }) => (type === "category" ? name : `${name} (${type})`));
  return [
    `${columns.filter(Boolean).join(", ")}${implicit ? ": an implicit log" : ""}.`,
    ...(weights ? [say`Weights of events: ${weights}. To set them, give ${option("events")}.`] : []),
    ...(origin?.against ? [`A yes in ${origin.against.map(quote).join(" or ")} counts against the item.`] : []),
    contexts.length > 0 ? `Contexts: ${contexts.join(", ")}.` : "No contexts.",
  ];
}

/** `joined` are the columns of the rating table that describe the user, and those that describe the item. */
export function attributeNotes({ dimensions }: Space, joined: readonly (readonly Column[])[]): (string | Message)[] {
  return dimensions.flatMap(({ name, type, attributes }, d) => {
    if (type === "time" || attributes.length === 0) return [];
    const typed = `Attributes of ${name}: ${attributes.map((each) => `${each.name} (${each.type})`).join(", ")}.`;
    if (!joined[d]?.length) return [typed];
    const moved = joined[d].map((column) => quote(column.name)).join(", ");
    return [typed, say`The ${name} fixes ${moved}. To make contexts of such columns, give ${option("context")}.`];
  });
}

export function omissionNotes({ source }: Table, omitted: readonly Omission[]): string[] {
  const listed = omitted.map(({ column, reason }) => `${quote(column.name)} (${reason})`);
  return listed.length > 0 ? [`Left out of ${source}: ${listed.join(", ")}.`] : [];
}

export function markNotes({ column, marks, sample }: Field): string[] {
  const notes = marks.length > 0 ? [`In ${column.name}, ${marks.map(quote).join(" or ")} means unknown.`] : [];
  return sample.includes("NA") ? [...notes, `In ${column.name}, "NA" is a value, not a missing mark.`] : notes;
}
