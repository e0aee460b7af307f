// Does context help? Each estimator that uses it runs again without it, and the best one also with each context alone.
import { contextsOf } from "@ctxrec/data";
import { pairsRepeat } from "@ctxrec/stats";
import type { Gain, SplitResult } from "../results";
import { bestFirst, differences, type Score } from "../significance/differences";
import type { Experiment } from "../trials/experiment";
import type { ContextMask } from "../trials/run-fold";
import type { ScoredTrial } from "../trials/trial";

/** With enough rows, even the luck of a seed is significant. A gain must also be this share of the figure. */
const LEAST_GAIN = 0.001;

export interface ContextFindings {
  /** By estimator name. */
  readonly gains: ReadonlyMap<string, Gain>;
  readonly contexts?: SplitResult["contexts"];
  /** The best estimator's score without context. */
  readonly without?: Score;
  readonly faults: ReadonlyMap<string, string>;
}

const usersOfContext = (trials: readonly ScoredTrial[]) =>
  trials.filter(({ trial, score, sameAs }) => score && !sameAs && trial.outcome && trial.usesContext);

/** With one context, alone is the same as all. */
function contextsAlone({ data }: Experiment): number[] {
  const contexts = contextsOf(data.space);
  return contexts.length > 1 ? contexts : [];
}

/**
 * Where pairs repeat, removing the contexts puts several ratings in one cell, which an estimator may handle badly. That
 * would pass for a gain, so it also runs with contexts that tell nothing, and the better of the two is the control.
 */
const controlsFor = ({ data }: Experiment): ContextMask[] => (pairsRepeat(data) ? [[], "placebo"] : [[]]);

export function countRefits(experiment: Experiment, trials: readonly ScoredTrial[]): number {
  const { length } = usersOfContext(trials);
  return length && length * controlsFor(experiment).length + contextsAlone(experiment).length;
}

export async function findGains(
  experiment: Experiment,
  trials: readonly ScoredTrial[],
  retry: (scored: ScoredTrial, contexts: ContextMask) => Promise<ScoredTrial>,
  alpha: number,
): Promise<ContextFindings> {
  const users = usersOfContext(trials);
  const singles = users.length > 0 ? contextsAlone(experiment) : [];
  const controls = users.length > 0 ? controlsFor(experiment) : [];
  async function withoutContext(scored: ScoredTrial): Promise<ScoredTrial> {
    const runs = await Promise.all(controls.map((control) => retry(scored, control)));
    return runs.sort((a, b) => bestFirst(experiment.by, a.score?.value, b.score?.value))[0];
  }
  const [blind, alone] = await Promise.all([
    Promise.all(users.map(withoutContext)),
    Promise.all(singles.map((context) => retry(users[0], [context]))),
  ]);

  const pairs = [...users.map((seeing, k) => [seeing, blind[k]]), ...alone.map((seeing) => [seeing, blind[0]])].flatMap(
    ([seeing, { score }]) => (seeing.score && score ? [{ seeing, scores: [seeing.score, score] as const }] : []),
  );
  const found = new Map<ScoredTrial, Gain>();
  for (const [k, margin] of differences(
    experiment.by,
    pairs.map(({ scores }) => scores),
    alpha,
  ).entries()) {
    const without = pairs[k].scores[1].value;
    found.set(pairs[k].seeing, {
      ...margin,
      without,
      significant: margin.significant && margin.value >= LEAST_GAIN * Math.abs(without),
    });
  }

  const { dimensions } = experiment.data.space;
  const gains = contextsOf(experiment.data.space).flatMap((context, k) => {
    const gain = found.get(alone[k] ?? users[0]);
    return gain ? [{ name: dimensions[context].name, ...gain }] : [];
  });
  return {
    gains: new Map(users.flatMap((user) => (found.has(user) ? [[user.name, found.get(user) as Gain]] : []))),
    contexts: found.has(users[0])
      ? { estimator: users[0].name, gains: gains.sort((a, b) => b.value - a.value) }
      : undefined,
    without: users[0] === trials[0] ? blind[0]?.score : undefined,
    faults: new Map(
      [...blind, ...alone].flatMap(({ name, trial: { error } }) =>
        error ? [[name, `with fewer contexts: ${error}`]] : [],
      ),
    ),
  };
}
