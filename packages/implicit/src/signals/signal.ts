import {
  type Cells,
  defineKind,
  type Model,
  type Part,
  type Plain,
  type Reason,
  type Run,
  type Space,
} from "@ctxrec/core";
import type { Dataset } from "@ctxrec/data";
import { ITEM } from "@ctxrec/data";
import type { Workspace } from "@ctxrec/kernels";
import type { Choices, Saturation } from "../events/choices";
import type { Events } from "../events/events";
import type { Verdicts } from "../events/interest";
import type { Profile } from "../events/profile";
import type { Revision } from "../events/revision";

/** One number that a signal gives for each item. */
export interface Feature {
  /** Unique among the ranker's features. Its learned weights are saved under this name. */
  readonly name: string;
  /** Its weight where the data has little to say. The linear weight that is learned keeps this one's sign. */
  readonly prior: number;
  /** Makes it enter as `log(value + floor)`, which suits counts and sums of similarities. */
  readonly floor?: number;
  /** True keeps the prior as its weight. It is then added to the learned score, and never asked for in training. */
  readonly fixed?: boolean;
  /** For a signal's one feature that is fixed, dear, and never raises a score. It is asked only for what may be listed. */
  readonly deferred?: boolean;
}

export interface Question extends Profile {
  readonly space: Space;
  /** A batch of one cell, whose item is to be ignored. */
  readonly cell: Cells;
  /** The cell's time, or else the end of the data. NaN where the data has no times. */
  readonly now: number;
  /** When the data ends. */
  readonly end: number;
}

/** Where signals put candidates forward. */
export interface Pool {
  /** Adds `weight` × each positive score's share of the best. `scores[k * stride]` is that of `items[k]`. */
  propose(items: Int32Array, scores: ArrayLike<number>, weight: number, stride?: number): void;
}

/** What a signal has worked out for one question. It need only last until the next question. */
export interface Answer {
  /** Writes a column for each feature, with a row for each item. They start at 0. An item may be new, or UNKNOWN. */
  fill(items: Int32Array, columns: readonly Float32Array[]): void;
  propose?(pool: Pool): void;
  /** What a feature says of an item, whose score it raises or lowers. */
  reason?(feature: number, item: number, raises: boolean): Reason | undefined;
}

/** What a signal learns from. */
export interface Log {
  /** What there is to learn from. In the first of the two fits, the held-out events are not among them. */
  readonly events: Events;
  /** All the rows as they were given, and the row of each event. Learn from no other, or the scorer is misled. */
  readonly data: Dataset;
  readonly rows: Int32Array;
  readonly choices: Choices;
  /**
   * For ratings, the choices with the disliked items among them. They show which items share an audience, but a
   * question's own dislikes are never applied to what is learned from them.
   */
  readonly audiences: Choices;
  /** How many users chose each item. */
  readonly popularity: Int32Array;
  readonly saturation: Saturation;
  /** Whether this is a log in which people come back to items, in a known order. */
  readonly repeats: boolean;
  /** When the data ends, or NaN. */
  readonly end: number;
  /** Where likes and dislikes lie on the rating scale. */
  readonly verdicts: Verdicts | null;
  /** The estimator that the ranker stands beside, and whether its scores are on the rating scale. */
  readonly base?: { readonly model: Model; readonly rates: boolean };
  /** For kernels, with the fit's threads. What a signal takes from it is freed when its `fit` returns. */
  readonly workspace: Workspace;
}

export interface LogChange {
  readonly space: Space;
  readonly revisions: readonly Revision[];
  /** The known items whose attributes are replaced. */
  readonly redescribed: readonly number[];
  readonly model?: Model;
}

/** The users as they are when a model is saved. */
export interface Everyone {
  /** The users whose events have changed since the fit, the forgotten among them. */
  readonly changed: Int32Array;
  profileOf(user: number): Profile;
}

export interface SignalModel {
  readonly features: readonly Feature[];
  ask(question: Question): Answer;
  /**
   * Writes how alike some items are to one, from 0 to 1, into a column of zeros. Gives a floor, below which differences
   * count for little, or nothing if it cannot judge that item.
   */
  similarity?(item: number, others: Int32Array, column: Float32Array): number | undefined;
  /** How alike each user is to one. */
  similarUsers?(user: number, everyone: Everyone): Float64Array;
  /** Users' events reach a signal through each question, so only what it keeps about items needs this. */
  update?(change: LogChange): SignalModel;
  save(everyone: Everyone): Plain;
}

/** A signal as it was fitted without the held-out events, and their share of all. */
export type Trial = { readonly model: SignalModel; readonly share: number };

export interface SignalFitter {
  /**
   * Gives nothing where the signal does not apply. It is called without some held-out events, and then on all of them
   * with the first result as `trial`, which it may build on.
   */
  fit(log: Log, run: Run, trial?: Trial): SignalModel | undefined | Promise<SignalModel | undefined>;
  /** `spans` names the ways in which a profile weighs its items. */
  restore(state: unknown, context: RestoreContext): SignalModel;
}

export interface RestoreContext {
  readonly space: Space;
  readonly events: Events;
  readonly model?: Model;
}

export type Signal = Part<"signal"> & SignalFitter;

export const signals = defineKind<"signal", SignalFitter>("signal");
export const defineSignal = signals.define;

/** Whether a trial lacked so few of the events that its model is as good as a new one. */
export const isAsGood = (trial: Trial | undefined, share: number): trial is Trial =>
  trial !== undefined && trial.share < share;

export const itemCountOf = (space: Space): number => space.dimensions[ITEM].members.length;
