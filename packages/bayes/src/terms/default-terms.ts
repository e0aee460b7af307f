import { contextsOf, ITEM, USER } from "@ctxrec/data";
import { type Catalogue, CLOCK } from "../design/catalogue";
import { ALL, ANY_CONTEXT, intercepts, SITUATION, slopes, type Term } from "./term";

/** Everything that the data's columns allow. Terms that explain nothing shrink away, so nothing is selected here. */
export function defaultTerms({ space, levels, variables }: Catalogue): Term[] {
  const [user, item] = [USER, ITEM].map((dimension) => space.dimensions[dimension].name);
  const contexts = contextsOf(space);
  const partnersOf = (dimension: number) => (dimension === USER ? [item] : dimension === ITEM ? [user] : [user, item]);
  const mains = [intercepts(user), intercepts(item)];
  const crossed: Term[] = [];

  for (const { name, dimension, attribute } of levels) {
    // A calendar's own cells are too fine; its weekdays and parts of the day follow as attributes.
    if (!attribute && (dimension <= ITEM || space.dimensions[dimension].type === "time")) continue;
    mains.push(intercepts(name));
    crossed.push(...partnersOf(dimension).map((partner) => intercepts(partner, name)));
  }
  for (const { name, dimensions, type, wide } of variables) {
    if (type === "category" || wide) continue;
    mains.push(slopes(name, ALL));
    crossed.push(...partnersOf(dimensions[0]).map((partner) => slopes(name, partner)));
  }
  for (const { name } of space.dimensions.filter(({ type }) => type === "time")) {
    const clock = CLOCK.map((unit) => `${name}.${unit.name}`);
    mains.push(intercepts(clock[0]));
    crossed.push(...clock.map((_, k) => intercepts(user, ...clock.slice(0, k + 1))));
  }
  if (contexts.length > 0) crossed.push(intercepts(user, ANY_CONTEXT));
  if (contexts.length > 1) crossed.push(intercepts(SITUATION), intercepts(user, SITUATION));
  return [...mains, intercepts(user, item), ...crossed];
}

/**
 * Each item attribute in each context, such as genre by companion. Items with many ratings learn that for themselves.
 */
export function attributesInContext({ space, variables }: Catalogue): Term[] {
  const item = space.dimensions[ITEM].name;
  const attributes = variables.filter(
    ({ name, dimensions, wide }) => !wide && name !== item && dimensions.join() === String(ITEM),
  );
  return space.dimensions
    .slice(ITEM + 1)
    .filter(({ type }) => type !== "time")
    .flatMap((context) =>
      attributes.map(({ name, type }) => (type === "category" ? intercepts : slopes)(name, context.name)),
    );
}
