import {
  type Dataset,
  type Encoder,
  InputError,
  ITEM,
  latestOfEachCell,
  rowsWhere,
  type Space,
  selectRows,
  USER,
  withMembers,
} from "@ctxrec/data";
import { updateFallback } from "../recommender/answers";
import type { Fitted } from "../recommender/fitted";
import type { Question } from "../recommender/questions";
import type { Query } from "../recommender/schemas";
import { historyOf } from "./history";
import { updateModel } from "./update";

type Ratings = NonNullable<Query["ratings"]>;

const LARGEST = 1e15;
const guestSpaces = new WeakMap<Space, Space>();

/** The space with one more user, who has no id. It is made once, so a visitor costs no copy of the ids. */
function withGuest(space: Space): Space {
  const users = space.dimensions[USER];
  const guestSpace = guestSpaces.get(space) ?? {
    ...space,
    dimensions: space.dimensions.with(USER, withMembers(users, [...users.members, ""])),
  };
  guestSpaces.set(space, guestSpace);
  return guestSpace;
}

/** A rating may pass the training scale by that scale's width, since the training rows may not have used all of it. */
function boundsOf({ space, fallback }: Fitted): [min: number, max: number] {
  if (fallback.scores === "rank") return [space.implicit ? 0 : -LARGEST, LARGEST];
  const [min, max] = fallback.scale;
  return max > min ? [2 * min - max, 2 * max - min] : [-LARGEST, LARGEST];
}

function numbersOf(fitted: Fitted, ratings: Ratings): Float64Array {
  const [min, max] = boundsOf(fitted);
  return Float64Array.from(ratings, ({ rating = fitted.space.implicit ? 1 : undefined }, k) => {
    if (rating === undefined) throw new InputError(`query option "ratings.${k}": give the item a rating`);
    if (rating >= min && rating <= max) return rating;
    throw new InputError(`query option "ratings.${k}": ${rating} is far off the scale that the model was fitted on`);
  });
}

/** The question put to a model that has also seen the asker's own ratings. Those of unknown items are flagged. */
export function withVisit(question: Question, encoder: Encoder, ratings: Ratings): Question {
  const { fitted, cells } = question;
  const given = encoder.table(ratings.map(({ item, context }) => ({ item, context })));
  const asker = cells.codes[USER][0];
  const space = asker < 0 ? withGuest(fitted.space) : fitted.space;
  const user = asker < 0 ? fitted.space.dimensions[USER].members.length : asker;
  const codes = given.cells.codes.with(USER, new Int32Array(ratings.length).fill(user));
  const all: Dataset = { ...given.cells, codes, space, ratings: numbersOf(fitted, ratings) };
  const known = selectRows(
    all,
    rowsWhere(all.size, (row) => codes[ITEM][row] >= 0),
  );
  const unknown = [...question.unknown, ...ratings.flatMap((_, row) => given.unknownAt(row))];
  const gives = (dimension: number) => dimension === USER || question.gives(dimension);
  if (known.size === 0) return { ...question, unknown, gives };

  const last = latestOfEachCell(known);
  const added = last ? selectRows(known, last) : known;
  const change = { added, forget: [], removed: selectRows(added, []), kept: selectRows(added, []) };
  const model = updateModel(fitted.model, change);
  let ranking: Fitted["ranking"];
  const fallback = {
    ...updateFallback(fitted.fallback, added, []),
    ...("scale" in fitted.fallback && { scale: fitted.fallback.scale }),
  };
  return {
    fitted: {
      ...fitted,
      space,
      model,
      fallback,
      visit: historyOf(added),
      get ranking() {
        ranking ??= fitted.ranking?.update(change, model);
        return ranking;
      },
    },
    cells: { ...cells, codes: cells.codes.with(USER, Int32Array.of(user)) },
    row: 0,
    unknown,
    gives,
  };
}
