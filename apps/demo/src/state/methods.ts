import type { Spec } from "@ctxrec/core";
import { useState } from "react";
import type { MethodListing } from "../worker/catalogue";
import type { World } from "./world";

/** A method with its options, which hold on every screen. */
export interface Variant {
  /** The method's id or, for a second column of it, such as `knn 2`. */
  readonly name: string;
  readonly method: MethodListing;
  readonly spec: Spec;
}

/** A plugin's author wants to see their own method beside the default. */
function openingColumns({ methods, origin }: World): string[] {
  const beside = methods.find(({ isFromPlugin }) => isFromPlugin) ?? (origin === "cinema" ? methods[1] : undefined);
  return [methods[0], beside].flatMap((method) => method?.id ?? []);
}

/** The variants, and those of them that have a column on the first screen. */
export function useMethods(world: World) {
  const [all, setAll] = useState(() =>
    world.methods.map((method): Variant => ({ name: method.id, method, spec: method.spec })),
  );
  const [shown, setShown] = useState(() => openingColumns(world));
  const variants = all.filter(({ name, method }) => name === method.id || shown.includes(name));
  return {
    variants,
    columns: shown.map((name) => variants.find((variant) => variant.name === name) as Variant),
    setSpec: ({ name }: Variant, spec: Spec) =>
      setAll(all.map((each) => (each.name === name ? { ...each, spec } : each))),
    removeColumn: (place: number) => setShown(shown.toSpliced(place, 1)),

    /** A method that another column shows gets a variant of its own, so that its options can differ. */
    setColumn(place: number, method: MethodListing) {
      const others = shown.toSpliced(place, 1);
      let name = method.id;
      for (let copy = 2; others.includes(name); copy++) name = `${method.id} ${copy}`;
      if (!all.some((variant) => variant.name === name)) setAll([...all, { name, method, spec: method.spec }]);
      setShown(shown.toSpliced(place, 1, name));
    },
  };
}
