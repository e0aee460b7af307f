import type { Change, Model, Plain, RankerModel, Reason, Summary } from "@ctxrec/core";
import { type Cells, groupRows, ITEM, type Space, selectCells, USER } from "@ctxrec/data";
import { countTo, firstEqualRows, gather, scatter, timesOf } from "@ctxrec/data/internal";
import { extendTimeline } from "@ctxrec/stats/internal";
import { Histories, type History } from "../events/histories";
import { type Profile, profileOf } from "../events/profile";
import { BATCH, Scorer } from "../scorer/scorer";
import type { Answer, Everyone, Question, Signal, SignalModel } from "../signals/signal";
import { lowerBest } from "./bound";
import { reasonsForPlace } from "./explain";
import { candidatesOf, mostVoted } from "./pool";
import { format, type Parts } from "./state";

export function questionOf(
  space: Space,
  { events, appended }: History,
  cell: Cells,
  { saturation, end }: Pick<Parts, "saturation" | "end">,
): Question {
  const time = timesOf({ space, values: cell.values })?.[0] ?? Number.NaN;
  return Object.assign(profileOf(events, appended, saturation, time), {
    space,
    cell,
    end,
    now: Number.isNaN(time) ? end : time,
  });
}

const sameQuestion = (a: Cells, b: Cells, row: number) =>
  a.codes.every(
    (codes, d) => d === ITEM || (codes[0] === b.codes[d][row] && Object.is(a.values[d]?.[0], b.values[d]?.[row])),
  );

interface Asked {
  readonly ranking: SignalRanking;
  readonly question: Question;
  readonly answers: Answer[];
  voted?: Int32Array;
}

/** Signals work in shared scratch space, so only the latest question's answers hold. A list asks it several times. */
let latest: Asked | undefined;

/** Every question goes through here, a fit's too, since it overwrites the answers to the last. */
export function askAll(models: readonly SignalModel[], question: Question): Answer[] {
  latest = undefined;
  return models.map((model) => model.ask(question));
}

/** A diverse list takes a thousand roots, and these are several times quicker than a power. */
const ROOTS: Readonly<Record<number, (product: number) => number>> = {
  1: (product) => product,
  2: Math.sqrt,
  3: Math.cbrt,
};

/** Room for one signal's similarities. */
let opinions = new Float32Array();

export class SignalRanking implements RankerModel {
  readonly models: SignalModel[];

  constructor(
    readonly parts: Parts,
    readonly space: Space,
    readonly histories = new Histories(parts.histories),
    private readonly shared: { scorer?: Scorer } = {},
  ) {
    this.models = parts.signals.map(({ model }) => model);
  }

  get scorer(): Scorer {
    this.shared.scorer ??= new Scorer(
      this.parts.weights,
      this.models.map(({ features }) => features),
    );
    return this.shared.scorer;
  }

  private profileOf(user: number): Profile {
    const { events, appended } = this.histories.of(user);
    return profileOf(events, appended, this.parts.saturation);
  }

  ask(cells: Cells, row = 0): Asked {
    if (latest?.ranking === this && sameQuestion(latest.question.cell, cells, row)) return latest;
    const history = this.histories.of(cells.codes[USER][row]);
    const question = questionOf(this.space, history, selectCells(cells, [row]), this.parts);
    const answers = askAll(this.models, question);
    latest = { ranking: this, question, answers, voted: undefined };
    return latest;
  }

  candidates(cell: Cells, count: number, eligible: (item: number) => boolean): Int32Array {
    const asked = this.ask(cell);
    const items = this.space.dimensions[ITEM].members.length;
    asked.voted ??= mostVoted(asked.answers, asked.question.events.items, items);
    return candidatesOf(asked.voted, { order: this.parts.order, items }, count, eligible);
  }

  relevance(cell: Cells, items: Int32Array, wanted = Infinity): Float64Array {
    const deferred = wanted < items.length ? this.models.findIndex(({ features }) => features[0]?.deferred) : -1;
    const scores = new Float64Array(items.length);
    // Asked for each batch, since the estimator behind the chance of a like may be a ranker, with questions of its own.
    for (let from = 0; from < items.length; from += BATCH) {
      const answers = this.ask(cell).answers.map((answer, k) => (k === deferred ? undefined : answer));
      scores.set(this.scorer.score(answers, items.subarray(from, from + BATCH)), from);
    }
    if (deferred < 0) return scores;
    return lowerBest(scores, items, wanted, this.ask(cell).answers[deferred], this.models[deferred].features[0].prior);
  }

