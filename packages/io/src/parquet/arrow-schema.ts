// Parquet holds instants alone. Arrow's writers, such as pandas and Polars, keep each column's zone in a schema of their
// own: a FlatBuffer, laid out by Arrow's Message.fbs and Schema.fbs. A whole decoder would follow a damaged one's
// lengths for minutes, so this reads only the path to the zones.
import type { FileMetaData } from "hyparquet";

/** The place of each field in its table. */
const [MESSAGE_HEADER, SCHEMA_FIELDS, FIELD_NAME, FIELD_KIND, FIELD_TYPE, TIMESTAMP_ZONE] = [2, 1, 0, 2, 3, 1];
const TIMESTAMP = 10;

/** The zone of each column of timestamps that has one other than UTC. */
export function zonesOf({ key_value_metadata, schema }: FileMetaData): Map<string, string> {
  const zones = new Map<string, string>();
  const encoded = key_value_metadata?.find(({ key }) => key === "ARROW:schema")?.value;
  if (!encoded || !schema.some(({ logical_type }) => logical_type?.type === "TIMESTAMP")) return zones;
  const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  const view = new DataView(bytes.buffer);
  const intAt = (at: number) => view.getInt32(at, true);
  const follow = (at: number) => at + intAt(at);
  /** Where a table keeps a field, or 0 if it is absent. */
  function fieldOf(table: number, place: number): number {
    const index = table - intAt(table);
    const offset = 4 + 2 * place < view.getUint16(index, true) ? view.getUint16(index + 4 + 2 * place, true) : 0;
    return offset && table + offset;
  }
  const textAt = (at: number) => new TextDecoder().decode(new Uint8Array(bytes.buffer, at + 4, intAt(at)));

  // The message follows its length, and since Arrow 0.15 a mark of -1 before that.
  const message = follow(intAt(0) === -1 ? 8 : 4);
  const fields = follow(fieldOf(follow(fieldOf(message, MESSAGE_HEADER)), SCHEMA_FIELDS));
  for (let k = 1; k <= Math.min(intAt(fields), schema.length); k++) {
    const field = follow(fields + 4 * k);
    if (bytes[fieldOf(field, FIELD_KIND)] !== TIMESTAMP) continue;
    const at = fieldOf(follow(fieldOf(field, FIELD_TYPE)), TIMESTAMP_ZONE);
    const zone = at ? textAt(follow(at)) : "";
    if (zone && zone !== "UTC") zones.set(textAt(follow(fieldOf(field, FIELD_NAME))), zone);
  }
  return zones;
}
