import { appliesTo, estimators, isInputError, type Registry, type Space } from "@ctxrec/core";
import * as z from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The fields of a form, by option name. */
export type Form = Readonly<Record<string, JsonSchema>>;

/** A definition as plain data, so that the page needs no plugin's code. */
export interface Listing {
  readonly kind: string;
  readonly id: string;
  readonly description: string;
  readonly form: Form;
}

export function formOf(options: z.ZodObject, defaults: Readonly<Record<string, unknown>> = {}): Form {
  const { properties = {} } = z.toJSONSchema(options, { io: "input", unrepresentable: "any" });
  return Object.fromEntries(
    Object.entries(properties as Form).map(([name, field]) => [
      name,
      { ...field, default: defaults[name] ?? field.default },
    ]),
  );
}

/** Nothing for an estimator with a required option. It is listed all the same, and its form asks for that. */
function withDefaults(registry: Registry, id: string) {
  try {
    return registry.resolve(estimators, id);
  } catch (error) {
    if (!isInputError(error)) throw error;
  }
}

/** Every part in the registry, less the estimators that cannot learn from this sort of data. */
export function catalogueOf(registry: Registry, space: Space): Listing[] {
  return registry.list().flatMap(({ kind, id, description, options }) => {
    const estimator = kind === estimators.name ? withDefaults(registry, id) : undefined;
    if (estimator && (!appliesTo(estimator, space) || estimator.suits?.(space) === false)) return [];
    return [{ kind, id, description, form: formOf(options, estimator?.toJSON()) }];
  });
}
