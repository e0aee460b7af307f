import { defineState, type Plain } from "@ctxrec/core";
import { contextsOf, type Space, USER } from "@ctxrec/data";
import { codesWithin, ensure, isCsr, isTimeline, type Timeline } from "@ctxrec/stats/internal";
import type { Saturation } from "../events/choices";
import type { SavedHistories } from "../events/histories";
import type { Verdicts } from "../events/interest";
import { checkWeights, type Weights } from "../scorer/scorer";
import type { SignalModel } from "../signals/signal";
import { itemCountOf } from "../signals/signal";
import { fromLinearMix } from "./version-1";

export type Parts<Signal = { readonly model: SignalModel }> = Timeline & {
  readonly histories: SavedHistories;
  readonly verdicts: Verdicts | null;
  readonly saturation: Saturation;
  /** The items by popularity at the fit, which is the order of those that no signal puts forward. */
  readonly order: Int32Array;
  readonly weights: Weights;
  /** The signals that apply, by their ids. */
  readonly signals: readonly ({ readonly use: string } & Signal)[];
};

export type State = Parts<{ readonly state: Plain }>;

/** Each signal checks its own part. */
function check(saved: unknown, space: Space): State {
  const state = saved as State;
  const { histories, order, saturation, weights } = state;
  const { offsets, items, times, sessions, contexts } = histories.events;
  const columns = [histories.events.weights, times ?? items, sessions ?? items, ...contexts];
  const users = histories.appended.length;
  ensure(
    isCsr(offsets, items, itemCountOf(space)) &&
      offsets.length === users + 1 &&
      users <= space.dimensions[USER].members.length &&
      contexts.length <= contextsOf(space).length &&
      columns.every(({ length }) => length === items.length) &&
      isTimeline(state) &&
      saturation.typical > 0,
    "its events",
  );
  ensure(codesWithin(order, 0, order.length) && order.length <= itemCountOf(space), "its items");
  checkWeights(weights);
  return state;
}

export const format = defineState({ migrations: [fromLinearMix], check });
