import { PARAMETERS } from "./generated/fitting";

export type KernelName = keyof typeof PARAMETERS;

type Value<Kind> = Kind extends `array${string}` ? Float32Array | Float64Array | Int32Array : number;

type Given<Kinds> = {
  readonly [P in keyof Kinds as Kinds[P] extends `${string}?` ? never : P]: Value<Kinds[P]>;
} & {
  readonly [P in keyof Kinds as Kinds[P] extends `${string}?` ? P : never]?: Value<Kinds[P]> | null;
};

/** A kernel's parameters by name. An optional one that is left out is 0, or absent. */
export type Arguments<K extends KernelName> = Given<(typeof PARAMETERS)[K]>;

/** The arguments in order, with an address for each array. A kernel checks nothing, and would read any address. */
export function argumentValues(
  kernel: KernelName,
  args: Readonly<Record<string, unknown>>,
  buffers: ReadonlySet<ArrayBufferLike>,
): number[] {
  const kinds: Readonly<Record<string, string>> = PARAMETERS[kernel];
  const values: number[] = [];
  for (const name in kinds) {
    const value = args[name];
    const isArray = kinds[name].startsWith("array");
    if (isArray && ArrayBuffer.isView(value) && buffers.has(value.buffer)) values.push(value.byteOffset);
    else if (!isArray && typeof value === "number") values.push(value);
    else if ((value === undefined || value === null) && kinds[name].endsWith("?")) values.push(0);
    else
      throw new TypeError(
        `the kernel ${kernel} needs ${isArray ? "an array of this workspace" : "a number"} for "${name}"`,
      );
  }
  return values;
}