  /** The relevance of each cell of any batch. Cells that differ only in their item share one question, wherever they stand. */
  score(cells: Cells): Float64Array {
    const { size, codes, values } = cells;
    const firsts = firstEqualRows(size, [...codes.toSpliced(ITEM, 1), ...values.filter((column) => column !== null)]);
    const { offsets, rows } = groupRows(firsts, size);
    const items = gather(codes[ITEM], rows, new Int32Array(size));
    const scores = new Float64Array(size);
    for (let from = 0, to = 0; from < size; from = to) {
      to = offsets[rows[from] + 1];
      const { cell } = this.ask(cells, rows[from]).question;
      scatter(this.relevance(cell, items.subarray(from, to)), rows.subarray(from, to), scores);
    }
    return scores;
  }

  explain(cell: Cells): Reason[] {
    return reasonsForPlace(this, cell);
  }

  /** The geometric mean of the signals' opinions, so that an item must be alike in every way to come first. */
  similarity(item: number, others: Int32Array): Float64Array {
    const { length } = others;
    if (opinions.length < length) opinions = new Float32Array(length);
    const [means, column] = [new Float64Array(length).fill(1), opinions.subarray(0, length)];
    let [least, most, count] = [1, 1, 0];
    for (const model of this.models) {
      const floor = model.similarity?.(item, others, column.fill(0));
      if (floor === undefined) continue;
      for (let k = 0; k < length; k++) means[k] *= column[k] + floor;
      [least, most, count] = [least * floor, most * (1 + floor), count + 1];
    }
    if (count === 0) return means.fill(0);
    const root = ROOTS[count] ?? ((product: number) => product ** (1 / count));
    const [low, range] = [root(least), root(most) - root(least)];
    for (let k = 0; k < means.length; k++) means[k] = (root(means[k]) - low) / range;
    return means;
  }

  similar(dimension: number, member: number): Float64Array {
    const { length } = this.space.dimensions[dimension].members;
    if (dimension === ITEM) return this.similarity(member, countTo(length)).map((alike) => alike || Number.NaN);
    const users = new Float64Array(length).fill(Number.NaN);
    users.set(this.models.find((model) => model.similarUsers)?.similarUsers?.(member, this.everyone()) ?? []);
    return users;
  }

  describe(): Summary[] {
    const title =
      "What each learned signal adds to the relevance, for each standard deviation, around an ordinary candidate";
    return [
      { id: "signals", title, rows: this.scorer.typicalSlopes().map(([signal, weight]) => ({ signal, weight })) },
    ];
  }

  update(change: Change, model?: Model): SignalRanking {
    const { parts } = this;
    const { space } = change.added;
    const moved = extendTimeline(parts, change);
    const [histories, revisions] = this.histories.update(change, parts.verdicts, moved.end);
    const redescribed = change.redescribed?.[ITEM] ?? [];
    const signals = parts.signals.map((signal) => ({
      ...signal,
      model: signal.model.update?.({ space, revisions, redescribed, model }) ?? signal.model,
    }));
    return new SignalRanking({ ...parts, ...moved, signals }, space, histories, this.shared);
  }

  private everyone(): Everyone {
    return { changed: this.histories.changedUsers(), profileOf: (user) => this.profileOf(user) };
  }

  save(): Plain {
    const everyone = this.everyone();
    return format.write({
      ...this.parts,
      histories: this.histories.merged(this.space.dimensions[USER].members.length),
      signals: this.parts.signals.map(({ use, model }) => ({ use, state: model.save(everyone) })),
    });
  }
}

export function restoreRanking(saved: unknown, known: readonly Signal[], space: Space, model?: Model): SignalRanking {
  const state = format.read(saved, space);
  const signals = state.signals.map(({ use, state: own }) => {
    const signal = known.find((each) => each.toJSON().use === use);
    if (!signal) throw new Error(`it has no signal "${use}"`);
    return { use, model: signal.restore(own, { space, events: state.histories.events, model }) };
  });
  return new SignalRanking({ ...state, signals }, space);
}
