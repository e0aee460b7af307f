import { PARAMETERS } from "../generated/fitting";

export type KernelName = keyof typeof PARAMETERS;

type Value<Kind> = Kind extends `array${string}` ? Float32Array | Float64Array | Int32Array : number;

type Given<Kinds> = {
  readonly [P in keyof Kinds as Kinds[P] extends `${string}?` ? never : P]: Value<Kinds[P]>;
} & {
  readonly [P in keyof Kinds as Kinds[P] extends `${string}?` ? P : never]?: Value<Kinds[P]> | null;
};

/** A kernel's parameters by name. An optional one that is left out is 0, or absent. */
export type Arguments<K extends KernelName> = Given<(typeof PARAMETERS)[K]>;

const signatureOf = (kinds: Readonly<Record<string, string>>) =>
  Object.entries(kinds).map(([name, kind]) => ({
    name,
    isArray: kind.startsWith("array"),
    isOptional: kind.endsWith("?"),
  }));

const SIGNATURES = Object.fromEntries(
  Object.entries(PARAMETERS).map(([kernel, kinds]) => [kernel, signatureOf(kinds)]),
);

/** Appends the arguments in order, with an address for each array. A kernel checks nothing, and would read any address. */
export function argumentValues(
  kernel: KernelName,
  args: Readonly<Record<string, unknown>>,
  buffers: ReadonlySet<ArrayBufferLike>,
  values: number[],
): number[] {
  const signature = SIGNATURES[kernel];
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
