import type * as fitting from "../generated/fitting";
import type * as ranker from "../generated/ranker";

type AllParameters = typeof fitting.PARAMETERS & typeof ranker.PARAMETERS;

export type KernelName = keyof AllParameters;

/** A module of `src/generated` whose kernels take chunks. */
export interface KernelSet {
  readonly binary: string;
  readonly PARAMETERS: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

type Value<Kind> = Kind extends `array${string}` ? Float32Array | Float64Array | Int32Array : number;

type Given<Kinds> = {
  readonly [P in keyof Kinds as Kinds[P] extends `${string}?` ? never : P]: Value<Kinds[P]>;
} & {
  readonly [P in keyof Kinds as Kinds[P] extends `${string}?` ? P : never]?: Value<Kinds[P]> | null;
};

/** A kernel's parameters by name. An optional one that is left out is 0, or absent. */
export type Arguments<K extends KernelName> = Given<AllParameters[K]>;

export const signatureOf = (kinds: Readonly<Record<string, string>>) =>
  Object.entries(kinds).map(([name, kind]) => ({
    name,
    isArray: kind.startsWith("array"),
    isOptional: kind.endsWith("?"),
  }));

export type Signature = ReturnType<typeof signatureOf>;

/** Appends the arguments in order, with an address for each array. A kernel checks nothing, and would read any address. */
export function argumentValues(
  kernel: KernelName,
  signature: Signature,
  args: Readonly<Record<string, unknown>>,
  buffers: ReadonlySet<ArrayBufferLike>,
  values: number[],
): number[] {
  for (let k = 0; k < signature.length; k++) {
    const { name, isArray, isOptional } = signature[k];
    const value = args[name];
    if (isArray && ArrayBuffer.isView(value) && buffers.has(value.buffer)) values.push(value.byteOffset);
    else if (!isArray && typeof value === "number") values.push(value);
    else if ((value === undefined || value === null) && isOptional) values.push(0);
    else
      throw new TypeError(
        `the kernel ${kernel} needs ${isArray ? "an array of this workspace" : "a number"} for "${name}"`,
      );
  }
  return values;
}
