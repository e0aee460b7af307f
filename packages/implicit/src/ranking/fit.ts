import type { Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { type Dataset, ITEM, selectCells, selectRows, UNKNOWN, USER } from "@ctxrec/data";
import { countCodes, gather, rowsWhere } from "@ctxrec/data/internal";
import { createRandom, deriveSeed, type Random } from "@ctxrec/stats";
import { byPopularity, choicesOf, type Saturation, strengthOf, typicalWeight } from "../events/choices";
import { type Events, eventsOf, eventsOfUser, isOrdered, type Sequence, selectEvents, sliceOf } from "../events/events";
import type { History } from "../events/histories";
import { interestOf, verdictsOf, withUnrated } from "../events/interest";
import { timelineOf } from "../events/timeline";
import { choiceSetOf, RANKED } from "../scorer/choice-sets";
import { type HeldQuestion, holdOut } from "../scorer/hold-out";
import { Learner } from "../scorer/learn";
import type { Weights } from "../scorer/scorer";
import type { Log, Signal, SignalModel } from "../signals/signal";
import { candidatesOf } from "./pool";
import { askAll, metIn, questionOf } from "./ranking";
import type { Parts } from "./state";

/** A pair counts for at most this many typical ones. Without an order, its count is all that sets it apart. */
const CEILINGS = { ordered: 3, unordered: 5 };
/** A log has repeats if this share of its events are. */
const REPEATING = 0.02;
/** The shares of the questions that are also asked with no events or with a few, and that are asked with no context. */
const [WITH_NONE, WITH_FEW, CONTEXT_FREE] = [0.03, 0.1, 0.05];
const FEW = 8;

type Shared = Pick<Log, "saturation" | "repeats" | "end" | "verdicts" | "base">;

function logOf(
  data: Dataset,
  weights: Float32Array,
  events: Events,
  shared: Shared,
  choices = choicesOf(events, events.offsets),
): Log {
  const popularity = countCodes(choices.indices, data.space.dimensions[ITEM].members.length);
  const audiences = shared.verdicts
    ? choicesOf({ ...events, weights: events.weights.map(Math.abs) }, events.offsets)
    : choices;
  return { data, weights, events, choices, audiences, popularity, ...shared };
}

async function fitSignals(
  signals: readonly Signal[],
  log: Log,
  run: Run,
  trial?: { models: (SignalModel | undefined)[]; share: number },
) {
  const models = [];
  for (const [k, signal] of signals.entries()) {
    const step = stepOf(run, k / signals.length, (k + 1) / signals.length);
    const model = trial?.models[k];
    await step.tick(0);
    // The scorer has no weights for a signal that the trial lacked.
    models.push(
      trial && !model ? undefined : await signal.fit(log, step, trial && model && { model, share: trial.share }),
    );
  }
  return models;
}

/** So that the scorer also learns to serve newcomers, a question may be asked again with a few of its user's events, or none. */
function askersOf(events: Sequence, random: Random): History[] {
  const size = events.items.length;
  const draw = random.uniform();
  const kept = draw < WITH_NONE ? 0 : 1 + random.below(FEW);
  const own = { events, appended: 0 };
  if (draw >= WITH_NONE + WITH_FEW || kept >= size) return [own];
  const few = isOrdered(events)
    ? sliceOf(events, size - kept)
    : selectEvents(events, random.shuffle([...events.items.keys()]).slice(0, kept));
  return [own, { events: few, appended: kept }];
}

async function learnWeights(
  data: Dataset,
  trial: Log,
  models: readonly SignalModel[],
  questions: readonly HeldQuestion[],
  run: Run,
): Promise<Weights> {
  const random = createRandom(deriveSeed(run.seed, "choice sets"));
  const asked = questions.flatMap(({ row, chosen }) => {
    const events = eventsOfUser(trial.events, data.codes[USER][row]);
    return askersOf(events, random).map((history) => ({ row, chosen, events, history }));
  });
  const learner = new Learner(
    models.map(({ features }) => features),
    asked.length,
  );
  const catalogue = { order: byPopularity(trial.popularity), items: trial.popularity.length };
  for (const [done, { row, chosen, events, history }] of asked.entries()) {
    if (done % 128 === 0) await run.tick(done / asked.length / 2);
    const met = metIn(events);
    const eligible = (item: number) => trial.repeats || met.find(item) < 0;
    const targets = new Map([...chosen].filter(([item]) => eligible(item)));
    if (targets.size === 0) continue;
    const cell = selectCells(data, [row]);
    if (random.uniform() < CONTEXT_FREE) for (const codes of cell.codes.slice(ITEM + 1)) codes[0] = UNKNOWN;
    const question = questionOf(data.space, history, cell, trial);
    const answers = askAll(models, question);
    const ranked = candidatesOf(answers, met, catalogue, RANKED, eligible);
    const set = choiceSetOf(ranked, targets, { catalogue: catalogue.items, eligible }, random);
    if (set) learner.add(answers, set);
  }
  return learner.learn(stepOf(run, 0.5, 1));
}

/** Fits the signals twice: without some events, to learn from those how to weigh them, and then on everything. */
export async function fitParts(
  signals: readonly Signal[],
  given: Dataset,
  run: Run,
  base?: Log["base"],
): Promise<Parts> {
  const verdicts = verdictsOf(given);
  const data = withUnrated(given);
  const interest = interestOf(data, verdicts);
  const { events, rows } = eventsOf(data, interest);
  const choices = choicesOf(events, events.offsets);
  const saturation: Saturation = {
    typical: data.space.implicit ? typicalWeight(choices) : 1,
    ceiling: CEILINGS[isOrdered(events) ? "ordered" : "unordered"],
  };
  const pairs = choices.indices.length + choices.rejected.length;
  const repeats = data.space.implicit && isOrdered(events) && pairs < (1 - REPEATING) * data.size;
  const timeline = timelineOf(events);
  const shared = { saturation, repeats, verdicts, base, end: timeline.end };

  // Where events have types, the conversion signal says what a choice is worth, and would count it twice.
  const worthOf = (weight: number) => (data.events ? 1 : strengthOf(weight, saturation));
  const { held, questions } = holdOut(data, events, rows, worthOf, run.seed);
  const kept = rowsWhere(data.size, (row) => held[row] === 0);
  const keptData = selectRows(data, kept);
  const places = rowsWhere(rows.length, (k) => held[rows[k]] === 0);
  const offsets = new Int32Array(events.offsets.length);
  for (const [user, count] of countCodes(keptData.codes[USER], offsets.length - 1).entries())
    offsets[user + 1] = offsets[user] + count;
  const trial = logOf(
    keptData,
    gather(interest, kept, new Float32Array(kept.length)),
    { offsets, ...selectEvents(events, places) },
    shared,
  );
  const tried = await fitSignals(signals, trial, stepOf(run, 0, 0.4));
  const weights = await learnWeights(
    data,
    trial,
    tried.filter((model) => model !== undefined),
    questions,
    stepOf(run, 0.4, 0.75),
  );

  const log = logOf(data, interest, events, shared, choices);
  const models = await fitSignals(signals, log, stepOf(run, 0.75, 1), {
    models: tried,
    share: 1 - kept.length / data.size,
  });
  const appended = new Int32Array(offsets.length - 1);
  return {
    histories: { events, appended },
    verdicts,
    saturation,
    ...timeline,
    order: byPopularity(log.popularity),
    weights,
    signals: models.flatMap((model, k) => (model ? [{ use: signals[k].toJSON().use, model }] : [])),
  };
}
