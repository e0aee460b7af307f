import type { CategoryAttribute, Dimension } from "./cube";

export const DAY = 86_400_000;

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const DAYPARTS = ["night", "morning", "afternoon", "evening"];
// Named by month, since "winter" depends on the hemisphere.
const SEASONS = ["Dec-Feb", "Mar-May", "Jun-Aug", "Sep-Nov"];

/** A time dimension: weekday × six-hour part of the day × season, with each of those as a roll-up level. */
export function timeDimension(name: string): Dimension {
  const members = WEEKDAYS.flatMap((day) =>
    DAYPARTS.flatMap((part) => SEASONS.map((season) => `${day} ${part} ${season}`)),
  );
  const level = (name: string, values: string[], code: (member: number) => number): CategoryAttribute => ({
    type: "category",
    name,
    values,
    codes: Int32Array.from(members.keys(), code),
  });
  const attributes = [
    level("weekday", WEEKDAYS, (member) => member >> 4),
    level("weekend", ["weekday", "weekend"], (member) => Number(member >> 4 >= 5)),
    level("daypart", DAYPARTS, (member) => (member >> 2) & 3),
    level("season", SEASONS, (member) => member & 3),
  ];
  return { name, type: "time", members, attributes };
}

/** The member of a time dimension for a wall-clock time: the instant plus its offset from UTC, in milliseconds. */
export function calendarCode(wallClock: number): number {
  const day = Math.floor(wallClock / DAY);
  // 1 January 1970 was a Thursday.
  const weekday = ((day % 7) + 10) % 7;
  const season = Math.floor(((new Date(wallClock).getUTCMonth() + 1) % 12) / 3);
  return weekday * 16 + Math.floor((4 * (wallClock - day * DAY)) / DAY) * 4 + season;
}
