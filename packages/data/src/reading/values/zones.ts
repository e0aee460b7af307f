import { InputError } from "../../errors";

/** Clocks change on a quarter of an hour, so one look-up serves each. */
const QUARTER = 900_000;
const OFFSET = /([+-])(\d\d):(\d\d)/;

function offsetsIn(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  } catch {
    throw new InputError(`a column has the unknown time zone "${timeZone}". Give it one such as Europe/Lisbon, or UTC`);
  }
}

/** Writes an instant as the local time in a zone, such as `Europe/Lisbon` or `+05:30`, with its offset. */
export function inZone(timeZone: string): (instant: Date) => string {
  const format = OFFSET.test(timeZone) ? undefined : offsetsIn(timeZone);
  const offsets = new Map<number, string[]>();
  return (instant) => {
    const quarter = Math.floor(instant.getTime() / QUARTER);
    const offset = offsets.get(quarter) ?? OFFSET.exec(format?.format(instant) ?? timeZone) ?? ["Z", "+", "0", "0"];
    offsets.set(quarter, offset);
    const [written, sign, hours, minutes] = offset;
    const shift = Number(`${sign}60000`) * (60 * Number(hours) + Number(minutes));
    return new Date(instant.getTime() + shift).toISOString().replace("Z", written);
  };
}
