import {
  type Attribute,
  type AttributeTables,
  type Dimension,
  type Encoder,
  extendDataset,
  type Id,
  InputError,
  quantileCuts,
  type Rows,
  rowsWhere,
  type Schema,
  selectRows,
  UNKNOWN,
  USER,
} from "@ctxrec/data";
import type { Change, Model } from "../plugin/model";
import { updateFallback } from "../recommender/answers";
import { type Fitted, type Tally, talliesOf } from "../recommender/fitted";
import { updateHistory } from "./history";

/** New ratings, tables that describe their new users and items, and users to forget. */
export interface Update extends Schema, AttributeTables {
  readonly ratings?: Rows;
  /** Forgetting comes first, so ratings given with it start the user afresh. */
  readonly forget?: readonly Id[];
}

export function updateModel(model: Model, change: Change): Model {
  if (model.update) return model.update(change);
  throw new InputError("this model's estimator cannot take new ratings or forget a user without a refit. Fit it again");
}

/** Blanks the values that only the forgotten had, such as a postcode. Their codes stay, as the model may index by them. */
const stillHeld = (values: readonly string[], codes: Int32Array) => {
  const held = new Set(codes);
  return values.map((value, code) => (held.has(code) ? value : ""));
};

function eraseAttribute(attribute: Attribute, gone: ReadonlySet<number>): Attribute {
  if (attribute.type === "label")
    return { ...attribute, texts: attribute.texts.map((text, m) => (gone.has(m) ? "" : text)) };
  if (attribute.type === "category") {
    const codes = attribute.codes.map((code, m) => (gone.has(m) ? UNKNOWN : code));
    return { ...attribute, codes, values: stillHeld(attribute.values, codes) };
  }
  if (attribute.type !== "set") {
    // Pinned first, or the other users would move between bands under the fitted model.
    const { numbers, cuts = quantileCuts(numbers) } = attribute;
    return { ...attribute, cuts, numbers: numbers.map((number, m) => (gone.has(m) ? Number.NaN : number)) };
  }
  const offsets = new Int32Array(attribute.offsets.length);
  const owners = new Int32Array(attribute.codes.length);
  for (let m = 0; m + 1 < offsets.length; m++) {
    const [from, to] = [attribute.offsets[m], attribute.offsets[m + 1]];
    owners.fill(m, from, to);
    offsets[m + 1] = offsets[m] + (gone.has(m) ? 0 : to - from);
  }
  const codes = rowsWhere(owners.length, (k) => !gone.has(owners[k])).map((k) => attribute.codes[k]);
  return { ...attribute, offsets, codes, values: stillHeld(attribute.values, codes) };
}

/** The users without the ids and attributes of some. Their places stay, so that no code changes. */
function erase(users: Dimension, gone: ReadonlySet<number>): Dimension {
  if (gone.size === 0) return users;
  return {
    ...users,
    members: users.members.map((id, user) => (gone.has(user) ? "" : id)),
    attributes: users.attributes.map((attribute) => eraseAttribute(attribute, gone)),
  };
}

const addTallies = (old: Tally, { counts, sums }: Tally): Tally => ({
  counts: counts.map((count, member) => count + (old.counts[member] ?? 0)),
  ...(sums && { sums: sums.map((sum, member) => sum + (old.sums?.[member] ?? 0)) }),
});

export function applyUpdate(
  fitted: Fitted,
  encoder: Encoder,
  { ratings = [], forget: ids = [], ...options }: Update,
): { fitted: Fitted; notes: readonly string[] } {
  if (!Array.isArray(ids)) throw new InputError('update option "forget": expected a list of user ids');
  const gone = new Set<number>();
  for (const id of ids) {
    const user = encoder.member(USER, id);
    if (user === UNKNOWN) throw new InputError(`cannot forget "${id}": the model has no such user`);
    gone.add(user);
  }
  const { dimensions } = fitted.space;
  const erased = { ...fitted.space, dimensions: dimensions.with(USER, erase(dimensions[USER], gone)) };
  const { data: added, notes } = extendDataset(erased, ratings, options);
  const forget = [...gone];
  const tallies = talliesOf(added).map((tally, d) => addTallies(fitted.tallies[d], tally));
  for (const user of forget) tallies[USER].counts[user] = 0;
  const change = { added, forget, removed: selectRows(added, []), kept: selectRows(added, []) };
  const model = updateModel(fitted.model, change);
  return {
    notes,
    fitted: {
      space: added.space,
      model,
      ranking: fitted.ranking?.update(change, model),
      fallback: updateFallback(fitted.fallback, added, forget),
      history: updateHistory(fitted.history, added, forget),
      tallies,
    },
  };
}
