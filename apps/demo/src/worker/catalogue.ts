import { estimators, isInputError, type Registry, rankers, type Space, type Spec } from "@ctxrec/core";
import { appliesTo } from "@ctxrec/core/internal";
import { defaultSpec } from "ctxrec/internal";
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

const RANKER_FIELD: JsonSchema = {
  slot: rankers.name,
  unset: "none",
  description: "Orders the lists by what people will choose and like. With none, they go by the estimate",
};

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

/** An estimator as the menus offer it. */
export interface MethodListing extends Listing {
  /** As the command fits it: the default method has the ranker. */
  readonly spec: Spec;
  readonly isFromPlugin: boolean;
}

/** The default method comes first. */
export function methodsIn(
  catalogue: readonly Listing[],
  space: Space,
  fromPlugins: readonly string[],
): MethodListing[] {
  const usual = defaultSpec(space);
  return catalogue
    .filter(({ kind }) => kind === estimators.name)
    .sort((a, b) => Number(b.id === usual.use) - Number(a.id === usual.use))
    .map((listing) => ({
      ...listing,
      form: space.implicit ? listing.form : { ranker: RANKER_FIELD, ...listing.form },
      spec: listing.id === usual.use ? usual : { use: listing.id },
      isFromPlugin: fromPlugins.includes(listing.id),
    }));
}
