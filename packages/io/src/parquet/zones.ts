import { tableFromIPC } from "@uwdata/flechette";
import type { FileMetaData } from "hyparquet";

/** Clocks change on a quarter of an hour, so one look-up serves each. */
const QUARTER = 900_000;
const OFFSET = /([+-])(\d\d):(\d\d)/;

/** Parquet holds instants alone. Arrow's writers, such as pandas and Polars, keep each column's zone in a schema of theirs. */
export function zonesOf({ key_value_metadata, schema }: FileMetaData): Map<string, string> {
  const encoded = key_value_metadata?.find(({ key }) => key === "ARROW:schema")?.value;
  if (!encoded || !schema.some(({ logical_type }) => logical_type?.type === "TIMESTAMP")) return new Map();
  const { fields } = tableFromIPC(Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))).schema;
  return new Map(
    fields.flatMap(({ name, type }) =>
      "timezone" in type && type.timezone && type.timezone !== "UTC" ? [[name, type.timezone]] : [],
    ),
  );
}

/** Writes an instant as the local time in a zone, such as `Europe/Lisbon` or `+05:30`, with its offset. */
export function inZone(timeZone: string): (instant: Date) => string {
  const format = OFFSET.test(timeZone)
    ? undefined
    : new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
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
