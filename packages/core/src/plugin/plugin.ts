import { checkOptions } from "@ctxrec/data/internal";
import * as z from "zod";

/** A part as JSON: `{ use: "knn", k: 30 }`. An option that is itself a part is a nested spec. */
export interface Spec {
  readonly use: string;
  readonly [option: string]: unknown;
}

/** An immutable recipe of some kind: an estimator, a distance, a metric. */
export interface Part<K extends string = string> {
  readonly kind: K;
  toJSON(): Spec;
}

export interface Definition<K extends string = string, P = Part<K>> {
  readonly kind: K;
  readonly id: string;
  /** One line for help and menus. */
  readonly description: string;
  /** The one source of the options' types, defaults, help and forms. */
  readonly options: z.ZodObject;
  parse(options: unknown): P;
}

type Arguments<Options> = Record<never, never> extends Options ? [options?: Options] : [options: Options];

/** A definition is also its own typed factory: `knn({ k: 30 })`. */
export interface Factory<K extends string, S extends z.ZodObject, P> extends Definition<K, P> {
  (...options: Arguments<z.input<S>>): P;
}

export interface Blueprint<S extends z.ZodObject, T> {
  readonly id: string;
  readonly description: string;
  readonly options: S;
  create(options: z.output<S>): T;
}

/** An extension point, which any package can declare. */
export interface Kind<K extends string, T> {
  readonly name: K;
  /** The schema of an option that holds a part of this kind. Its metadata is `{ slot: name }`. */
  readonly slot: z.ZodType<Part<K> & T, Part<K> & T>;
  define<S extends z.ZodObject>(blueprint: Blueprint<S, T>): Factory<K, S, Part<K> & T>;
}

export interface Plugin {
  readonly name: string;
  readonly apiVersion: 1;
  readonly provides: readonly Definition[];
}

export const definePlugin = (name: string, provides: readonly Definition[]): Plugin => ({
  name,
  apiVersion: 1,
  provides,
});

export function defineKind<K extends string, T extends object>(kind: K): Kind<K, T> {
  const isPart = (value: unknown) => (value as Partial<Part> | null | undefined)?.kind === kind;
  return {
    name: kind,
    slot: z.custom<Part<K> & T>(isPart, `expected a part of the kind "${kind}"`).meta({ slot: kind }),
    define({ id, description, options, create }) {
      const parse = (input?: unknown) => {
        const checked = checkOptions(id, options, input);
        const toJSON = (): Spec => ({ use: id, ...JSON.parse(JSON.stringify(checked)) });
        return Object.freeze({ ...create(checked), kind, toJSON });
      };
      return Object.assign((...[input]: unknown[]) => parse(input), { kind, id, description, options, parse });
    },
  };
}
