// A query's own ratings are an update that lasts for one question.

import {
  type Dataset,
  type Dimension,
  type Encoder,
  InputError,
  ITEM,
  type Space,
  selectRows,
  UNKNOWN,
  USER,
} from "@ctxrec/data";
import { findByName, latestOfEachCell, unknownName, withMembers } from "@ctxrec/data/internal";
import { filterRows } from "@ctxrec/stats/internal";
import { updateFallback } from "../recommender/fallback";
import { type Fitted, type Question, withLazyRanking } from "../recommender/fitted";
import type { Query } from "../recommender/schemas";
import { changeOf } from "./change";
import { updateHistory } from "./history";
import { boundsOf, offTheScale } from "./scale";
import { updateModel } from "./update";

type Ratings = NonNullable<Query["ratings"]>;

/** A query's events are one session. Those of the history are hashes, so any number will do. */
const QUERY_SESSION = 0;

const withOneMore = new WeakMap<Dimension, Dimension>();

/** The space with one more user, who has no id. Queries share it, and so all that is derived from it. */
function withColdStartUser(space: Space): Space {
  const users = space.dimensions[USER];
  const longer = withOneMore.get(users) ?? withMembers(users, [""]);
  withOneMore.set(users, longer);
  return { ...space, dimensions: space.dimensions.with(USER, longer) };
}

/** A bare choice is more than a glance, and may be less than a purchase: the type with the median positive weight. */
function middleEventOf({ events: types = [] }: Space): number {
  const positive = types.filter(({ weight }) => weight > 0).sort((a, b) => a.weight - b.weight);
  return types.indexOf(positive[positive.length >> 1]);
}

function eventOf(space: Space, { event: name, rating }: Ratings[number]): number {
  if (name === undefined) return rating === undefined ? middleEventOf(space) : UNKNOWN;
  const types = space.events ?? [];
  const type = findByName(types, name);
  if (type) return types.indexOf(type);
  throw unknownName(
    "type of event",
    name,
    types.map(({ name }) => name),
  );
}

/** The columns besides the cells. A choice with no rating counts as the top rating, or in a log as one event. */
function feedbackOf(fitted: Fitted, given: Ratings): Pick<Dataset, "ratings" | "events" | "sessions"> {
  const { space, history } = fitted;
  const [min, max] = boundsOf(fitted);
  const events = Int32Array.from(given, (each) => eventOf(space, each));
  const ratings = Float64Array.from(given, ({ rating = space.implicit ? 1 : history.range[1] }, k) => {
    if (rating >= min && rating <= max) return rating * (space.events?.[events[k]]?.weight ?? 1);
    throw new InputError(`query option "ratings.${k}": ${offTheScale(fitted, rating)}`);
  });
  return {
    ratings,
    ...(space.events && { events }),
    ...(history.base.sessions && { sessions: new Int32Array(given.length).fill(QUERY_SESSION) }),
  };
}

/** The rows that pass a test, one for each cell. */
function cellsWhere(data: Dataset, test: (row: number) => boolean): Dataset {
  const passed = filterRows(data, test);
  const latest = latestOfEachCell(passed);
  return latest ? selectRows(passed, latest) : passed;
}

/** The model after the `rated` rows, and the ranker and the history after `all`. */
function foldIn(fitted: Fitted, all: Dataset, rated: Dataset): Fitted {
  const session = changeOf(fitted.history, all, { repeats: true });
  const change = changeOf(fitted.history, rated);
  const isKnown = change.added.size === 0 && all.space === fitted.space;
  const model = isKnown ? fitted.model : updateModel(fitted.model, change);
  const fallback = updateFallback(fitted.fallback, change, fitted.space);
  const after = {
    ...fitted,
    space: all.space,
    model,
    fallback: { ...fallback, ...("scale" in fitted.fallback && { scale: fitted.fallback.scale }) },
    history: updateHistory(fitted.history, session),
  };
  return withLazyRanking(after, () => fitted.ranking?.update(session, model));
}

/** The question put to a model that has also seen the asker's own ratings. Those of unknown items are flagged. */
export function withRatings(question: Question, encoder: Encoder, ratings: Ratings): Question {
  const { fitted, cells } = question;
  const given = encoder.table(ratings.map(({ item, context }) => ({ item, context })));
  const asker = cells.codes[USER][0];
  const space = asker < 0 ? withColdStartUser(fitted.space) : fitted.space;
  const user = asker < 0 ? fitted.space.dimensions[USER].members.length : asker;
  const codes = given.cells.codes.with(USER, new Int32Array(ratings.length).fill(user));
  const rows: Dataset = { ...given.cells, codes, space, ...feedbackOf(fitted, ratings) };
  const unknown = [...question.unknown, ...ratings.flatMap((_, row) => given.unknownAt(row))];
  const gives = (dimension: number) => dimension === USER || question.gives(dimension);
  const isKnown = (row: number) => codes[ITEM][row] >= 0;
  const all = cellsWhere(rows, isKnown);
  if (all.size === 0) return { ...question, unknown, gives };

  // A bare choice says nothing of how someone rates, so it reaches the estimator only where that orders the lists.
  const takesChoices = space.implicit || !fitted.ranking;
  const rated = takesChoices ? all : cellsWhere(rows, (row) => isKnown(row) && ratings[row].rating !== undefined);
  return {
    fitted: foldIn(fitted, all, rated),
    cells: { ...cells, codes: cells.codes.with(USER, Int32Array.of(user)) },
    row: 0,
    unknown,
    gives,
  };
}
