import { type Attribute, type Dimension, ITEM, type Space, UNKNOWN, USER } from "@ctxrec/data";
import { concatDatasets, isNumeric, revised, scaleOf, withoutAttributes, withTexts } from "@ctxrec/data/internal";
import type { Fitted } from "../recommender/fitted";
import { datasetOf } from "./history";

/**
 * A cut between bands is some member's exact number, such as an income. Raising it to the next number that is still
 * held moves nobody to another band.
 */
function withHeldCuts(attribute: Attribute): Attribute {
  if (!isNumeric(attribute) || !attribute.cuts) return attribute;
  const { numbers } = attribute;
  if (attribute.cuts.every((cut) => numbers.includes(cut))) return attribute;
  const pastAll = Math.max(0, scaleOf({ ratings: numbers })[1]) + 1;
  const raise = (cut: number) => numbers.reduce((next, held) => (held >= cut && held < next ? held : next), pastAll);
  return { ...attribute, cuts: attribute.cuts.map(raise) };
}

/** The dimension without the ids and attributes of some members. Their places stay, so that no code changes. */
function erase(dimension: Dimension, gone: ReadonlySet<number>): Dimension {
  if (gone.size === 0) return dimension;
  const codes = [...gone].sort((a, b) => a - b);
  const members = withTexts(dimension.members, dimension.members.length, codes, () => "");
  return revised(
    dimension,
    { members, attributes: withoutAttributes(dimension, gone).attributes.map(withHeldCuts) },
    codes,
  );
}

/** The space without these users, and without the context values that only they had, such as an address. Items stay. */
export function spaceWithout({ space, history, unrated, tallies }: Fitted, users: readonly number[]): Space {
  if (users.length === 0) return space;
  const rated = datasetOf(history, space, users);
  const all = unrated ? concatDatasets([rated, datasetOf(unrated, space, users)]) : rated;
  const dimensions = space.dimensions.map((dimension, d) => {
    if (d === USER) return erase(dimension, new Set(users));
    // A context with attributes got its values from a table of its own, as items do.
    if (d === ITEM || dimension.type !== "category" || dimension.attributes.length > 0) return dimension;
    const left = tallies[d].counts.plus([], rated.codes[d]);
    return erase(dimension, new Set(all.codes[d].filter((value) => value !== UNKNOWN && left.at(value) === 0)));
  });
  return { ...space, dimensions };
}
