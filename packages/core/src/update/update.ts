import {
  type AttributeTables,
  createEncoder,
  type Dataset,
  type Encoder,
  type Id,
  InputError,
  ITEM,
  type Message,
  type Rows,
  type Schema,
  UNKNOWN,
  USER,
} from "@ctxrec/data";
import { counted, option, quote, readUpdate, say } from "@ctxrec/data/internal";
import { filterRows } from "@ctxrec/stats/internal";
import type { Change, Model } from "../plugin/model";
import { updateFallback } from "../recommender/fallback";
import type { Fitted } from "../recommender/fitted";
import { changeOf, oldestFirst } from "./change";
import { spaceWithout } from "./forget";
import { isDueToMerge, mergeHistory, updateHistory } from "./history";
import { boundsOf, offTheScale } from "./scale";
import { updateTallies } from "./tallies";
import { withUnrated } from "./unrated";

/** New ratings, tables that describe users and items, users to forget and items to withdraw. */
export interface Update extends Schema, AttributeTables {
  readonly ratings?: Rows;
  /** Forgetting comes first, so ratings given with it start the user afresh. */
  readonly forget?: readonly Id[];
  /** These are never listed again, until `items` has a row for them. Their ratings still count. */
  readonly withdraw?: readonly Id[];
}

export function updateModel(model: Model, change: Change): Model {
  if (model.update) return model.update(change);
  throw new InputError("this model's estimator cannot take new ratings or forget a user without a refit. Fit it again");
}

function codesOf(encoder: Encoder, dimension: number, verb: "forget" | "withdraw", ids: readonly Id[]): number[] {
  const noun = dimension === USER ? "user" : "item";
  if (!Array.isArray(ids)) throw new InputError(`update option "${verb}": expected a list of ${noun} ids`);
  const codes = ids.map((id) => encoder.member(dimension, id));
  const stray = codes.indexOf(UNKNOWN);
  if (stray >= 0) throw new InputError(`cannot ${verb} "${ids[stray]}": the model has no such ${noun}`);
  return [...new Set(codes)];
}

/** The rows whose ratings are near the scale. It refuses any other, unless it may skip them. */
function nearTheScale(fitted: Fitted, data: Dataset, skip = false): Dataset {
  const [min, max] = boundsOf(fitted);
  const isNear = (rating: number) => rating >= min && rating <= max;
  const far = data.ratings.findIndex((rating) => !isNear(rating));
  if (far < 0) return data;
  if (skip) return filterRows(data, (row) => isNear(data.ratings[row]));
  const [user, item] = [USER, ITEM].map((d) => quote(data.space.dimensions[d].members[data.codes[d][far]]));
  throw new InputError(
    say`the rating of ${item} by ${user}: ${offTheScale(fitted, data.ratings[far])}. Correct it, or skip such rows with ${option("skipInvalid")}`,
  );
}

function withChange(fitted: Fitted, change: Change): Fitted {
  const { space, size } = change.added;
  // Forgetting changes the users, so this is an update that brings nothing.
  if (size === 0 && space.dimensions.every((dimension, d) => dimension === fitted.space.dimensions[d])) return fitted;
  const model = updateModel(fitted.model, change);
  const history = updateHistory(fitted.history, change);
  return {
    ...fitted,
    space,
    model,
    ranking: fitted.ranking?.update(change, model),
    fallback: updateFallback(fitted.fallback, change, fitted.space),
    tallies: updateTallies(fitted.tallies, change),
    history: isDueToMerge(history) ? mergeHistory(history, space) : history,
  };
}

function withdrawnAfter(before: ReadonlySet<number>, returning: readonly number[], leaving: readonly number[]) {
  if (leaving.length === 0 && !returning.some((item) => before.has(item))) return before;
  const after = new Set(before);
  for (const item of returning) after.delete(item);
  for (const item of leaving) after.add(item);
  return after;
}

export function applyUpdate(
  fitted: Fitted,
  encoder: Encoder,
  { ratings = [], forget: users = [], withdraw = [], ...options }: Update,
): { fitted: Fitted; messages: readonly Message[] } {
  const forget = codesOf(encoder, USER, "forget", users);
  const { data, described, changed, ...reading } = readUpdate(spaceWithout(fitted, forget), ratings, options);
  const given = nearTheScale(fitted, data, options.skipInvalid);
  const change = { ...changeOf(fitted.history, oldestFirst(given), { forget }), redescribed: changed };
  const unrated = withUnrated(fitted.unrated, data, forget);
  const leaving = codesOf(createEncoder(data.space), ITEM, "withdraw", withdraw);
  const withdrawn = withdrawnAfter(fitted.withdrawn, options.items ? described[ITEM] : [], leaving);

  const [skipped, repeated] = [data.size - given.size, given.size - change.added.size];
  const messages = [...reading.messages];
  if (skipped > 0) messages.push(say`Skipped ${counted(skipped, "row")} with a rating far off the scale.`);
  if (repeated > 0)
    messages.push(say`Passed over ${counted(repeated, "row")} that the model already had, or has a later rating for.`);
  return { fitted: { ...withChange(fitted, change), unrated, withdrawn }, messages };
}
