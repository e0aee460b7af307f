import type { Definition } from "@ctxrec/core";
import * as z from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

function rangeOf({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Schema): string {
  const bounds = { "≥": minimum, ">": exclusiveMinimum, "≤": maximum, "<": exclusiveMaximum };
  return Object.entries(bounds)
    .filter(([, bound]) => typeof bound === "number" && Math.abs(bound) < Number.MAX_SAFE_INTEGER)
    .map(([sign, bound]) => ` ${sign} ${bound}`)
    .join(",");
}

function typeOf(given: unknown): string {
  const schema = (typeof given === "object" ? given : {}) as Schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (typeof schema.slot === "string") return schema.slot;
  if (choices) return choices.map(typeOf).join(" | ");
  if (schema.enum || "const" in schema) return (schema.enum ?? [schema.const]).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(typeOf).join(", ")}]`;
  if (schema.type === "array") return `list of ${typeOf(schema.items)}`;
  if (schema.properties) return `{ ${Object.keys(schema.properties).join(", ")} }`;
  if (schema.type === "object") return `{ NAME: ${typeOf(schema.additionalProperties)} }`;
  return `${schema.type ?? "any"}${rangeOf(schema)}`;
}

/** A value as `--set` would take it. A part is shown by its name. */
function spell(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return "use" in value ? String(value.use) : JSON.stringify(value);
}

/** A row for each of a part's options: its name, type, default and description. */
export function optionRows({ options }: Definition, defaults: Readonly<Record<string, unknown>> = {}): string[][] {
  const { properties = {}, required = [] } = z.toJSONSchema(options, { io: "input", unrepresentable: "any" });
  return Object.entries(properties as Record<string, Schema>).map(([name, schema]) => [
    name,
    typeOf(schema),
    spell(defaults[name] ?? schema.default ?? (required.includes(name) ? "(required)" : "")),
    schema.description ?? "",
  ]);
}
