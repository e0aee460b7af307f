import type { Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { type Dataset, ITEM, selectCells, UNKNOWN, USER } from "@ctxrec/data";
import { countCodes, gather } from "@ctxrec/data/internal";
import { withWorkspace } from "@ctxrec/kernels";
import { rankerKernels } from "@ctxrec/kernels/internal";
import { createRandom, deriveSeed, type Random } from "@ctxrec/stats";
import { timelineOf } from "@ctxrec/stats/internal";
import { byPopularity, choicesOf, type Saturation, strengthOf, typicalWeight } from "../events/choices";
import { type Events, eventsOf, eventsOfUser, isOrdered, type Sequence, selectEvents, sliceOf } from "../events/events";
import type { History } from "../events/histories";
import { interestOf, verdictsOf, withUnrated } from "../events/interest";
import { Slots } from "../events/slots";
import { choiceSetOf, RANKED } from "../scorer/choice-sets";
import { type HeldQuestion, holdOut } from "../scorer/hold-out";
import { Learner } from "../scorer/learn";
import type { Weights } from "../scorer/scorer";
import { itemCountOf, type Log, type Signal, type SignalModel } from "../signals/signal";
import { candidatesOf, mostVoted } from "./pool";
import { askAll, questionOf } from "./ranking";
import type { Parts } from "./state";

/** A pair counts for at most this many typical ones. Without an order, its count is all that sets it apart. */
const CEILINGS = { ordered: 3, unordered: 5 };
/** A log has repeats if this share of its events are. */
const REPEATING = 0.02;
/** The shares of the questions that are also asked with no events or with a few, and that are asked with no context. */
const [WITH_NONE, WITH_FEW, CONTEXT_FREE] = [0.03, 0.1, 0.05];
const FEW = 8;
/** The scorer learns from about this many held-out choices. On MovieLens 1M three times as many add 0.3%. */
const MOST_CHOSEN = 16_000;

type Shared = Omit<Log, "events" | "rows" | "choices" | "audiences" | "popularity">;

function logOf(shared: Shared, events: Events, rows: Int32Array, choices = choicesOf(events, events.offsets)): Log {
  const popularity = countCodes(choices.indices, itemCountOf(shared.data.space));
  const audiences = shared.verdicts ? choicesOf(events, events.offsets, true) : choices;
  return { ...shared, events, rows, choices, audiences, popularity };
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
    const free = log.workspace.mark();
    // The scorer has no weights for a signal that the trial lacked.
    models.push(
      trial && !model ? undefined : await signal.fit(log, step, trial && model && { model, share: trial.share }),
    );
    free();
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
  trial: Log,
  models: readonly SignalModel[],
  questions: readonly HeldQuestion[],
  run: Run,
): Promise<Weights> {
  const { data } = trial;
  const random = createRandom(deriveSeed(run.seed, "choice sets"));
  const asked = questions.flatMap(({ row, chosen }) => {
    const events = eventsOfUser(trial.events, data.codes[USER][row]);
    return askersOf(events, random).map((history) => ({ row, chosen, events, history }));
  });
  const learner = new Learner(
    trial.workspace,
    models.map(({ features }) => features),
    asked.length,
  );
  const catalogue = { order: byPopularity(trial.popularity), items: trial.popularity.length };
  const met = new Slots();
  for (const [done, { row, chosen, events, history }] of asked.entries()) {
    if (done % 128 === 0) await run.tick(done / asked.length / 2);
    met.clear();
    for (let k = 0; k < events.items.length; k++) met.add(events.items[k]);
    const eligible = (item: number) => trial.repeats || met.find(item) < 0;
    const targets = new Map([...chosen].filter(([item]) => eligible(item)));
    if (targets.size === 0) continue;
    const cell = selectCells(data, [row]);
    if (random.uniform() < CONTEXT_FREE) for (const codes of cell.codes.slice(ITEM + 1)) codes[0] = UNKNOWN;
    const question = questionOf(data.space, history, cell, trial);
    const answers = askAll(models, question);
    const ranked = candidatesOf(mostVoted(answers, events.items, catalogue.items), catalogue, RANKED, eligible);
    const set = choiceSetOf(ranked, targets, { catalogue: catalogue.items, eligible }, random);
    if (set) learner.add(answers, set);
  }
  return learner.learn(stepOf(run, 0.5, 1));
}

/** Fits the signals without some events, and learns from those how to weigh them. */
async function runTrial(signals: readonly Signal[], shared: Shared, events: Events, rows: Int32Array, run: Run) {
  const { data, saturation } = shared;
  // Where events have types, the conversion signal says what a choice is worth, and would count it twice.
  const worthOf = (weight: number) => (data.events ? 1 : strengthOf(weight, saturation));
  // Beside an estimator, whose own fit takes longer, more questions cost little.
  const mostChosen = shared.base ? Infinity : MOST_CHOSEN;
  const { offsets, places, questions } = holdOut(data, events, rows, { worthOf, mostChosen, seed: run.seed });
  const kept = { offsets, ...selectEvents(events, places) };
  const log = logOf(shared, kept, gather(rows, places, new Int32Array(places.length)));
  const models = await fitSignals(signals, log, stepOf(run, 0, 0.5));
  const applying = models.filter((model) => model !== undefined);
  const free = log.workspace.mark();
  const weights = await learnWeights(log, applying, questions, stepOf(run, 0.5, 1));
  free();
  return { models, weights, share: 1 - places.length / data.size };
}

/** About the operations that an event costs, and that any fit does. */
const [EVENT_WORK, LEAST_WORK] = [20_000, 1e8];

export function fitParts(signals: readonly Signal[], given: Dataset, run: Run, base?: Log["base"]): Promise<Parts> {
  const verdicts = verdictsOf(given);
  const data = withUnrated(given);
  const demand = { threads: run.threads, work: LEAST_WORK + EVENT_WORK * data.size, kernels: rankerKernels };
  return withWorkspace(demand, async (workspace) => {
    const { events, rows } = eventsOf(data, interestOf(data, verdicts));
    const choices = data.space.implicit ? choicesOf(events, events.offsets) : undefined;
    const saturation: Saturation = {
      typical: choices ? typicalWeight(choices) : 1,
      ceiling: CEILINGS[isOrdered(events) ? "ordered" : "unordered"],
    };
    const pairs = choices ? choices.indices.length + choices.rejected.length : data.size;
    const repeats = isOrdered(events) && pairs < (1 - REPEATING) * data.size;
    const timeline = timelineOf(data);
    const shared = { data, saturation, repeats, verdicts, base, workspace, end: timeline.end };

    const { weights, ...trial } = await runTrial(signals, shared, events, rows, stepOf(run, 0, 0.7));
    const log = logOf(shared, events, rows, choices);
    const models = await fitSignals(signals, log, stepOf(run, 0.7, 1), trial);
    return {
      histories: { events, appended: new Int32Array(events.offsets.length - 1) },
      verdicts,
      saturation,
      ...timeline,
      order: byPopularity(log.popularity),
      weights,
      signals: models.flatMap((model, k) => (model ? [{ use: signals[k].toJSON().use, model }] : [])),
    };
  });
}
