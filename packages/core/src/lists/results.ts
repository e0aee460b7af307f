import { type Cells, selectCells, type Unknown, USER } from "@ctxrec/data";
import { type WordedReason, wordReason } from "../reasons/reason";
import { clampToScale, rawIntervals, scoresWith } from "../recommender/answers";
import { explainOne } from "../recommender/explain";
import type { Fitted } from "../recommender/fitted";
import type { Question } from "../recommender/questions";
import type { Pool, Tier } from "./candidates/pool";
import type { Emptiness } from "./empty";
import type { Settings } from "./options";
import { rankingOf } from "./source";
import type { Target } from "./targets";

/** One entry of a list: a value under each target's name, and its score. */
export type Result<Name extends string = "item"> = { readonly [K in Name]: string } & {
  /** The estimated rating or, from a model that only ranks, its score. For a roll-up, the mean over its members. */
  readonly score: number;
  /** What a ranker ordered it by, where the score is an estimate. */
  readonly relevance?: number;
  /** The title, or the like, from the table of attributes. */
  readonly label?: string;
  readonly low?: number;
  readonly high?: number;
  readonly liked?: boolean;
  /** With the option `reasons`. In a group, each names the member whom it is about. */
  readonly reasons?: readonly (WordedReason & { readonly user?: string })[];
};

export interface List<Name extends string = "item"> {
  readonly results: readonly Result<Name>[];
  /** The ids and values in the query and its filters that the model has no ratings for. */
  readonly unknown: readonly Unknown[];
  /** Present if there are no results. */
  readonly empty?: Emptiness;
}

export type Entry = Record<string, unknown>;

/** The candidates of one asker or a group, and the results for those of them that make the list. */
export type Scorer = (
  askers: readonly Question[],
  settings: Settings,
) => { readonly pool: Pool; describe(listed: Tier): Entry[] };

export function labelIn({ space }: Fitted, dimension: number, member: number): string | undefined {
  return space.dimensions[dimension].attributes.find((attribute) => attribute.type === "label")?.texts[member];
}

const MOST_REASONS = 3;
const SAID_OF_ALL = new Set<string | undefined>(["average", "rest", "clamped", "segment"]);

/** Whether it can tell one entry from another, where the entries differ in the dimensions of these names. */
const isTelling = (part: WordedReason, names: readonly string[]) =>
  part.kind === "effect"
    ? [...part.of, ...(part.slopes ?? [])].some(({ dimension }) => names.includes(dimension))
    : !SAID_OF_ALL.has(part.kind);

/** Of the parts of an estimate, those that raise it most. */
const strongest = (parts: readonly WordedReason[], names: readonly string[]) =>
  parts
    .filter((part) => (part.effect ?? 1) > 0 && isTelling(part, names))
    .sort((a, b) => (b.effect ?? 0) - (a.effect ?? 0))
    .slice(0, MOST_REASONS);

/** A list is for showing to the asker, so its reasons never carry other users' rows. */
function reasonsFor(askers: readonly Question[], targets: readonly Target[], cell: Cells, settings: Settings) {
  const { rankBy, probability } = settings;
  const names = targets.map(({ dimension }) => askers[0].fitted.space.dimensions[dimension].name);
  return askers.flatMap((asker) => {
    const user = asker.cells.codes[USER][asker.row];
    const own = askers.length > 1 ? { ...cell, codes: cell.codes.with(USER, Int32Array.of(user)) } : cell;
    const ranking = rankBy === "relevance" ? rankingOf(asker.fitted) : undefined;
    const reasons =
      ranking?.explain?.(own).map(wordReason) ??
      strongest(explainOne({ ...asker, cells: own, row: 0 }, probability).reasons, names);
    const about = askers.length > 1 && user >= 0 && { user: asker.fitted.space.dimensions[USER].members[user] };
    return reasons.map(({ evidence: _, ...reason }) => ({ ...reason, ...about }));
  });
}

/**
 * The results for the listed cells. Only these few are asked for intervals, which a group does not have. Without
 * `scores`, they get the one asker's estimates.
 */
export function entriesOf(
  askers: readonly Question[],
  targets: readonly Target[],
  cells: Cells,
  { scores: given, relevance }: { scores?: Float64Array; relevance?: Float64Array },
  settings: Settings,
): Entry[] {
  const [{ fitted }] = askers;
  const { model, fallback } = fitted;
  const ends = askers.length === 1 && rawIntervals(model, fallback, cells, settings.probability);
  const scores = given ?? clampToScale(fallback, scoresWith(ends || undefined, model, fallback, cells));
  const [low, high] = ends ? [clampToScale(fallback, ends.low), clampToScale(fallback, ends.high)] : [];
  const liked = askers.length === 1 && model.liked?.(cells);
  return Array.from(scores, (score, k) => {
    const entry: Entry = {};
    for (const { name, dimension, values } of targets) entry[name] = values[cells.codes[dimension][k]];
    entry.score = score;
    if (relevance) entry.relevance = relevance[k];
    for (const { dimension } of targets) {
      const label = labelIn(fitted, dimension, cells.codes[dimension][k]);
      if (label) entry.label ??= label;
    }
    if (low && high) [entry.low, entry.high] = [low[k], high[k]];
    if (liked) entry.liked = liked[k] === 1;
    if (settings.reasons) entry.reasons = reasonsFor(askers, targets, selectCells(cells, [k]), settings);
    return entry;
  });
}
