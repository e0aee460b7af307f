import { InputError } from "@ctxrec/data";
import { unknownName } from "@ctxrec/data/internal";
import type { Definition, Kind, Part, Plugin } from "./plugin";

/** Turns JSON back into parts. A value, never a global. */
export interface Registry {
  readonly plugins: readonly Plugin[];
  list(kind?: string): readonly Definition[];
  /** `spec` is a name or a Spec. Inside it, an option that holds a part may be either too. */
  resolve<K extends string, T>(kind: Kind<K, T>, spec: unknown): Part<K> & T;
}

/** Options for a definition's id that hold unless a spec gives its own: `{ reduction: { base: "mf" } }`. */
export type Defaults = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

export const MAX_SPEC_DEPTH = 16;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

interface Schema {
  meta(): { slot?: string } | undefined;
  readonly def: { innerType?: Schema; element?: Schema; valueType?: Schema };
}

/** The kind of part that an option holds, alone or in a list or record. */
export function slotOf(option: unknown): string | undefined {
  const schema = option as Schema | undefined;
  return schema && (schema.meta()?.slot ?? slotOf(schema.def.innerType ?? schema.def.element ?? schema.def.valueType));
}

export function createRegistry(plugins: readonly Plugin[], defaults: Defaults = {}): Registry {
  const definitions: Definition[] = [];
  const list = (kind?: string) => definitions.filter((definition) => (kind ?? definition.kind) === definition.kind);

  for (const { name, apiVersion, provides } of plugins) {
    if (apiVersion !== 1) throw new InputError(`plugin ${name} has apiVersion ${apiVersion}; this ctxrec takes 1`);
    for (const definition of provides) {
      const taken = list(definition.kind).find(({ id }) => id === definition.id);
      if (!taken) definitions.push(definition);
      else if (taken !== definition)
        throw new InputError(`plugin ${name}: the ${taken.kind} "${taken.id}" is already registered`);
    }
  }

  function build(kind: string, spec: unknown, depth: number): Part {
    const { use, ...given } = isRecord(spec) ? spec : { use: spec };
    if (typeof use !== "string") throw new InputError(`name the ${kind}, alone or as { "use": NAME, …options }`);
    const definition = list(kind).find(({ id }) => id === use);
    if (!definition)
      throw unknownName(
        kind,
        use,
        list(kind).map(({ id }) => id),
      );
    const { shape } = definition.options;
    const options = Object.entries({ ...defaults[use], ...given }).map(([name, value]) => {
      const slot = Object.hasOwn(shape, name) ? slotOf(shape[name]) : undefined;
      return [name, slot ? fill(slot, value, depth + 1) : value];
    });
    return definition.parse(Object.fromEntries(options));
  }

  function fill(kind: string, value: unknown, depth: number): unknown {
    if (depth > MAX_SPEC_DEPTH) throw new InputError(`a spec may nest ${MAX_SPEC_DEPTH} deep; use fewer wrappers`);
    if (Array.isArray(value)) return value.map((entry) => fill(kind, entry, depth + 1));
    if (typeof value === "string" || (isRecord(value) && "use" in value)) return build(kind, value, depth);
    if (!isRecord(value) || typeof value.toJSON === "function") return value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, fill(kind, entry, depth + 1)]));
  }

  return { plugins, list, resolve: (kind, spec) => kind.slot.parse(build(kind.name, spec, 0)) };
}
