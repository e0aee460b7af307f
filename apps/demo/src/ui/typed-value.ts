import type { JsonSchema } from "../worker/catalogue";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** What was typed into a field. Lists and name=value pairs take commas, or JSON. The schema has the last word. */
export function typedValue(typed: string, { type, items, additionalProperties }: JsonSchema): unknown {
  const text = typed.trim();
  if (text === "") return undefined;
  if (type === "string") return text;
  if (type !== "array" && NUMBER.test(text)) return Number(text);
  const parts = text.split(",").filter((part) => part.trim() !== "");
  if (type === "array" && !text.startsWith("["))
    return parts.map((part) => typedValue(part, (items ?? {}) as JsonSchema));
  if (type === "object" && !text.startsWith("{")) {
    const pairs = parts.map((part) => part.split(/=(?=[^=]*$)/));
    const schema = (additionalProperties ?? {}) as JsonSchema;
    return Object.fromEntries(pairs.map(([name, value = ""]) => [name.trim(), typedValue(value, schema) ?? ""]));
  }
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
